// The charts in charts/: fair to read, fair to the hands, and in time with their music.
#include <glob.h>
#include <math.h>

#include "audio/decoder.h"
#include "formats/formats.h"
#include "support/sounds.h"
#include "support/testing.h"

#define QUICKEST_REPEAT_MS 150.0
#define ATTACK_MS 10.0

static glob_t find_files(const char *pattern)
{
    glob_t found;
    require(glob(pattern, 0, NULL, &found) == 0);
    return found;
}

static void read_chart(const char *path, Chart *chart)
{
    Error err;
    assert_ok(formats_read_one(path, 0, chart, &err), &err);
}

TEST(check_finds_nothing_at_speeds_1_to_2_5)
{
    const char *const speeds[] = {"1", "1.5", "2", "2.5"};
    glob_t charts = find_files("charts/*/*.json");
    for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++) {
        g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
        g_strv_builder_add_many(builder, "check", "--json", "--speed", speeds[i], NULL);
        g_strv_builder_addv(builder, (const char **)charts.gl_pathv);
        g_auto(GStrv) arguments = g_strv_builder_end(builder);
        Outcome outcome = test_run_notefall((const char *const *)arguments);
        assert_int_equal(outcome.status, 0);
        g_auto(GStrv) lines = g_strsplit(g_strchomp(outcome.out), "\n", 0);
        assert_int_equal(g_strv_length(lines), charts.gl_pathc);
        for (char **line = lines; *line; line++)
            assert_contains(*line, "\"warnings\": []");
        outcome_free(&outcome);
    }
    globfree(&charts);
}

static void assert_kind_to_hands(const Chart *chart)
{
    double released_ms[LIMIT_LANES] = {0};
    double left = 0, right = 0;
    for (size_t i = 0; i < chart->notes.count; i++) {
        const Note *note = &chart->notes.items[chart->time_order[i]];
        if (note->head.ms - released_ms[note->lane] < QUICKEST_REPEAT_MS)
            fail_test("%s: one finger is rushed at %g ms", chart->path, note->head.ms);
        released_ms[note->lane] = note->tail.ms;
        left += 2 * note->lane < chart->lanes - 1;
        right += 2 * note->lane > chart->lanes - 1;
    }
    assert_near(left / (left + right), 0.5, 0.05);
}

TEST(hands_share_the_work_and_no_finger_is_rushed)
{
    glob_t charts = find_files("charts/*/*.json");
    for (char **path = charts.gl_pathv; *path; path++) {
        Chart chart;
        read_chart(*path, &chart);
        assert_kind_to_hands(&chart);
        chart_free(&chart);
    }
    globfree(&charts);
}

// Differences of samples stress the treble, where attacks are.
static double treble_energy(const Sound *sound, double from_ms)
{
    double energy = 1e-9;
    int64_t end = llround((from_ms + ATTACK_MS) * sound->hz / 1000);
    for (int64_t frame = llround(from_ms * sound->hz / 1000); frame < end; frame++)
        energy += pow(sound_sample(sound, frame, 0) - sound_sample(sound, frame - 1, 0), 2);
    return energy;
}

// The mean rise, in dB, of the music at the notes, were they moved by this much.
static double attack_at_notes(const Chart *chart, const Sound *sound, double shift_ms)
{
    double sum = 0;
    ARRAY_EACH (note, &chart->notes) {
        double ms = note->head.ms + shift_ms - chart->audio_offset_ms;
        sum += 10 * log10(treble_energy(sound, ms) / treble_energy(sound, ms - ATTACK_MS));
    }
    return sum / (double)chart->notes.count;
}

static void assert_on_attacks(const char *path, const Sound *sound)
{
    Chart chart;
    read_chart(path, &chart);
    double on_time = attack_at_notes(&chart, sound, 0);
    if (on_time < 3 || on_time < attack_at_notes(&chart, sound, -3) ||
        on_time < attack_at_notes(&chart, sound, 3))
        fail_test("%s is out of step: its music rises %.1f dB at the notes", path, on_time);
    chart_free(&chart);
}

static void assert_song_matches_its_charts(const char *path)
{
    Error err;
    Bytes file;
    Sound sound;
    assert_ok(file_read(path, 2 * MIB, &file, &err), &err);
    assert_ok(test_decode(file, 0, &sound, &err), &err);
    require(sound.frames >= 90 * (size_t)sound.hz);

    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *pattern = g_build_filename(folder, "*.json", NULL);
    glob_t charts = find_files(pattern);
    for (char **chart = charts.gl_pathv; *chart; chart++)
        assert_on_attacks(*chart, &sound);
    globfree(&charts);
    g_free(sound.samples);
    bytes_free(&file);
}

TEST(notes_fall_on_the_attacks_of_their_music)
{
    glob_t songs = find_files("charts/*/song.ogg");
    for (char **path = songs.gl_pathv; *path; path++)
        assert_song_matches_its_charts(*path);
    globfree(&songs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_finds_nothing_at_speeds_1_to_2_5),
        cmocka_unit_test(hands_share_the_work_and_no_finger_is_rushed),
        cmocka_unit_test(notes_fall_on_the_attacks_of_their_music),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
