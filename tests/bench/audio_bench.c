// What sound costs, and how exact it is.
#include <SDL.h>
#include <math.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "audio/audio.h"
#include "base/platform.h"
#include "support/game.h"
#include "support/measure.h"
#include "support/sounds.h"
#include "support/testing.h"

#define BUNDLED_SONG "charts/first-light/song.ogg"
#define BUNDLED_COVER "charts/first-light/cover.jpg"
#define OTHER_SONG "../shared/corpus/song-folder/Goin' Under/Goin' Under.ogg"

enum { HZ = 44100, BUFFER_FRAMES = 512 };
#define BUFFER_US (BUFFER_FRAMES * 1e6 / HZ)

static Chart chart_in(const char *folder, const char *song)
{
    Chart chart;
    chart_init(&chart);
    chart.path = g_build_filename(folder, "chart.json", NULL);
    chart.audio = g_strdup(song);
    return chart;
}

static Audio *open_audio(void)
{
    return audio_open((AudioOutput){.buffer_frames = BUFFER_FRAMES}, (Volumes){1, 1, 1});
}

static double time_load_ms(Audio *audio, const Chart *chart)
{
    double start_ms = platform_now_ms();
    audio_load(audio, chart);
    while (!audio_poll_load(audio, &(double){0}))
        g_usleep(1000);
    return platform_now_ms() - start_ms;
}

static double slowest_seek_ms(const Chart *chart)
{
    MusicFiles files = music_files_of(chart);
    Music music;
    music_load(&music, &files, (MusicWish){0}, &(Progress){0});
    double slowest_ms = 0;
    for (int tenth = 9; tenth > 0; tenth -= 4) {
        double start_ms = platform_now_ms();
        stream_wait(music.song, llround(music.song_length_ms / 1000 * music.hz * tenth / 10));
        slowest_ms = fmax(slowest_ms, platform_now_ms() - start_ms);
    }
    music_free(&music);
    music_files_free(&files);
    return slowest_ms;
}

// With that of ffmpeg.
static double processor_ms(void)
{
    struct rusage usage;
    require(getrusage(RUSAGE_CHILDREN, &usage) == 0);
    return (double)clock() * 1000 / CLOCKS_PER_SEC +
           (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
}

static double opening_cost_ms(const Chart *chart)
{
    MusicFiles files = music_files_of(chart);
    Music music;
    double start_ms = processor_ms();
    music_load(&music, &files, (MusicWish){0}, &(Progress){0});
    stream_wait(music.song, 0);
    music_free(&music);
    music_files_free(&files);
    return processor_ms() - start_ms;
}

// From song select, with the song's preview playing and a background to decode.
static double time_enter_ms(const char *folder, const char *song, double *length_ms)
{
    g_autofree char *cover = g_build_filename(folder, "cover.jpg", NULL);
    Bytes picture = test_read_bytes(BUNDLED_COVER);
    require(g_file_set_contents(cover, (const char *)picture.data, (gssize)picture.size, NULL));
    bytes_free(&picture);
    g_autofree char *text = g_strdup_printf(
        "{'format': 1, 'title': 'Long', 'lanes': 4, 'audio': '%s', 'background': 'cover.jpg',"
        "'notes': [{'ms': 9000, 'lane': 0}]}",
        song);
    char *home = game_make_home();
    g_setenv("SDL_AUDIODRIVER", "disk", true);
    g_setenv("SDL_DISKAUDIOFILE", "/dev/null", true);
    App app;
    game_open(&app, (Request){.screen = SCREEN_SELECT,
                              .path = test_write_file(folder, "chart.json",
                                                      g_strdelimit(text, "'", '"'))});
    game_await_title(&app, "Notefall - Songs - Long*");
    for (double until_ms = platform_now_ms() + 700; platform_now_ms() < until_ms; g_usleep(20000))
        game_settle(&app);

    double start_ms = platform_now_ms();
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_RETURN}});
    game_await_title(&app, "* - lead-in");
    double ms = platform_now_ms() - start_ms;
    *length_ms = audio_song_length_ms(app.context.audio);
    require(*length_ms > 0);
    app_close(&app);
    test_remove_folder(home);
    return ms;
}

static void report_start(const char *folder, const char *name)
{
    double length_ms, ms = time_enter_ms(folder, name, &length_ms);
    Chart chart = chart_in(folder, name);
    g_autofree char *what = g_strdup_printf("Enter to lead-in, %.0f minutes of %s",
                                            length_ms / 60000, strchr(name, '.') + 1);
    measure_report(what, ms <= 300, "%.0f ms (target 300; the song on one core %.0f; a seek %.0f)",
                   ms, opening_cost_ms(&chart), slowest_seek_ms(&chart));
    chart_free(&chart);
}

// Ten seconds are encoded, and the packets repeated.
static void write_long(const char *folder, const char *name, int minutes)
{
    g_autofree char *part = g_strdup_printf("%s/part%s", folder, strchr(name, '.'));
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *seconds = g_strdup_printf("%d", minutes * 60);
    bool lossless = g_str_has_suffix(name, ".flac");
    run_ffmpeg("-ss", "30", "-i", BUNDLED_SONG, "-t", "10", "-b:a", "160k", part);
    run_ffmpeg("-stream_loop", "-1", "-i", part, "-t", seconds,
               lossless ? "-compression_level" : "-c", lossless ? "0" : "copy", path);
}

static void bench_starting(const char *folder)
{
    const char *const names[] = {"a.opus", "a.ogg", "a.mp3", "a.flac", "a.wav", "a.m4a", "a.aac"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        bool large = i == 3 || i == 4;
        bool grows = i == 2 || i == 6; // With no container, each repeat keeps its padding.
        write_long(folder, names[i], large ? 10 : 60 - grows);
        report_start(folder, names[i]);
    }
    write_long(folder, "b.m4a", 3);
    report_start(folder, "b.m4a");
}

static void bench_refusal(const char *folder)
{
    write_long(folder, "long.mp3", 63);
    Chart chart = chart_in(folder, "long.mp3");
    Audio *audio = open_audio();
    double ms = time_load_ms(audio, &chart);
    Error warning;
    require(audio_take_warning(audio, &warning));
    assert_contains(warning.message, "limit");
    measure_report("Refuse a 63-minute MP3", ms <= 3000, "%.0f ms (target 3000)", ms);
    audio_close(audio);
    chart_free(&chart);
}

static double resident_mib(void)
{
    g_autofree char *text = NULL;
    require(g_file_get_contents("/proc/self/statm", &text, NULL, NULL));
    return g_ascii_strtod(strchr(text, ' '), NULL) * (double)sysconf(_SC_PAGESIZE) / (double)MIB;
}

static double peak_mib(void)
{
    struct rusage usage;
    require(getrusage(RUSAGE_SELF, &usage) == 0);
    return (double)usage.ru_maxrss / 1024;
}

// It runs first, while the peak of memory is still its own.
static void bench_samples(const char *folder)
{
    enum { SAMPLES = 1000, DIFFERENT = 10, SAMPLE_MS = 600 };
    Chart chart = chart_in(folder, "");
    for (int i = 0; i < SAMPLES; i++) {
        ARRAY_PUSH(&chart.samples, g_strdup_printf("%d.ogg", i));
        g_autofree char *path = g_build_filename(folder, ARRAY_LAST(&chart.samples), NULL);
        g_autofree char *first = g_build_filename(folder, chart.samples.items[i % DIFFERENT], NULL);
        g_autofree char *from = g_strdup_printf("%d", 20 + 5 * i);
        if (i < DIFFERENT)
            run_ffmpeg("-ss", from, "-i", BUNDLED_SONG, "-t", "0.6", "-q:a", "5", path);
        else
            require(link(first, path) == 0);
    }
    Audio *audio = open_audio();
    audio_load(audio, &chart);
    g_usleep(300000);
    double start_ms = platform_now_ms();
    audio_stop(audio);
    double cancel_ms = platform_now_ms() - start_ms;

    double before_mib = resident_mib();
    double cost_ms = processor_ms();
    double ms = time_load_ms(audio, &chart);
    cost_ms = processor_ms() - cost_ms;
    Error warning;
    assert_ok(!audio_take_warning(audio, &warning), &warning);
    measure_report("Load 1,000 Ogg samples, 10 minutes", ms <= 2500,
                   "%.0f ms (target 2500; on one core %.0f)", ms, cost_ms);
    double decoded_mib = SAMPLES * SAMPLE_MS / 1000.0 * HZ * CHANNELS * sizeof(int16_t) / MIB;
    double ratio = (peak_mib() - before_mib) / decoded_mib;
    measure_report("Their memory at its peak", ratio <= 1.2,
                   "%.2f times the decoded %.0f MiB (target 1.2)", ratio, decoded_mib);
    audio_stop(audio);
    double retry_ms = time_load_ms(audio, &chart);
    measure_report("Cancel that load; retry after it", fmax(cancel_ms, retry_ms) <= 50,
                   "%.1f ms; %.2f ms (target 50)", cancel_ms, retry_ms);
    audio_close(audio);
    chart_free(&chart);
}

// Of processor time, with a song and so many voices, half of them notes.
static double time_buffer_us(int voices, Pace pace)
{
    enum { LENGTH_MS = 5000, SAMPLE_MS = 1000 };
    Mixer mixer;
    Band band;
    band_open(&band, &mixer, test_tone(HZ, 2 * LENGTH_MS, 300, 0.5), (Sound){0});
    for (int i = 0; i < voices; i++)
        band_add_sample(&band, test_tone(HZ, SAMPLE_MS, 100 + i, 0.2));
    for (int i = -voices; i < voices * 2 * LENGTH_MS / SAMPLE_MS; i++)
        ARRAY_PUSH(&band.schedule.strikes,
                   (Strike){(double)i * SAMPLE_MS / voices, 1, (uint16_t)((i + voices) % voices),
                            i % 2 ? STRIKE_NOTE : STRIKE_BACKING});
    band_play(&band, 0, pace);
    clock_t start = clock();
    Sound out = band_mix(&band, LENGTH_MS);
    double us =
        (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC * BUFFER_FRAMES / (double)out.frames;
    g_free(out.samples);
    band_close(&band);
    return us;
}

static void bench_mixing(void)
{
    const Pace paces[] = {{1, true}, {1.5, true}, {1.5, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(paces); i++) {
        double us = time_buffer_us(128, paces[i]);
        g_autofree char *what = g_strdup_printf("Mix 128 voices at rate %g%s", paces[i].rate,
                                                paces[i].keep_pitch ? "" : ", resampled");
        measure_report(what, us <= BUFFER_US / 10,
                       "%.0f us for 512 frames (target %.0f; the song alone %.0f)", us,
                       BUFFER_US / 10, time_buffer_us(0, paces[i]));
    }
}

// Processor time for a seek and the next buffer, with one sample in a hundred 30 s long.
static double slow_seek_us(int sounds)
{
    enum { SEEKS = 1000, GAP_MS = 10 };
    Mixer mixer;
    Band band;
    band_open(&band, &mixer, (Sound){.hz = HZ}, (Sound){0});
    band_add_sample(&band, test_tone(HZ, 300, 440, 0.01));
    band_add_sample(&band, test_tone(HZ, 30000, 110, 0.01));
    for (int i = 0; i < sounds; i++)
        ARRAY_PUSH(&band.schedule.strikes, (Strike){i * GAP_MS, 1, i % 100 == 0, STRIKE_BACKING});
    band_schedule(&band, (Pace){.rate = 1});
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    double took_us[SEEKS];
    for (size_t i = 0; i < SEEKS; i++) {
        int16_t samples[BUFFER_FRAMES * CHANNELS];
        clock_t start = clock();
        deck_play(&mixer.deck, g_rand_double_range(random, 0, sounds * GAP_MS), (Pace){.rate = 1});
        mixer_mix(&mixer, samples, BUFFER_FRAMES);
        took_us[i] = (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC;
    }
    band_close(&band);
    return measure_percentile(took_us, SEEKS, 0.99);
}

static void bench_seeking(void)
{
    double us = slow_seek_us(100000);
    measure_report("Seek among 100,000 sounds, and mix", us <= 1000,
                   "%.0f us at the 99th percentile (target 1000; among 10,000 %.0f)", us,
                   slow_seek_us(10000));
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
    SDL_LogSetOutputFunction(NULL, NULL); // The disk driver announces itself.
    char *folder = test_make_folder();
    bench_samples(folder);
    bench_starting(folder);
    bench_refusal(folder);
    test_remove_folder(folder);
    bench_mixing();
    bench_seeking();
    bench_onsets(BUNDLED_SONG);
    bench_onsets(OTHER_SONG);
    return 0;
}
