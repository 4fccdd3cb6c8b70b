// What sound costs, and how exact it is.
#include <SDL_mixer.h>
#include <sys/resource.h>
#include <time.h>

#include "audio/audio.h"
#include "audio/device.h"
#include "base/platform.h"
#include "support/measure.h"
#include "support/sounds.h"
#include "support/testing.h"

#define BUNDLED_SONG "charts/first-light/song.ogg"
#define OTHER_SONG "../shared/corpus/song-folder/Goin' Under/Goin' Under.ogg"

enum { HZ = 44100 };

static double time_load_ms(const char *path, SongState wanted, Error *err)
{
    Audio *audio = audio_open(512, (Volumes){1, 1, 1});
    double start_ms = platform_now_ms();
    audio_load_song(audio, test_read_bytes(path));
    while (audio_song_state(audio, err) == SONG_LOADING)
        g_usleep(1000);
    double took_ms = platform_now_ms() - start_ms;
    require(audio_song_state(audio, err) == wanted);
    audio_close(audio);
    return took_ms;
}

static double time_resampled_load_ms(const char *path)
{
    Device device = {.buffer_frames = 512, .hz = 48000};
    device_open(&device);
    double start_ms = platform_now_ms();
    Mix_FreeChunk(Mix_LoadWAV(path));
    double took_ms = platform_now_ms() - start_ms;
    device_close(&device);
    return took_ms;
}

static void bench_loading(const char *folder)
{
    const char *const names[] = {"song.ogg", "song.mp3", "song.flac", "song.wav", "song.opus"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_build_filename(folder, names[i], NULL);
        run_ffmpeg("-stream_loop", "-1", "-i", BUNDLED_SONG, "-t", "180", "-ar",
                   g_str_has_suffix(path, ".opus") ? "48000" : "44100", "-b:a", "160k", path);
        double ms = time_load_ms(path, SONG_READY, &(Error){0});
        g_autofree char *what = g_strconcat("Load 3 minutes, ", names[i], NULL);
        measure_report(what, ms <= 1000, "%.0f ms (target 1000; on a 48 kHz device %.0f)", ms,
                       time_resampled_load_ms(path));
    }
}

static void bench_refusal(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "long.mp3", NULL);
    g_autofree char *part = g_build_filename(folder, "song.mp3", NULL);
    run_ffmpeg("-stream_loop", "20", "-i", part, "-c", "copy", "-write_xing", "0", path);
    struct rlimit before;
    require(getrlimit(RLIMIT_AS, &before) == 0);
    require(setrlimit(RLIMIT_AS, &(struct rlimit){1024 * MIB, before.rlim_max}) == 0);
    Error err;
    double ms = time_load_ms(path, SONG_FAILED, &err);
    setrlimit(RLIMIT_AS, &before);
    assert_contains(err.message, "limit");
    measure_report("Refuse a 63-minute MP3 in 1 GiB", ms <= 3000, "%.0f ms (target 3000)", ms);
}

static double time_buffer_us(Sound song, Pace pace)
{
    enum { LENGTH_MS = 20000, HIT_EVERY_MS = 50 };
    double times_ms[LENGTH_MS / HIT_EVERY_MS];
    for (size_t i = 0; i < G_N_ELEMENTS(times_ms); i++)
        times_ms[i] = (double)i * HIT_EVERY_MS * pace.rate;
    Mixer mixer;
    test_open_mixer(&mixer, song, (Sound){song.samples, HZ / 10, HZ});
    mixer.schedule = (Schedule){EFFECT_HIT, times_ms, G_N_ELEMENTS(times_ms)};
    mixer_play(&mixer, 0, pace);
    clock_t start = clock();
    Sound out = test_mix(&mixer, LENGTH_MS);
    double us = (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC * 512 / (double)out.frames;
    g_free(out.samples);
    mixer_free(&mixer);
    return us;
}

static void bench_mixing(void)
{
    Sound song = test_read_sound(BUNDLED_SONG, HZ);
    double kept_us = time_buffer_us(song, (Pace){1.5, true});
    double resampled_us = time_buffer_us(song, (Pace){1.5, false});
    measure_report("Mix 512 frames at rate 1.5", MAX(kept_us, resampled_us) <= 1000,
                   "%.0f us, or %.0f resampled (target 1000; at rate 1 %.0f)", kept_us,
                   resampled_us, time_buffer_us(song, (Pace){1, true}));
    g_free(song.samples);
}

static void bench_onsets(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return;
    Sound song = test_read_sound(path, HZ);
    song.frames = MIN(song.frames, (size_t)HZ * 90);
    g_autofree char *name = g_path_get_basename(path);
    const double rates[] = {0.5, 0.75, 0.95, 1.05, 1.25, 1.5, 2};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        OnsetError kept = test_onset_error(song, (Pace){rates[i], true});
        g_autofree char *what = g_strdup_printf("Onsets at %.2f, %s", rates[i], name);
        measure_report(what, kept.median_ms <= 5,
                       "median %.1f ms off, bias %+.1f (target 5; resampled %.1f)", kept.median_ms,
                       kept.bias_ms, test_onset_error(song, (Pace){rates[i], false}).median_ms);
    }
    g_free(song.samples);
}

int main(void)
{
    g_setenv("SDL_AUDIODRIVER", "dummy", true);
    char *folder = test_make_folder();
    bench_loading(folder);
    bench_refusal(folder);
    test_remove_folder(folder);
    bench_mixing();
    bench_onsets(BUNDLED_SONG);
    bench_onsets(OTHER_SONG);
    return 0;
}
