#include "audio/mixer.h"

#include <math.h>

#include "support/allocations.h"
#include "support/sounds.h"
#include "support/testing.h"

enum { HZ = 44100 };

static const Pace PLAIN = {.rate = 1};
static const Pace PACES[] = {{1, true}, {0.25, true},  {0.5, true},  {0.95, true}, {1.5, true},
                             {2, true}, {0.25, false}, {0.8, false}, {2, false}};

static void close_mixer(Mixer *mixer)
{
    g_free(mixer->deck.song.samples);
    g_free(mixer->effects[EFFECT_HIT].samples);
    mixer_free(mixer);
}

// One sample of sound, so that the output shows just where it was started.
static Sound tick(void)
{
    Sound sound = test_silence(HZ, 1);
    sound.samples[0] = 1000;
    return sound;
}

static double level_of(const Sound *sound, size_t first, size_t frames, double tone_hz)
{
    double sine = 0;
    double cosine = 0;
    for (size_t i = first; i < first + frames; i++) {
        double angle = 2 * M_PI * tone_hz * (double)i / HZ;
        sine += sin(angle) * sound_sample(sound, (int64_t)i, 0);
        cosine += cos(angle) * sound_sample(sound, (int64_t)i, 0);
    }
    return 2 * hypot(sine, cosine) / (double)frames;
}

TEST(a_seek_lands_on_its_very_sample)
{
    Mixer mixer;
    Sound song = test_tone(HZ, 3000, 997, 0.99);
    test_open_mixer(&mixer, song, (Sound){0});
    mixer.song_start_ms = -250;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 50; i++) {
        int64_t frame = g_rand_int_range(random, -HZ / 10, HZ * 31 / 10);
        mixer_play(&mixer, (double)frame * 1000 / HZ - 250, PLAIN);
        Sound out = test_mix(&mixer, 100);
        for (int64_t j = DECK_FADE_FRAMES; j < (int64_t)out.frames; j++)
            assert_near(sound_sample(&out, j, 1), sound_sample(&song, frame + j, 1), 0);
        g_free(out.samples);
    }
    close_mixer(&mixer);
}

TEST(scheduled_sounds_fall_on_their_samples_at_any_pace)
{
    const double times_ms[] = {-900, -100, 0, 0, 0, 11.61, 11.7, 333.333, 1500};
    Mixer mixer;
    test_open_mixer(&mixer, test_silence(HZ, 1000), tick());
    mixer.schedule = (Schedule){EFFECT_HIT, times_ms, G_N_ELEMENTS(times_ms)};
    for (size_t p = 0; p < G_N_ELEMENTS(PACES); p++) {
        mixer_play(&mixer, -100, PACES[p]);
        Sound out = test_mix(&mixer, 1700 / PACES[p].rate);
        Sound wanted = test_silence(HZ, 1700 / PACES[p].rate);
        for (size_t i = 1; i < G_N_ELEMENTS(times_ms); i++)
            wanted.samples[lround((times_ms[i] + 100) / PACES[p].rate * HZ / 1000) * CHANNELS] =
                1000;
        assert_memory_equal(out.samples, wanted.samples, out.frames * CHANNELS * sizeof(int16_t));
        g_free(out.samples);
        g_free(wanted.samples);
    }
    close_mixer(&mixer);
}

TEST(a_pause_silences_the_schedule_but_not_a_live_key)
{
    Mixer mixer;
    test_open_mixer(&mixer, test_silence(HZ, 100), tick());
    mixer.schedule = (Schedule){EFFECT_HIT, (double[]){1}, 1};
    mixer_play(&mixer, 0, PLAIN);
    mixer_pause(&mixer);
    mixer_trigger(&mixer, EFFECT_HIT);
    Sound out = test_mix(&mixer, 50);
    for (size_t i = 0; i < out.frames; i++)
        assert_int_equal(out.samples[i * CHANNELS], i == 0 ? 1000 : 0);
    g_free(out.samples);
    close_mixer(&mixer);
}

static void do_something_sudden(Mixer *mixer, GRand *random)
{
    int choice = g_rand_int_range(random, 0, 5);
    if (choice == 0)
        mixer_pause(mixer);
    else if (choice == 1)
        mixer->volumes.master = g_rand_boolean(random);
    else
        mixer_play(mixer, g_rand_double_range(random, 200, 1500),
                   PACES[g_rand_int_range(random, 0, G_N_ELEMENTS(PACES))]);
}

TEST(pauses_seeks_and_volume_changes_do_not_click)
{
    Mixer mixer;
    test_open_mixer(&mixer, test_tone(HZ, 3000, 100, 0.9), (Sound){0});
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    float last = 0;
    float loudest = 0;
    for (int i = 0; i < 400; i++) {
        do_something_sudden(&mixer, random);
        Sound out = test_mix(&mixer, g_rand_double_range(random, 0.1, 40));
        for (int64_t j = 0; j < (int64_t)out.frames; j++) {
            // The tone itself moves by 0.026 a frame at rate 2; a cut would be up to 1.8.
            assert_near(sound_sample(&out, j, 0), last, 0.04);
            last = sound_sample(&out, j, 0);
            loudest = MAX(loudest, last);
        }
        g_free(out.samples);
    }
    require(loudest > 0.85);
    close_mixer(&mixer);
}

TEST(a_sum_past_full_scale_is_turned_down_and_not_clipped)
{
    Mixer mixer;
    test_open_mixer(&mixer, test_tone(HZ, 1000, 1000, 1), test_tone(HZ, 1000, 1000, 1));
    mixer_play(&mixer, 0, PLAIN);
    mixer_trigger(&mixer, EFFECT_HIT);
    Sound out = test_mix(&mixer, 500);
    assert_near(level_of(&out, HZ / 10, HZ / 10, 1000), 1, 0.01);
    // Clipping would give a third harmonic of 0.28.
    assert_near(level_of(&out, HZ / 10, HZ / 10, 3000), 0, 0.002);
    g_free(out.samples);
    close_mixer(&mixer);
}

TEST(each_volume_governs_its_own_sound)
{
    Mixer mixer;
    test_open_mixer(&mixer, test_tone(HZ, 1000, 500, 0.4), test_tone(HZ, 1000, 2000, 0.4));
    mixer.volumes = (Volumes){.master = 0.5, .music = 1, .hits = 0.5};
    mixer_play(&mixer, 0, PLAIN);
    mixer_trigger(&mixer, EFFECT_CLICK);
    Sound out = test_mix(&mixer, 200);
    assert_near(level_of(&out, HZ / 10, HZ / 10, 500), 0.1, 0.001);
    assert_near(level_of(&out, HZ / 10, HZ / 10, 2000), 0.025, 0.001);
    g_free(out.samples);
    close_mixer(&mixer);
}

TEST(the_pitch_is_kept_or_follows_the_rate)
{
    Mixer mixer;
    test_open_mixer(&mixer, test_tone(HZ, 1000, 800, 0.5), (Sound){0});
    for (size_t p = 0; p < G_N_ELEMENTS(PACES); p++) {
        mixer_play(&mixer, 0, PACES[p]);
        Sound out = test_mix(&mixer, 300);
        double tone_hz = PACES[p].keep_pitch ? 800 : 800 * PACES[p].rate;
        assert_near(level_of(&out, HZ / 5, HZ / 20, tone_hz), 0.5, 0.02);
        g_free(out.samples);
    }
    close_mixer(&mixer);
}

TEST(treble_lifted_out_of_range_does_not_fold_back)
{
    Mixer mixer;
    test_open_mixer(&mixer, test_tone(HZ, 1000, 16000, 0.9), (Sound){0});
    mixer_play(&mixer, 0, (Pace){2, false});
    Sound out = test_mix(&mixer, 200);
    assert_near(level_of(&out, HZ / 10, HZ / 10, HZ - 32000), 0, 0.001);
    g_free(out.samples);
    close_mixer(&mixer);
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

TEST(mixing_never_allocates)
{
    Mixer mixer;
    size_t before = test_allocations();
    test_open_mixer(&mixer, test_tone(HZ, 3000, 300, 0.5), test_tone(HZ, 90, 900, 0.5));
    require(test_allocations() > before);
    mixer.schedule = (Schedule){EFFECT_HIT, (double[]){210, 500, 900}, 3};
    before = test_allocations();
    for (int step = 5; step <= 40; step++) {
        for (int keep_pitch = 0; keep_pitch <= 1; keep_pitch++) {
            mixer_play(&mixer, 200, (Pace){step / 20.0, keep_pitch});
            for (int i = 0; i < 10; i++) {
                int16_t samples[1024 * CHANNELS] = {0};
                mixer_trigger(&mixer, EFFECT_HIT);
                mixer_mix(&mixer, samples, 1024);
            }
        }
    }
    assert_int_equal(test_allocations(), before);
    close_mixer(&mixer);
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
        cmocka_unit_test(mixing_never_allocates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
