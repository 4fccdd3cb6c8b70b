// tempo_finder_test.c: finding the tempo and first beat of drum patterns made here.
#include <math.h>
#include <string.h>

#include "author/tempo/finder.h"
#include "support/testing.h"

#define LENGTH_S 40

typedef struct {
    int hz;
    size_t frames;
    int16_t *samples;
    GRand *random;
} Drums;

static Drums drums_new(int hz, double noise)
{
    Drums drums = {hz, (size_t)hz * LENGTH_S, .random = g_rand_new_with_seed(5)};
    drums.samples = g_new(int16_t, 2 * drums.frames);
    for (size_t i = 0; i < 2 * drums.frames; i++)
        drums.samples[i] = (int16_t)(noise * g_rand_double_range(drums.random, -1, 1));
    return drums;
}

// 'k' is a bass drum, 's' a snare and 'h' a hi-hat.
static void strike(Drums *drums, char drum, double ms)
{
    size_t first = (size_t)(ms * drums->hz / 1000);
    double before = 0;
    for (size_t i = 0; i < (size_t)drums->hz / 8 && first + i < drums->frames; i++) {
        double s = (double)i / drums->hz, noise = g_rand_double_range(drums->random, -1, 1);
        double value = drum == 'k'   ? 12000 * sin(2 * G_PI * 70 * s) * exp(-s * 40)
                       : drum == 's' ? 8000 * noise * exp(-s * 50)
                                     : 1500 * (noise - before) * exp(-s * 120);
        before = noise;
        drums->samples[2 * (first + i)] = (int16_t)(drums->samples[2 * (first + i)] + value);
    }
}

// The pattern lasts four beats.
static void play(Drums *drums, const char *pattern, double bpm, double from_ms, double until_ms)
{
    size_t steps = strlen(pattern);
    double step_ms = 4 * 60000 / bpm / (double)steps;
    for (size_t i = 0; from_ms + (double)i * step_ms < until_ms; i++)
        if (pattern[i % steps] != '.')
            strike(drums, pattern[i % steps], from_ms + (double)i * step_ms);
}

static TempoGuess listen_to(Drums drums)
{
    TempoGuess guess = tempo_find(drums.samples, drums.frames, drums.hz);
    g_free(drums.samples);
    g_rand_free(drums.random);
    return guess;
}

TEST(steady_drums_give_their_tempo_and_first_beat)
{
    const struct {
        const char *pattern;
        double bpm, first_ms;
        int hz;
    } songs[] = {
        {"khshkhsh", 128, 0, 44100},        {"k..ks.h.k.k.s.hh", 173.37, 2345, 48000},
        {"k.hs.hk.hs.h", 104.5, 80, 22050}, {"kskskskskskskshs", 61, 411, 22050},
        {"hhhh", 250, 700, 16000},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(songs); i++) {
        Drums drums = drums_new(songs[i].hz, 30);
        play(&drums, songs[i].pattern, songs[i].bpm, songs[i].first_ms, LENGTH_S * 1000);
        TempoGuess guess = listen_to(drums);
        double octaves = round(log2(guess.bpm / songs[i].bpm));
        assert_near(octaves, 0, 1);
        assert_near(guess.bpm / exp2(octaves), songs[i].bpm, 0.02);
        assert_near(guess.first_beat_ms, songs[i].first_ms, 10);
        assert_int_equal(guess.confidence, TEMPO_SURE);
    }
}

TEST(a_change_of_tempo_is_told)
{
    Drums drums = drums_new(22050, 30);
    play(&drums, "khshkhsh", 140, 0, 24000);
    play(&drums, "khshkhsh", 161, 24000, LENGTH_S * 1000);
    TempoGuess guess = listen_to(drums);
    assert_near(guess.bpm, 140, 0.02);
    assert_int_equal(guess.confidence, TEMPO_UNSTEADY);
    g_autofree char *told = tempo_guess_describe(&guess);
    assert_contains(told, "unsure; it fits only");
}

TEST(a_slow_ending_is_told_and_triplets_are_not)
{
    Drums drums = drums_new(22050, 30);
    play(&drums, "khshkhsh", 120, 0, 36000);
    play(&drums, "khshkhsh", 101, 36000, LENGTH_S * 1000);
    TempoGuess guess = listen_to(drums);
    assert_near(guess.bpm, 120, 0.02);
    assert_int_equal(guess.confidence, TEMPO_STRAYS);
    g_autofree char *told = tempo_guess_describe(&guess);
    assert_contains(told, "unsure from 0:36 to 0:39");

    drums = drums_new(22050, 30);
    play(&drums, "khshkhsh", 120, 0, 32000);
    play(&drums, "ksskssksskss", 120, 32000, LENGTH_S * 1000);
    assert_int_equal(listen_to(drums).confidence, TEMPO_SURE);
}

TEST(noise_and_silence_have_no_tempo)
{
    assert_int_equal(listen_to(drums_new(22050, 9000)).confidence, TEMPO_NOT_FOUND);
    TempoGuess silence = listen_to(drums_new(8000, 0));
    assert_int_equal(silence.confidence, TEMPO_NOT_FOUND);
    assert_near(silence.bpm, 120, 0);
    assert_int_equal(tempo_find(NULL, 0, 44100).confidence, TEMPO_NOT_FOUND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steady_drums_give_their_tempo_and_first_beat),
        cmocka_unit_test(a_change_of_tempo_is_told),
        cmocka_unit_test(a_slow_ending_is_told_and_triplets_are_not),
        cmocka_unit_test(noise_and_silence_have_no_tempo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
