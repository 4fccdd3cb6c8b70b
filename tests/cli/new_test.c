// new_test.c: the command that starts a chart.
#include "formats/formats.h"
#include "support/disk.h"
#include "support/sounds.h"
#include "support/testing.h"

static char *write_song(const char *folder, double length_ms)
{
    char *path = g_build_filename(folder, "my \"best\" 歌.wav", NULL);
    Sound silence = test_silence(8000, length_ms);
    test_write_sound(&silence, path);
    g_free(silence.samples);
    return path;
}

// Frees the outcome, whose output is the chart's path.
static Chart clean_chart_from(Outcome made)
{
    assert_int_equal(made.status, 0);
    Outcome checked = run_notefall("check", g_strchomp(made.out));
    assert_contains(checked.out, ": ok\n");
    Chart chart;
    Error err;
    assert_ok(formats_read_one(made.out, 0, &chart, &err), &err);
    outcome_free(&checked);
    outcome_free(&made);
    return chart;
}

static void assert_refused(Outcome outcome, int status, const char *message)
{
    assert_int_equal(outcome.status, status);
    assert_contains(outcome.err, message);
    outcome_free(&outcome);
}

static void writes_a_clean_chart_beside_the_audio(void **state)
{
    g_autofree char *song = write_song(*state, 10000);
    Chart chart = clean_chart_from(
        run_notefall("new", song, "--bpm", "150", "--first-beat", "30", "--lanes", "7"));
    assert_true(disk_exists(*state, "my \"best\" 歌.json"));
    assert_string_equal(chart.title, "my \"best\" 歌");
    assert_int_equal(chart.lanes, 7);
    assert_int_equal(chart.notes.count, 8);
    assert_near(chart.first_ms, 30 + 4 * 400, 1e-6);
    chart_free(&chart);
}

static void its_notes_stay_within_a_short_song(void **state)
{
    g_autofree char *song = write_song(*state, 2700);
    Chart chart = clean_chart_from(run_notefall("new", song, "--bpm", "120"));
    assert_int_equal(chart.notes.count, 2);
    chart_free(&chart);
}

static void with_no_tempo_given_it_listens(void **state)
{
    g_autofree char *song = g_build_filename(*state, "clicks.wav", NULL);
    Sound clicks = test_silence(44100, 21000);
    for (size_t beat = 0; beat < 50; beat++)
        test_add_burst(&clicks, 44100 * (700 + 400 * beat) / 1000);
    test_write_sound(&clicks, song);
    g_free(clicks.samples);
    Outcome made = run_notefall("new", song);
    assert_contains(made.err, "clicks.wav: 150 BPM, with the first beat at ");
    assert_contains(made.err, ": sure");
    Chart chart = clean_chart_from(made);
    assert_near(chart.tempo.points.items->bpm, 150, 0);
    assert_near(chart.tempo.first_beat_ms, 700, 10);
    chart_free(&chart);
}

static void a_second_chart_needs_its_own_name(void **state)
{
    g_autofree char *song = write_song(*state, 1000);
    disk_write(*state, "my \"best\" 歌.json", "mine");
    assert_refused(run_notefall("new", song, "--bpm", "120"), 1, "exists already");
    g_autofree char *kept = disk_text(*state, "my \"best\" 歌.json");
    assert_string_equal(kept, "mine");

    Chart chart =
        clean_chart_from(run_notefall("new", song, "--bpm", "120", "--difficulty", "4K/Very Hard"));
    assert_true(disk_exists(*state, "my \"best\" 歌-4k-very-hard.json"));
    chart_free(&chart);
}

static void bad_input_writes_nothing(void **state)
{
    g_autofree char *song = test_write_file(*state, "song.ogg", "words");
    assert_refused(run_notefall("new", song), 1, "song.ogg: is not audio");
    assert_refused(run_notefall("new", song, "--bpm", "0"), 2, "--bpm");
    assert_refused(run_notefall("new", song, "--bpm", "120"), 1, "song.ogg: is not audio");
    assert_false(disk_exists(*state, "song.json"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(writes_a_clean_chart_beside_the_audio),
        FOLDER_TEST(its_notes_stay_within_a_short_song),
        FOLDER_TEST(with_no_tempo_given_it_listens),
        FOLDER_TEST(a_second_chart_needs_its_own_name),
        FOLDER_TEST(bad_input_writes_nothing),
    };
    return cmocka_run_group_tests_name("new", tests, NULL, NULL);
}
