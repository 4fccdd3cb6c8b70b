// What is heard, measured in the WAV that `render` writes.
#include <math.h>

#include "audio/decoder.h"
#include "support/disk.h"
#include "support/sounds.h"
#include "support/testing.h"

enum { HZ = 44100 };
// The volume that a player starts with.
#define GAIN 0.81

// To spare the escapes, ' stands for ".
static char *write_json(const char *folder, const char *name, const char *text)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    return test_write_file(folder, name, json);
}

static char *write_chart(const char *folder, const char *keys)
{
    g_autofree char *text = g_strdup_printf("{'format': 1, 'lanes': 2, %s}", keys);
    return write_json(folder, "chart.json", text);
}

// With no replay, autoplay is heard. *warnings, if asked for, is what went to standard error.
static Sound render(const char *folder, const char *chart, const char *from, const char *to,
                    const char *replay, char **warnings)
{
    g_autofree char *out = g_build_filename(folder, "out.wav", NULL);
    Outcome outcome = run_notefall("render", chart, "--from", from, "--to", to, "-o", out,
                                   replay ? "--replay" : NULL, replay);
    if (outcome.status != 0 || (!warnings && *outcome.err))
        fail_test("%s", outcome.err);
    if (warnings)
        *warnings = g_strdup(outcome.err);
    outcome_free(&outcome);
    Bytes file = test_read_bytes(out);
    Sound sound;
    Error err;
    assert_ok(test_decode(file, 0, &sound, &err), &err);
    assert_int_equal(file.size, 44 + sound.frames * CHANNELS * sizeof(int16_t));
    bytes_free(&file);
    return sound;
}

static double level_at(const Sound *sound, double ms)
{
    return sound_sample(sound, llround(ms * sound->hz / 1000), 0) * FULL_SCALE / GAIN;
}

static void write_burst(const char *folder, const char *name, int hz)
{
    Sound burst = test_silence(hz, 50);
    test_add_burst(&burst, 0);
    test_write_wav(folder, name, burst);
}

static void assert_burst_at(const Sound *sound, double ms, double tolerance_ms)
{
    int64_t frame = test_find_burst(sound, llround(ms * sound->hz / 1000), sound->hz / 20);
    assert_near((double)frame * 1000 / sound->hz, ms, tolerance_ms);
}

static void onsets_are_within_1_ms_and_need_no_ffmpeg(void **state)
{
    write_burst(*state, "burst.wav", HZ);
    g_autofree char *chart = write_chart(
        *state, "'samples': ['burst.ogg'], 'sounds': [{'ms': -200.4, 'sample': 0}, {'ms': 777.7, "
                "'sample': 0}], 'notes': [{'ms': 333.3, 'lane': 0, 'sound': 0}]");
    g_autofree char *path = g_strdup(g_getenv("PATH"));
    g_setenv("PATH", "/none-such", true);
    Sound sound = render(*state, chart, "-500", "1000", NULL, NULL);
    g_setenv("PATH", path, true);
    assert_int_equal(sound.hz, HZ);
    assert_int_equal(sound.frames, HZ * 3 / 2);
    assert_burst_at(&sound, 299.6, 0.03);
    assert_burst_at(&sound, 833.3, 0.03);
    assert_burst_at(&sound, 1277.7, 0.03);
    g_free(sound.samples);

    g_autofree char *replay = write_json(
        *state, "replay.json", "{'format': 1, 'rate': 1.5, 'events': [[360, 0, 1], [400, 0, 0]]}");
    sound = render(*state, chart, "-500", "1000", replay, NULL);
    assert_int_equal(sound.frames, HZ);
    assert_burst_at(&sound, 860 / 1.5, 0.03);
    g_free(sound.samples);
}

static void the_rate_is_that_of_the_song_or_else_of_most_samples(void **state)
{
    write_burst(*state, "a.wav", 22050);
    write_burst(*state, "b.wav", 48000);
    write_burst(*state, "c.wav", 32000);
    const char *const songs[] = {"", "'audio': 'a.wav',"};
    for (size_t i = 0; i < G_N_ELEMENTS(songs); i++) {
        g_autofree char *keys =
            g_strconcat(songs[i], "'samples': ['a', 'b', 'c'], 'notes': []", NULL);
        g_autofree char *chart = write_chart(*state, keys);
        Sound sound = render(*state, chart, "0", "100", NULL, NULL);
        assert_int_equal(sound.hz, i == 0 ? 48000 : HZ);
        g_free(sound.samples);
    }
}

// Hundreds of loud voices over a loud song, so that the limiter and both kinds of cut are at work.
static char *write_din(const char *folder, const char *voices)
{
    enum { SAMPLES = 12 };
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    g_autofree char *song = g_build_filename(folder, "song.opus", NULL);
    run_ffmpeg("-f", "lavfi", "-i", "anoisesrc=r=48000:d=8:a=0.5:seed=1", song);
    g_autoptr(GString) keys = g_string_new(NULL);
    g_string_printf(keys, "'audio': 'song.opus', 'audio_offset_ms': 10.01, 'voices': '%s', ",
                    voices);
    for (int i = 0; i < SAMPLES; i++) {
        g_autofree char *name = g_strdup_printf("%d.wav", i);
        test_write_wav(folder, name,
                       test_tone(i % 2 ? HZ : 48000, 250 * (i + 1), 100 + 37 * i, 0.9));
        g_string_append_printf(keys, "%s'%s'", i == 0 ? "'samples': [" : ", ", name);
    }
    for (int i = 0; i < 1500; i++)
        g_string_append_printf(
            keys, "%s{'ms': %.3f, 'sample': %d}", i == 0 ? "], 'sounds': [" : ", ",
            g_rand_double_range(random, 0, 5000), g_rand_int_range(random, 0, SAMPLES));
    for (int i = 0; i < 100; i++)
        g_string_append_printf(keys, "%s{'ms': %d, 'lane': %d%s}", i == 0 ? "], 'notes': [" : ", ",
                               i * 71, i % 2, i % 3 ? "" : ", 'sound': 3");
    g_string_append_c(keys, ']');
    return write_chart(folder, keys->str);
}

static void a_slice_is_the_same_as_that_part_of_the_whole(void **state)
{
    const char *const voices[] = {"many", "one"};
    const int starts_ms[] = {1, 1234, 4567, 6500};
    for (size_t i = 0; i < G_N_ELEMENTS(voices); i++) {
        g_autofree char *chart = write_din(*state, voices[i]);
        Sound whole = render(*state, chart, "0", "8000", NULL, NULL);
        for (size_t j = 0; j < G_N_ELEMENTS(starts_ms); j++) {
            g_autofree char *from = g_strdup_printf("%d", starts_ms[j]);
            g_autofree char *to = g_strdup_printf("%d", starts_ms[j] + 700);
            Sound slice = render(*state, chart, from, to, NULL, NULL);
            require(fabs(level_at(&slice, 0)) + fabs(level_at(&slice, 0.1)) > 100);
            const int16_t *same = whole.samples + (size_t)starts_ms[j] * 48 * CHANNELS;
            for (size_t k = 0; k < slice.frames * CHANNELS; k++)
                assert_near(slice.samples[k], same[k], 2);
            g_free(slice.samples);
        }
        g_free(whole.samples);
    }
}

static void many_voices_together_are_turned_down_and_not_clipped(void **state)
{
    test_write_wav(*state, "tone.wav", test_tone(HZ, 1000, 1000, 0.9));
    g_autoptr(GString) keys = g_string_new("'samples': ['tone.wav'], 'notes': [], 'sounds': [");
    for (int i = 0; i < 128; i++)
        g_string_append_printf(keys, "{'ms': 100, 'sample': 0}%s", i < 127 ? ", " : "]");
    g_autofree char *chart = write_chart(*state, keys->str);
    Sound sound = render(*state, chart, "0", "1000", NULL, NULL);
    for (size_t i = 0; i < sound.frames * CHANNELS; i++)
        require(abs(sound.samples[i]) < INT16_MAX);
    assert_near(test_tone_level(&sound, 500, 100, 1000), 0.9, 0.09);
    // Clipping would give a third harmonic of 0.42.
    assert_near(test_tone_level(&sound, 500, 100, 3000), 0, 0.01);
    g_free(sound.samples);
}

static void volumes_are_linear_and_one_voice_cuts_only_its_own_index(void **state)
{
    test_write_wav(*state, "level.wav", test_level(HZ, 1000, 1000));
    g_autofree char *chart = write_chart(
        *state, "'voices': 'one', 'samples': ['level.wav', 'level.wav'], 'sounds': [{'ms': 0, "
                "'sample': 0}, {'ms': 100, 'sample': 1, 'volume': 0.5}], 'notes': [{'ms': 200, "
                "'lane': 0, 'sound': {'sample': 0, 'volume': 0.25}}]");
    Sound sound = render(*state, chart, "0", "1300", NULL, NULL);
    const double levels[][2] = {{0, 1000}, {150, 1500}, {250, 750}, {1150, 250}, {1250, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++)
        assert_near(level_at(&sound, levels[i][0]), levels[i][1], 1);
    g_free(sound.samples);
}

static void bad_samples_make_one_warning_and_the_rest_play(void **state)
{
    test_write_wav(*state, "good.wav", test_level(HZ, 1000, 1000));
    disk_write(*state, "junk.ogg", "OggS and junk");
    g_autofree char *chart = write_chart(
        *state, "'samples': ['good.wav', 'gone.wav', 'junk.ogg'], 'notes': [{'ms': 0, 'lane': 0, "
                "'sound': [2, 1, 0]}]");
    const char *wanted = "samples: 2 of 3 are missing or broken; the first is gone.wav: ";
    g_autofree char *warnings = NULL;
    Sound sound = render(*state, chart, "0", "100", NULL, &warnings);
    assert_contains(warnings, wanted);
    assert_ptr_equal(strchr(warnings, '\n'), strrchr(warnings, '\n'));
    assert_near(level_at(&sound, 50), 1000, 1);
    g_free(sound.samples);
    Outcome outcome = run_notefall("check", "--json", chart);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, wanted);
    outcome_free(&outcome);
}

static void over_two_hours_of_samples_are_refused_by_name(void **state)
{
    for (int i = 0; i < 3; i++)
        test_write_wav(*state, (char[]){(char)('a' + i), '.', 'w', 'a', 'v', 0},
                       test_silence(500, 2401000));
    g_autofree char *chart = write_chart(*state, "'samples': ['a', 'b', 'c'], 'notes': []");
    g_autofree char *out = g_build_filename(*state, "out.wav", NULL);
    Outcome outcome = run_notefall("render", chart, "--from", "0", "--to", "1", "-o", out);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "limit of 2 hours");
    assert_false(disk_exists(*state, "out.wav"));
    outcome_free(&outcome);
    outcome = run_notefall("check", "--json", chart);
    assert_contains(outcome.out, "limit of 2 hours");
    outcome_free(&outcome);
}

static void damage_is_warned_of_and_what_follows_it_plays(void **state)
{
    g_autofree char *song = g_build_filename(*state, "song.ogg", NULL);
    run_ffmpeg("-f", "lavfi", "-i", "sine=440:d=9", song);
    Bytes file = test_read_bytes(song);
    file.data[file.size / 2] ^= 1;
    require(g_file_set_contents(song, file.data, (gssize)file.size, NULL));
    bytes_free(&file);
    g_autofree char *chart = write_chart(*state, "'audio': 'song.ogg', 'notes': []");
    g_autofree char *warnings = NULL;
    Sound sound = render(*state, chart, "0", "9000", NULL, &warnings);
    assert_contains(warnings, "song.ogg: is damaged at 0:0");
    assert_near(test_tone_level(&sound, 8000, 500, 440), GAIN / 8, 0.01);
    g_free(sound.samples);
    Outcome outcome = run_notefall("check", "--json", chart);
    assert_contains(outcome.out, "\"damaged-audio\"");
    outcome_free(&outcome);
}

static void the_ordinary_files_of_other_games_give_their_tone(void **state)
{
    const char *const names[] = {"aac", "riff", "layer2", "float64", "tagged", "damaged"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *name = g_strdup_printf("corpus/faults/%s.osu", names[i]);
        g_autofree char *chart = test_shared_path(name);
        bool damaged = strcmp(names[i], "damaged") == 0;
        g_autofree char *warnings = NULL;
        Sound sound = render(*state, chart, "0", "8000", NULL, damaged ? &warnings : NULL);
        require(test_tone_level(&sound, damaged ? 7000 : 200, 200, 440) > 0.03);
        g_free(sound.samples);
    }
}

static void a_missed_note_of_the_bundled_chart_leaves_a_hole_in_the_tune(void **state)
{
    const char *chart = "charts/paper-lanterns/keysounds.json";
    // The long E of the first phrase.
    const double from_ms = 18 * 60000.0 / 126 + 50, tone_hz = 659.26;
    g_autofree char *idle = write_json(*state, "idle.json", "{'format': 1, 'events': []}");
    Sound played = render(*state, chart, "0", "10000", NULL, NULL);
    Sound missed = render(*state, chart, "0", "10000", idle, NULL);
    Sound song = render(*state, "charts/paper-lanterns/normal.json", "0", "10000", idle, NULL);
    double level = test_tone_level(&song, from_ms, 400, tone_hz);
    assert_near(test_tone_level(&played, from_ms, 400, tone_hz), level, level / 10);
    assert_near(test_tone_level(&missed, from_ms, 400, tone_hz), 0, level / 5);
    g_free(played.samples);
    g_free(missed.samples);
    g_free(song.samples);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(onsets_are_within_1_ms_and_need_no_ffmpeg),
        FOLDER_TEST(the_rate_is_that_of_the_song_or_else_of_most_samples),
        FOLDER_TEST(a_slice_is_the_same_as_that_part_of_the_whole),
        FOLDER_TEST(many_voices_together_are_turned_down_and_not_clipped),
        FOLDER_TEST(volumes_are_linear_and_one_voice_cuts_only_its_own_index),
        FOLDER_TEST(bad_samples_make_one_warning_and_the_rest_play),
        FOLDER_TEST(over_two_hours_of_samples_are_refused_by_name),
        FOLDER_TEST(damage_is_warned_of_and_what_follows_it_plays),
        FOLDER_TEST(the_ordinary_files_of_other_games_give_their_tone),
        FOLDER_TEST(a_missed_note_of_the_bundled_chart_leaves_a_hole_in_the_tune),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
