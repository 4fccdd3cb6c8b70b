// The whole of audio/, on SDL's driver that writes what is played to a file.
#include "audio/audio.h"

#include <SDL.h>
#include <glib/gstdio.h>

#include "base/platform.h"
#include "formats/formats.h"
#include "support/sounds.h"
#include "support/testing.h"

#define PATIENCE_MS 30000

// Waits for as long as a busy machine may need.
#define await(condition)                                                                           \
    for (double limit_ms = platform_now_ms() + PATIENCE_MS; !(condition); g_usleep(2000))          \
    require(platform_now_ms() < limit_ms)

static const Volumes FULL = {1, 1, 1};
static const AudioOutput USUAL = {.buffer_frames = 512};
static const Pace PLAIN = {.rate = 1};

typedef struct {
    char *folder;
    char *recording;
    int hz;
} Studio;

static Studio studio_open(int hz)
{
    Studio studio = {.folder = test_make_folder(), .hz = hz};
    studio.recording = g_build_filename(studio.folder, "heard.raw", NULL);
    g_setenv("SDL_AUDIODRIVER", "disk", true);
    g_setenv("SDL_DISKAUDIOFILE", studio.recording, true);
    return studio;
}

static void studio_close(Studio *studio)
{
    g_free(studio->recording);
    test_remove_folder(studio->folder);
}

// Returns the path of a chart with these keys.
static char *write_chart(const Studio *studio, const char *name, const char *keys)
{
    g_autofree char *text = g_strdup_printf("{'format': 1, 'lanes': 1, 'notes': [], %s}", keys);
    return test_write_file(studio->folder, name, g_strdelimit(text, "'", '"'));
}

// The same for a chart of this song.
static char *write_song(const Studio *studio, const char *name, Sound song)
{
    g_autofree char *file = g_strconcat(name, ".wav", NULL);
    g_autofree char *keys = g_strdup_printf("'audio': '%s'", file);
    test_write_wav(studio->folder, file, song);
    return write_chart(studio, name, keys);
}

static Sound recording_of(const Studio *studio)
{
    Bytes raw = test_read_bytes(studio->recording);
    return (Sound){(int16_t *)raw.data, raw.size / (CHANNELS * sizeof(int16_t)), studio->hz};
}

static double song_ms(Audio *audio)
{
    return audio_song_ms(audio, platform_now_ms());
}

// Takes the path.
static void start_loading(Audio *audio, char *path)
{
    Chart chart;
    Error err;
    assert_ok(formats_read_one(path, 0, &chart, &err), &err);
    audio_load(audio, &chart);
    audio_set_schedule(audio, &(Schedule){.has_song = true});
    chart_free(&chart);
    g_free(path);
}

static void load(Audio *audio, char *path)
{
    start_loading(audio, path);
    await(audio_poll_load(audio, &(double){0}));
}

static void preview(Audio *audio, char *path, double start_ms)
{
    audio_start_preview(audio, path, 0, start_ms);
    g_free(path);
}

// A sound that is at one level for 5 s and then at another, so a sample tells where it came from.
static Sound steps(int hz, int16_t first, int16_t second)
{
    Sound sound = test_silence(hz, 60000);
    for (size_t i = 0; i < sound.frames * CHANNELS; i++)
        sound.samples[i] = (int16_t)(i < (size_t)hz * 5 * CHANNELS ? first : second);
    return sound;
}

TEST(a_song_is_heard_from_where_it_is_played_until_it_is_paused)
{
    Studio studio = studio_open(44100);
    Audio *audio = audio_open(USUAL, FULL);
    assert_null(audio_problem(audio));
    load(audio, write_song(&studio, "a.json", steps(studio.hz, 1000, 2000)));
    assert_near(audio_song_length_ms(audio), 60000, 0);
    audio_set_schedule(audio, &(Schedule){.has_song = true, .song_start_ms = -100000});
    audio_play(audio, -94000, PLAIN);
    await(test_last_recorded() == 2000);
    await(song_ms(audio) > -94000); // A buffer is written just before its time.

    audio_pause(audio);
    double paused_ms = song_ms(audio);
    await(test_last_recorded() == 0);
    assert_near(song_ms(audio), paused_ms, 0);

    audio_trigger(audio, EFFECT_HIT);
    audio_play(audio, -100000, PLAIN);
    await(test_last_recorded() == 1000);
    audio_set_volumes(audio, (Volumes){.master = 1, .music = 0.5});
    audio_play(audio, -94000, PLAIN); // This level lasts.
    await(test_last_recorded() == 500);
    audio_close(audio);
    studio_close(&studio);
}

TEST(previews_fade_into_each_other_from_their_start_times)
{
    Studio studio = studio_open(44100);
    Audio *audio = audio_open(USUAL, FULL);
    char *second = write_song(&studio, "b.json", steps(studio.hz, 5000, -8000));
    preview(audio, write_song(&studio, "a.json", steps(studio.hz, -9000, 4000)), 6000);
    await(test_last_recorded() == 4000);
    preview(audio, write_chart(&studio, "c.json", "'audio': 'none.ogg'"), 0);
    Error problem;
    await(audio_preview_has_loaded(audio, &problem));
    assert_contains(problem.message, "none.ogg");
    preview(audio, second, 6000);
    await(test_last_recorded() == -8000);
    audio_stop_preview(audio);
    await(test_last_recorded() == 0);
    audio_close(audio);

    Sound heard = recording_of(&studio);
    for (size_t i = CHANNELS; i < heard.frames * CHANNELS; i++) {
        require(heard.samples[i] >= -8000 && heard.samples[i] <= 4000);
        assert_near(heard.samples[i], heard.samples[i - CHANNELS], 10);
    }
    g_free(heard.samples);
    studio_close(&studio);
}

TEST(a_lost_device_is_reported_once_and_can_be_reopened)
{
    Studio studio = studio_open(48000);
    // The driver's first failed write counts as pulling the plug.
    g_setenv("SDL_DISKAUDIOFILE", "/dev/full", true);
    Audio *audio = audio_open(USUAL, FULL);
    load(audio, write_song(&studio, "a.json", steps(studio.hz, 1000, 2000)));
    audio_play(audio, 6000, PLAIN);
    await(audio_take_loss(audio));
    assert_false(audio_take_loss(audio));
    assert_contains(audio_problem(audio), "gone away");

    g_setenv("SDL_DISKAUDIOFILE", studio.recording, true);
    audio_reopen(audio, (AudioOutput){.buffer_frames = 1024});
    assert_null(audio_problem(audio));
    await(test_last_recorded() == 2000);
    audio_close(audio);
    studio_close(&studio);
}

TEST(with_no_device_it_says_so_and_songs_still_load_and_run)
{
    Studio studio = studio_open(44100);
    g_setenv("SDL_AUDIODRIVER", "none-such", true);
    Audio *audio = audio_open(USUAL, FULL);
    assert_contains(audio_problem(audio), "No sound");
    load(audio, write_song(&studio, "a.json", steps(studio.hz, 1000, 2000)));
    assert_contains(audio_problem(audio), "No sound");
    audio_play(audio, 6000, (Pace){2, true});
    double stamp_ms = platform_now_ms();
    assert_near(audio_song_ms(audio, stamp_ms + 50) - audio_song_ms(audio, stamp_ms), 100, 1e-3);

    g_setenv("SDL_AUDIODRIVER", "disk", true);
    audio_reopen(audio, USUAL);
    assert_null(audio_problem(audio));
    await(test_last_recorded() == 2000);
    audio_close(audio);
    studio_close(&studio);
}

TEST(the_last_song_asked_for_wins_and_a_bad_one_says_why)
{
    Studio studio = studio_open(48000);
    Audio *audio = audio_open(USUAL, FULL);
    Error err;
    start_loading(audio, write_song(&studio, "a.json", test_silence(44100, 9000)));
    load(audio, write_song(&studio, "b.json", test_silence(48000, 700)));
    assert_near(audio_song_length_ms(audio), 700, 0);
    assert_false(audio_take_warning(audio, &err));
    g_free(test_write_file(studio.folder, "junk.ogg", "OggS and junk"));
    load(audio, write_chart(&studio, "c.json", "'audio': 'junk.ogg'"));
    assert_true(audio_take_warning(audio, &err));
    assert_contains(err.message, "Playing with no music: junk.ogg: holds no");
    assert_false(audio_take_warning(audio, &err));
    assert_near(audio_song_length_ms(audio), 0, 0);
    audio_close(audio);
    studio_close(&studio);
}

#define KEYSOUNDS                                                                                  \
    "'samples': ['low.wav', 'gone.wav', 'high.wav'], 'sounds': [{'ms': 0, 'sample': 0}]"

static void write_samples(const Studio *studio)
{
    test_write_wav(studio->folder, "low.wav", steps(studio->hz, 100, 200));
    test_write_wav(studio->folder, "high.wav", test_level(studio->hz, 60000, 3000));
}

TEST(samples_sound_from_the_schedule_and_from_keys_and_a_retry_reads_nothing)
{
    Studio studio = studio_open(48000);
    write_samples(&studio);
    Audio *audio = audio_open(USUAL, FULL);
    load(audio, write_chart(&studio, "a.json", KEYSOUNDS));
    Error warning;
    assert_true(audio_take_warning(audio, &warning));
    assert_contains(warning.message, "1 of 3 is missing or broken: gone.wav");
    audio_stop(audio);

    g_autofree char *low = g_build_filename(studio.folder, "low.wav", NULL);
    require(g_remove(low) == 0);
    start_loading(audio, write_chart(&studio, "a.json", KEYSOUNDS));
    assert_true(audio_poll_load(audio, &(double){0}));
    audio_set_schedule(audio, &(Schedule){.strikes = {&(Strike){0, 1, 0, STRIKE_BACKING}, 1}});
    assert_near(audio_samples_end_ms(audio), 60000, 0);
    audio_play(audio, 6000, PLAIN);
    await(test_last_recorded() == 200);
    audio_strike(audio,
                 &(Strikes){(Strike[]){{0, 1, 1, STRIKE_NOTE}, {0, 0.5F, 2, STRIKE_NOTE}}, 2, 2});
    await(test_last_recorded() == 1700);
    audio_close(audio);
    studio_close(&studio);
}

TEST(a_chart_of_samples_has_a_preview_too)
{
    Studio studio = studio_open(44100);
    write_samples(&studio);
    Audio *audio = audio_open(USUAL, FULL);
    preview(audio, write_chart(&studio, "a.json", KEYSOUNDS), 6000);
    await(test_last_recorded() == 200);
    audio_close(audio);
    studio_close(&studio);
}

TEST(a_file_may_replace_the_hit_sound)
{
    Studio studio = studio_open(44100);
    test_write_wav(studio.folder, "hit.wav", test_level(22050, 4000, 1234));
    g_autofree char *path = g_build_filename(studio.folder, "hit.wav", NULL);
    Audio *audio = audio_open(USUAL, FULL);
    audio_set_hit_sound(audio, test_read_bytes(path));
    audio_trigger(audio, EFFECT_HIT);
    await(test_last_recorded() == 1234);
    audio_close(audio);
    studio_close(&studio);
}

int main(void)
{
    SDL_LogSetOutputFunction(NULL, NULL); // The driver announces itself at every opening.
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_song_is_heard_from_where_it_is_played_until_it_is_paused),
        cmocka_unit_test(previews_fade_into_each_other_from_their_start_times),
        cmocka_unit_test(a_lost_device_is_reported_once_and_can_be_reopened),
        cmocka_unit_test(with_no_device_it_says_so_and_songs_still_load_and_run),
        cmocka_unit_test(the_last_song_asked_for_wins_and_a_bad_one_says_why),
        cmocka_unit_test(samples_sound_from_the_schedule_and_from_keys_and_a_retry_reads_nothing),
        cmocka_unit_test(a_chart_of_samples_has_a_preview_too),
        cmocka_unit_test(a_file_may_replace_the_hit_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
