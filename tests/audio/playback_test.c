// Drives the clock and the mixer from an imaginary device, on an imaginary system clock.
#include "audio/playback.h"

#include <math.h>

#include "support/sounds.h"
#include "support/testing.h"

enum { HZ = 48000, BUFFER_FRAMES = 512 };
#define BUFFER_MS (BUFFER_FRAMES * 1000.0 / HZ)
#define EPOCH_MS 123456789.0

static const Pace PLAIN = {.rate = 1};

typedef struct {
    Playback playback;
    Band band;
    GRand *random;
    double speed, jitter_ms;
    double now_ms;
    double due_ms, call_ms; // When the device should next ask, and when it will.
    double last_song_ms;
    Sound heard; // If it has room, the output is kept here.
    size_t frames_heard;
} Rig;

static Rig *rig_new(Sound song, double speed, double jitter_ms)
{
    Rig *rig = g_new0(Rig, 1);
    band_open(&rig->band, &rig->playback.mixer, song, (Sound){0});
    band_schedule(&rig->band, PLAIN);
    rig->random = g_rand_new_with_seed(7);
    rig->speed = speed;
    rig->jitter_ms = jitter_ms;
    rig->now_ms = rig->due_ms = rig->call_ms = EPOCH_MS;
    return rig;
}

static void rig_free(Rig *rig)
{
    band_close(&rig->band);
    g_free(rig->heard.samples);
    g_rand_free(rig->random);
    g_free(rig);
}

static void call_hook(Rig *rig)
{
    int16_t scratch[BUFFER_FRAMES * CHANNELS] = {0};
    bool keep = rig->frames_heard + BUFFER_FRAMES <= rig->heard.frames;
    int16_t *out = keep ? rig->heard.samples + rig->frames_heard * CHANNELS : scratch;
    // Imaginary time passes faster than any decoder could work.
    if (rig->band.music.song)
        stream_wait(rig->band.music.song,
                    llround(playback_song_ms(&rig->playback, rig->call_ms) * HZ / 1000));
    playback_fill(&rig->playback, out, BUFFER_FRAMES, rig->call_ms);
    rig->frames_heard += BUFFER_FRAMES;
    rig->due_ms += BUFFER_MS / rig->speed;
    rig->call_ms = rig->due_ms + g_rand_double_range(rig->random, -1, 1) * rig->jitter_ms;
}

// Lets time pass, and returns the song time, having checked that it did not run back.
static double advance(Rig *rig, double span_ms)
{
    rig->now_ms += span_ms;
    while (rig->call_ms <= rig->now_ms)
        call_hook(rig);
    double song_ms = playback_song_ms(&rig->playback, rig->now_ms);
    require(song_ms >= rig->last_song_ms);
    rig->last_song_ms = song_ms;
    return song_ms;
}

static double advance_in_frames(Rig *rig, int count)
{
    for (int i = 1; i < count; i++)
        advance(rig, 1);
    return advance(rig, 1);
}

static void play(Rig *rig, double from_ms, Pace pace)
{
    playback_play(&rig->playback, from_ms, pace, rig->now_ms);
    rig->last_song_ms = from_ms;
}

static void stall(Rig *rig, double span_ms)
{
    rig->due_ms += span_ms;
    rig->call_ms += span_ms;
}

TEST(a_jittery_fast_device_is_followed_within_1_ms_for_10_minutes)
{
    Rig *rig = rig_new((Sound){.hz = HZ}, 1.001, 2);
    advance(rig, 3000);
    play(rig, 0, PLAIN);
    double start_ms = rig->due_ms + LIMITER_DELAY_FRAMES * 1000.0 / HZ;
    double last_ms = advance(rig, 20);
    while (last_ms < 600000) {
        double song_ms = advance(rig, 7);
        assert_near(song_ms, (rig->now_ms - start_ms) * 1.001, 1);
        assert_near(song_ms - last_ms, 7, 0.05);
        last_ms = song_ms;
    }
    rig_free(rig);
}

TEST(a_stamp_in_the_past_reads_as_it_did_then)
{
    Rig *rig = rig_new((Sound){.hz = HZ}, 0.999, 4);
    play(rig, 0, PLAIN);
    for (int i = 0; i < 20; i++) {
        double song_ms = advance(rig, 33);
        double stamp_ms = rig->now_ms;
        stall(rig, i);
        advance(rig, 900);
        assert_near(playback_song_ms(&rig->playback, stamp_ms), song_ms, 1e-6);
    }
    rig_free(rig);
}

TEST(an_underrun_is_absorbed_in_half_a_second)
{
    Rig *rig = rig_new((Sound){.hz = HZ}, 1, 0);
    advance(rig, 1000);
    play(rig, 0, PLAIN);
    double before_ms = advance(rig, 1000);
    stall(rig, 15);
    assert_near(advance_in_frames(rig, 500), before_ms + 500 - 15, 1);
    rig_free(rig);
}

TEST(after_a_long_stall_the_music_skips_to_the_clock)
{
    Sound song = test_silence(HZ, 4000);
    test_add_burst(&song, (size_t)3 * HZ);
    Rig *rig = rig_new(song, 1, 0);
    play(rig, 0, PLAIN);
    advance(rig, 500);
    stall(rig, 2000);
    assert_near(advance_in_frames(rig, 2200), 2700, 0.01);

    double buffer_song_ms = playback_song_ms(&rig->playback, rig->due_ms);
    rig->heard = test_silence(HZ, 500);
    rig->frames_heard = 0;
    advance(rig, 500);
    assert_near((double)test_find_burst(&rig->heard, HZ / 4, HZ / 4),
                (3000 - buffer_song_ms) * HZ / 1000, 1);
    rig_free(rig);
}

TEST(what_is_read_is_what_is_heard_after_a_seek_between_buffers)
{
    Sound song = test_silence(HZ, 3000);
    test_add_burst(&song, (size_t)2 * HZ);
    Rig *rig = rig_new(song, 1, 0);
    rig->heard = test_silence(HZ, 2000);
    advance(rig, 1003);
    play(rig, 1750, PLAIN);
    assert_near(advance(rig, 0), 1750, 0);
    advance(rig, 500);
    double heard_ms = (double)test_find_burst(&rig->heard, HZ * 5 / 4, HZ / 10) * 1000 / HZ;
    assert_near(playback_song_ms(&rig->playback, EPOCH_MS + heard_ms), 2000, 0.001);
    rig_free(rig);
}

TEST(with_no_device_the_clock_runs_pauses_and_keeps_its_rate)
{
    Playback *playback = g_new0(Playback, 1);
    assert_near(playback_song_ms(playback, 500), 0, 0);
    playback_play(playback, -2000, (Pace){.rate = 1.5}, 1000);
    assert_near(playback_song_ms(playback, 990), -2000, 0);
    assert_near(playback_song_ms(playback, 3000), 1000, 0);
    playback_pause(playback, 3000);
    playback_pause(playback, 4000);
    assert_near(playback_song_ms(playback, 9000), 1000, 0);
    assert_near(playback_song_ms(playback, 2990), 985, 0);
    g_free(playback);
}

TEST(a_press_between_a_seek_and_the_next_buffer_is_heard)
{
    Rig *rig = rig_new((Sound){.hz = HZ}, 1, 0);
    band_add_sample(&rig->band, test_level(HZ, 1000, 1000));
    band_schedule(&rig->band, PLAIN);
    rig->heard = test_silence(HZ, 200);
    advance(rig, 50);
    play(rig, 5000, PLAIN);
    playback_strike(&rig->playback, (Strike){.volume = 1, .kind = STRIKE_NOTE});
    advance(rig, 100);
    assert_near(sound_sample(&rig->heard, HZ / 10, 0) * FULL_SCALE, 1000, 1);
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jittery_fast_device_is_followed_within_1_ms_for_10_minutes),
        cmocka_unit_test(a_stamp_in_the_past_reads_as_it_did_then),
        cmocka_unit_test(an_underrun_is_absorbed_in_half_a_second),
        cmocka_unit_test(after_a_long_stall_the_music_skips_to_the_clock),
        cmocka_unit_test(what_is_read_is_what_is_heard_after_a_seek_between_buffers),
        cmocka_unit_test(with_no_device_the_clock_runs_pauses_and_keeps_its_rate),
        cmocka_unit_test(a_press_between_a_seek_and_the_next_buffer_is_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
