// The whole of audio/, on SDL's driver that writes what is played to a file.
#include "audio/audio.h"

#include <SDL.h>

#include "base/platform.h"
#include "support/sounds.h"
#include "support/testing.h"

#define PATIENCE_MS 30000

// Waits for as long as a busy machine may need.
#define await(condition)                                                                           \
    for (double limit_ms = platform_now_ms() + PATIENCE_MS; !(condition); g_usleep(2000))          \
    require(platform_now_ms() < limit_ms)

static const Volumes FULL = {1, 1, 1};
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

static Bytes file_of(const Studio *studio, Sound sound)
{
    g_autofree char *path = g_build_filename(studio->folder, "song.flac", NULL);
    test_write_sound(&sound, path);
    g_free(sound.samples);
    return test_read_bytes(path);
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

static SongState load(Audio *audio, Bytes file, Error *err)
{
    audio_load_song(audio, file);
    await(audio_song_state(audio, err) != SONG_LOADING);
    return audio_song_state(audio, err);
}

// The left channel of the last frame played so far.
static int last_heard(const Studio *studio)
{
    Sound heard = recording_of(studio);
    int sample = heard.frames ? heard.samples[(heard.frames - 1) * CHANNELS] : 0;
    g_free(heard.samples);
    return sample;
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
    Audio *audio = audio_open(512, FULL);
    assert_null(audio_problem(audio));
    Error err;
    assert_int_equal(load(audio, file_of(&studio, steps(studio.hz, 1000, 2000)), &err), SONG_READY);
    assert_near(audio_song_length_ms(audio), 60000, 0);
    audio_set_song_start(audio, -100000);
    audio_play(audio, -94000, PLAIN);
    await(last_heard(&studio) == 2000);
    require(song_ms(audio) > -94000);

    audio_pause(audio);
    double paused_ms = song_ms(audio);
    await(last_heard(&studio) == 0);
    assert_near(song_ms(audio), paused_ms, 0);

    audio_trigger(audio, EFFECT_HIT);
    audio_play(audio, -100000, PLAIN);
    await(last_heard(&studio) == 1000);
    audio_set_volumes(audio, (Volumes){.master = 1, .music = 0.5});
    await(last_heard(&studio) == 250);
    audio_close(audio);
    studio_close(&studio);
}

TEST(previews_fade_into_each_other_from_their_start_times)
{
    Studio studio = studio_open(48000);
    Audio *audio = audio_open(512, FULL);
    Bytes second = file_of(&studio, steps(studio.hz, 5000, -8000));
    audio_preview(audio, file_of(&studio, steps(studio.hz, -9000, 4000)), 6000);
    await(last_heard(&studio) == 4000);
    audio_preview(audio, (Bytes){g_strdup("not audio"), 9}, 0);
    audio_preview(audio, second, 6000);
    await(last_heard(&studio) == -8000);
    audio_stop_preview(audio);
    await(last_heard(&studio) == 0);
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
    Audio *audio = audio_open(512, FULL);
    Error err;
    assert_int_equal(load(audio, file_of(&studio, steps(studio.hz, 1000, 2000)), &err), SONG_READY);
    audio_play(audio, 6000, PLAIN);
    await(audio_take_loss(audio));
    assert_false(audio_take_loss(audio));
    assert_contains(audio_problem(audio), "gone away");

    g_setenv("SDL_DISKAUDIOFILE", studio.recording, true);
    audio_reopen(audio, 1024);
    assert_null(audio_problem(audio));
    await(last_heard(&studio) == 2000);
    audio_close(audio);
    studio_close(&studio);
}

TEST(with_no_device_it_says_so_and_songs_still_load_and_run)
{
    Studio studio = studio_open(44100);
    g_setenv("SDL_AUDIODRIVER", "none-such", true);
    Audio *audio = audio_open(512, FULL);
    assert_contains(audio_problem(audio), "No sound");
    Error err;
    assert_int_equal(load(audio, file_of(&studio, steps(studio.hz, 1000, 2000)), &err), SONG_READY);
    assert_contains(audio_problem(audio), "No sound");
    audio_play(audio, 6000, (Pace){2, true});
    double stamp_ms = platform_now_ms();
    assert_near(audio_song_ms(audio, stamp_ms + 50) - audio_song_ms(audio, stamp_ms), 100, 1e-3);

    g_setenv("SDL_AUDIODRIVER", "disk", true);
    audio_reopen(audio, 512);
    assert_null(audio_problem(audio));
    await(last_heard(&studio) == 2000);
    audio_close(audio);
    studio_close(&studio);
}

TEST(the_last_song_asked_for_wins_and_a_bad_one_says_why)
{
    Studio studio = studio_open(48000);
    Audio *audio = audio_open(256, FULL);
    Error err;
    assert_int_equal(audio_song_state(audio, &err), SONG_NONE);
    Bytes last = file_of(&studio, test_silence(48000, 700));
    audio_load_song(audio, file_of(&studio, test_silence(44100, 9000)));
    assert_int_equal(load(audio, last, &err), SONG_READY);
    assert_near(audio_song_length_ms(audio), 700, 0);
    assert_int_equal(load(audio, (Bytes){g_strdup("junk"), 4}, &err), SONG_FAILED);
    assert_contains(err.message, "holds no");
    assert_near(audio_song_length_ms(audio), 0, 0);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
