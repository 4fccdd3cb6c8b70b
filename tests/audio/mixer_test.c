#include "audio/mixer.h"

#include <math.h>

#include "support/allocations.h"
#include "support/sounds.h"
#include "support/testing.h"

enum { HZ = 44100 };

static const Pace PLAIN = {.rate = 1};
static const Pace PACES[] = {{1, true}, {0.25, true},  {0.5, true},  {0.95, true}, {1.5, true},
                             {2, true}, {0.25, false}, {0.8, false}, {2, false}};

#define BAND(song, effect)                                                                         \
    Mixer mixer;                                                                                   \
    Band band;                                                                                     \
    band_open(&band, &mixer, song, effect)

static const Sound NO_SONG = {.hz = HZ};
static const Strike HIT = {0, 1, EFFECT_HIT, STRIKE_EFFECT};

static void schedule(Band *band, double ms, uint16_t sound, StrikeKind kind)
{
    ARRAY_PUSH(&band->schedule.strikes, (Strike){ms, 1, sound, (uint8_t)kind});
}

static int left_at(const Sound *sound, double ms)
{
    return sound->samples[lround(ms * HZ / 1000) * CHANNELS];
}

// One sample of sound, so that the output shows just where it was started.
static Sound tick(void)
{
    Sound sound = test_silence(HZ, 1);
    sound.samples[0] = 1000;
    return sound;
}

TEST(a_seek_lands_on_its_very_sample)
{
    BAND(test_tone(HZ, 3000, 997, 0.99), (Sound){0});
    Sound song = test_tone(HZ, 3000, 997, 0.99);
    band.schedule.song_start_ms = -250;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 50; i++) {
        int64_t frame = g_rand_int_range(random, -HZ / 10, HZ * 31 / 10);
        band_play(&band, (double)frame * 1000 / HZ - 250, PLAIN);
        Sound out = band_mix(&band, 100);
        for (int64_t j = DECK_FADE_FRAMES; j < HZ / 11; j++)
            assert_near(sound_sample(&out, j + LIMITER_DELAY_FRAMES, 1),
                        sound_sample(&song, frame + j, 1), 0);
        g_free(out.samples);
    }
    g_free(song.samples);
    band_close(&band);
}

TEST(scheduled_sounds_fall_on_their_samples_at_any_pace)
{
    const double times_ms[] = {-150, -99, 0, 0, 0, 11.61, 11.7, 333.333, 1500};
    BAND(test_silence(HZ, 1000), tick());
    for (size_t i = 0; i < G_N_ELEMENTS(times_ms); i++)
        schedule(&band, times_ms[i], EFFECT_HIT, STRIKE_EFFECT);
    for (size_t p = 0; p < G_N_ELEMENTS(PACES); p++) {
        Sound out = band_render(&band, -100, 1700 / PACES[p].rate, PACES[p]);
        size_t next = 1;
        for (size_t frame = 0; frame < out.frames; frame++) {
            if (out.samples[frame * CHANNELS] == 0)
                continue;
            require(next < G_N_ELEMENTS(times_ms));
            assert_int_equal(out.samples[frame * CHANNELS], 1000);
            assert_near((double)frame, (times_ms[next] + 100) / PACES[p].rate * HZ / 1000,
                        PACES[p].rate == 1 ? 0.5 : 2.5);
            next += times_ms[next] == 0 ? 3 : 1;
        }
        assert_int_equal(next, G_N_ELEMENTS(times_ms));
        g_free(out.samples);
    }
    band_close(&band);
}

TEST(a_pause_silences_the_schedule_but_not_a_live_key)
{
    BAND(test_silence(HZ, 100), tick());
    schedule(&band, 10, EFFECT_HIT, STRIKE_EFFECT);
    band_play(&band, 0, PLAIN);
    deck_stop(&mixer.deck);
    mixer_strike(&mixer, HIT);
    Sound out = band_mix(&band, 50);
    for (size_t i = 0; i < out.frames; i++)
        assert_int_equal(out.samples[i * CHANNELS], i == LIMITER_DELAY_FRAMES ? 1000 : 0);
    g_free(out.samples);
    band_close(&band);
}

static void do_something_sudden(Band *band, GRand *random)
{
    int choice = g_rand_int_range(random, 0, 5);
    if (choice == 0)
        deck_stop(&band->mixer->deck);
    else if (choice == 1)
        band->mixer->volumes.master = g_rand_boolean(random);
    else
        band_play(band, g_rand_double_range(random, 200, 1500),
                  PACES[g_rand_int_range(random, 0, G_N_ELEMENTS(PACES))]);
}

TEST(pauses_seeks_and_volume_changes_do_not_click)
{
    BAND(test_tone(HZ, 3000, 100, 0.9), (Sound){0});
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    float last = 0;
    float loudest = 0;
    for (int i = 0; i < 400; i++) {
        do_something_sudden(&band, random);
        Sound out = band_mix(&band, g_rand_double_range(random, 0.1, 40));
        for (int64_t j = 0; j < (int64_t)out.frames; j++) {
            // The tone itself moves by 0.026 a frame at rate 2; a cut would be up to 1.8.
            assert_near(sound_sample(&out, j, 0), last, 0.04);
            last = sound_sample(&out, j, 0);
            loudest = MAX(loudest, last);
        }
        g_free(out.samples);
    }
    require(loudest > 0.85);
    band_close(&band);
}

TEST(a_sum_past_full_scale_is_turned_down_and_not_clipped)
{
    BAND(test_tone(HZ, 1000, 1000, 1), test_tone(HZ, 1000, 1000, 1));
    band_play(&band, 0, PLAIN);
    mixer_strike(&mixer, HIT);
    Sound out = band_mix(&band, 500);
    assert_near(test_tone_level(&out, 100, 100, 1000), 0.98, 0.01);
    // Clipping would give a third harmonic of 0.28.
    assert_near(test_tone_level(&out, 100, 100, 3000), 0, 0.002);
    g_free(out.samples);
    band_close(&band);
}

TEST(each_volume_governs_its_own_sound)
{
    BAND(test_tone(HZ, 1000, 500, 0.4), test_tone(HZ, 1000, 2000, 0.4));
    mixer.volumes = (Volumes){.master = 0.5, .music = 1, .hits = 0.5};
    band_play(&band, 0, PLAIN);
    mixer_strike(&mixer, HIT);
    Sound out = band_mix(&band, 200);
    assert_near(test_tone_level(&out, 100, 100, 500), 0.1, 0.001);
    assert_near(test_tone_level(&out, 100, 100, 2000), 0.025, 0.001);
    g_free(out.samples);
    band_close(&band);
}

TEST(the_pitch_is_kept_or_follows_the_rate)
{
    BAND(test_tone(HZ, 1000, 800, 0.5), (Sound){0});
    for (size_t p = 0; p < G_N_ELEMENTS(PACES); p++) {
        band_play(&band, 0, PACES[p]);
        Sound out = band_mix(&band, 300);
        double tone_hz = PACES[p].keep_pitch ? 800 : 800 * PACES[p].rate;
        assert_near(test_tone_level(&out, 200, 50, tone_hz), 0.5, 0.02);
        g_free(out.samples);
    }
    band_close(&band);
}

TEST(treble_lifted_out_of_range_does_not_fold_back)
{
    BAND(test_tone(HZ, 1000, 16000, 0.9), (Sound){0});
    band_play(&band, 0, (Pace){2, false});
    Sound out = band_mix(&band, 200);
    assert_near(test_tone_level(&out, 100, 100, HZ - 32000), 0, 0.001);
    g_free(out.samples);
    band_close(&band);
}

static void assert_onsets_within_5_ms(Sound song, const double *rates, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        OnsetError error = test_onset_error(song, (Pace){rates[i], true});
        require(error.count >= 40);
        assert_near(error.median_ms, 0, 5);
    }
    g_free(song.samples);
}

TEST(stretched_beats_keep_time)
{
    Sound song = test_tone(HZ, 12000, 110, 0.3);
    for (size_t frame = HZ / 2; frame < song.frames - HZ; frame += 9973)
        test_add_burst(&song, frame);
    assert_onsets_within_5_ms(song, (double[]){0.5, 0.75, 0.95, 1.05, 1.5, 2}, 6);
}

TEST(stretched_beats_keep_time_in_real_music)
{
    g_autofree char *path = test_shared_path("corpus/song-folder/Goin' Under/Goin' Under.ogg");
    Sound song = test_read_sound(path, HZ);
    song.frames = (size_t)HZ * 30;
    assert_onsets_within_5_ms(song, (double[]){0.5, 0.75, 1.25, 2}, 4);
}

TEST(after_a_seek_a_sample_is_heard_from_its_middle)
{
    BAND(NO_SONG, (Sound){0});
    Sound ramp = test_silence(HZ, 2000);
    for (size_t i = 0; i < ramp.frames; i++)
        ramp.samples[i * CHANNELS] = (int16_t)(i * 1000 / HZ); // Its own time in ms.
    band_add_sample(&band, ramp);
    for (int kind = STRIKE_BACKING; kind <= STRIKE_NOTE; kind++) {
        band.schedule.strikes.count = 0;
        schedule(&band, 1000, 0, (StrikeKind)kind);
        for (size_t p = 0; p < G_N_ELEMENTS(PACES); p++) {
            band_play(&band, 1400, PACES[p]);
            Sound out = band_mix(&band, 101);
            bool own_speed = kind == STRIKE_NOTE && PACES[p].keep_pitch;
            double rate = PACES[p].rate;
            assert_near(left_at(&out, 100), own_speed ? 400 / rate + 100 : 400 + 100 * rate,
                        PACES[p].keep_pitch && !own_speed && rate != 1 ? 20 : 3);
            g_free(out.samples);
        }
    }
    band_close(&band);
}

TEST(a_live_press_sounds_at_once_and_as_its_replay_will)
{
    BAND(NO_SONG, (Sound){0});
    band_add_sample(&band, test_tone(HZ, 400, 800, 0.5));
    for (size_t p = 0; p < G_N_ELEMENTS(PACES); p++) {
        band_play(&band, 0, PACES[p]);
        g_free(band_mix(&band, 50).samples);
        mixer_strike(&mixer, (Strike){0, 0.5F, 0, STRIKE_NOTE});
        Sound out = band_mix(&band, 100);
        double tone_hz = PACES[p].keep_pitch ? 800 : 800 * PACES[p].rate;
        assert_near(test_tone_level(&out, 7, 5, tone_hz), 0.25, 0.02);
        assert_near(test_tone_level(&out, 50, 50, tone_hz), 0.25, 0.01);
        g_free(out.samples);
    }
    band_close(&band);
}

TEST(with_one_voice_presses_and_the_schedule_cut_each_other)
{
    BAND(NO_SONG, (Sound){0});
    band_add_sample(&band, test_level(HZ, 1000, 1000));
    band.schedule.one_voice = true;
    schedule(&band, 0, 0, STRIKE_BACKING);
    schedule(&band, 250, 0, STRIKE_BACKING);
    band_play(&band, 0, PLAIN);
    const float volumes[] = {2, 4};
    for (size_t i = 0; i < G_N_ELEMENTS(volumes); i++) {
        Sound out = band_mix(&band, 100);
        assert_int_equal(left_at(&out, 50), i == 0 ? 1000 : 2000);
        g_free(out.samples);
        mixer_strike(&mixer, (Strike){0, volumes[i], 0, STRIKE_NOTE});
    }
    Sound out = band_mix(&band, 100);
    assert_int_equal(left_at(&out, 25), 4000);
    assert_int_equal(left_at(&out, 75), 1000);
    g_free(out.samples);
    band_close(&band);
}

TEST(a_press_into_a_full_crowd_ends_the_oldest)
{
    BAND(NO_SONG, (Sound){0});
    band_add_sample(&band, test_level(HZ, 1000, 1000));
    band_add_sample(&band, test_level(HZ, 1000, 1));
    for (int i = 0; i < MOST_SAMPLE_VOICES; i++)
        schedule(&band, 0, i > 0, STRIKE_BACKING);
    band_play(&band, 0, PLAIN);
    for (int presses = 0; presses < 2; presses++) {
        Sound out = band_mix(&band, 20);
        assert_int_equal(left_at(&out, 10), presses == 0 ? 1255 : 256);
        g_free(out.samples);
        mixer_strike(&mixer, (Strike){0, 1, 1, STRIKE_NOTE});
    }
    band_close(&band);
}

TEST(mixing_never_allocates)
{
    size_t before = test_allocations();
    BAND(NO_SONG, test_tone(HZ, 90, 900, 0.5));
    band_add_sample(&band, test_tone(HZ, 3000, 300, 0.5));
    require(test_allocations() > before);
    for (int kind = STRIKE_BACKING; kind <= STRIKE_EFFECT; kind++)
        schedule(&band, 200 + 10 * kind, 0, (StrikeKind)kind);
    band_schedule(&band, PLAIN);
    before = test_allocations();
    for (int step = 5; step <= 40; step++) {
        for (int keep_pitch = 0; keep_pitch <= 1; keep_pitch++) {
            deck_play(&mixer.deck, 200, (Pace){step / 20.0, keep_pitch});
            for (int i = 0; i < 10; i++) {
                int16_t samples[1024 * CHANNELS];
                mixer_strike(&mixer, HIT);
                mixer_strike(&mixer, (Strike){0, 1, 0, STRIKE_NOTE});
                mixer_mix(&mixer, samples, 1024);
            }
        }
    }
    assert_int_equal(test_allocations(), before);
    band_close(&band);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seek_lands_on_its_very_sample),
        cmocka_unit_test(scheduled_sounds_fall_on_their_samples_at_any_pace),
        cmocka_unit_test(a_pause_silences_the_schedule_but_not_a_live_key),
        cmocka_unit_test(pauses_seeks_and_volume_changes_do_not_click),
        cmocka_unit_test(a_sum_past_full_scale_is_turned_down_and_not_clipped),
        cmocka_unit_test(each_volume_governs_its_own_sound),
        cmocka_unit_test(the_pitch_is_kept_or_follows_the_rate),
        cmocka_unit_test(treble_lifted_out_of_range_does_not_fold_back),
        cmocka_unit_test(stretched_beats_keep_time),
        cmocka_unit_test(stretched_beats_keep_time_in_real_music),
        cmocka_unit_test(after_a_seek_a_sample_is_heard_from_its_middle),
        cmocka_unit_test(a_live_press_sounds_at_once_and_as_its_replay_will),
        cmocka_unit_test(with_one_voice_presses_and_the_schedule_cut_each_other),
        cmocka_unit_test(a_press_into_a_full_crowd_ends_the_oldest),
        cmocka_unit_test(mixing_never_allocates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
