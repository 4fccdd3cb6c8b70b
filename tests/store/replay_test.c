#include "store/replay.h"

#include <string.h>

#include "formats/formats.h"
#include "support/charts.h"
#include "support/disk.h"
#include "support/testing.h"

TEST(format_1_is_read)
{
    const char *path = "tests/data/store/replay-1.json";
    Chart chart;
    Run run;
    Play stored;
    Error err;
    assert_ok(formats_read_one("tests/data/store/chart.json", 0, &chart, &err), &err);
    assert_ok(replay_load_run(path, &chart, &run, &err), &err);
    assert_ok(replay_load_play(path, &stored, &err), &err);
    require(run.setup.rate == 1.25 && run.setup.lane_mod == LANES_MIRRORED && run.setup.motion_off);
    require(stored.practice);
    // Two perfects, a great and a miss: 910 of 1220 points.
    Play judged = play_of_run(&run, 0);
    assert_int_equal(judged.score, 745901);
    assert_int_equal(stored.score, judged.score);
    assert_memory_equal(stored.totals.counts, judged.totals.counts, sizeof stored.totals.counts);
    assert_string_equal(stored.title, "Sample 試験");
    play_free(&judged);
    play_free(&stored);
    run_free(&run);
    chart_free(&chart);
}

TEST(format_2_is_read)
{
    const char *path = "tests/data/store/replay-2.json";
    Chart chart;
    Run run;
    Play stored;
    Error err;
    assert_ok(formats_read_one("tests/data/store/chart.json", 0, &chart, &err), &err);
    assert_ok(replay_load_run(path, &chart, &run, &err), &err);
    assert_ok(replay_load_play(path, &stored, &err), &err);
    require(run.log.count == 2 && run.log.items[1].grade == GRADE_GOOD);
    JudgedPlay judged = play_judge(&run, 0);
    assert_int_equal(judged.whole.score, stored.score);
    require(stored.pauses == 2 && stored.lamp == LAMP_FAILED && judged.whole.failed_ms == 2000);
    play_free(&judged.whole);
    play_free(&stored);
    run_free(&run);
    chart_free(&chart);
}

static void a_saved_run_is_judged_the_same_again(void **folder)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autofree char *path = g_build_filename(*folder, "replay.json", NULL);
    for (int round = 0; round < 12; round++) {
        Chart chart;
        test_chart_random(&chart, random, 200);
        RunSetup setup = run_setup_default();
        setup.rate = g_rand_int_range(random, 10, 41) / 20.0;
        setup.lane_mod = (LaneMod)(round % LANE_MOD_COUNT);
        setup.shuffle_seed = g_rand_int(random);
        setup.from_ms = round % 2 ? g_rand_double_range(random, 0, 8000) : setup.from_ms;
        setup.to_ms = round % 4 > 1 ? g_rand_double_range(random, 8000, 16000) : setup.to_ms;
        setup.rules = (RuleSet)(round % RULE_SET_COUNT);
        setup.osu = (OsuOptions){round > 4, 6.5, OSU_EASY};
        setup.fixed_lanes = round > 6;
        setup.holds_as_taps = round % 5 == 0;
        setup.stopped = round % 7 == 3;
        setup.stopped_ms = 9000;
        KeyEvents pressed = {0}, recorded = {0};
        test_sloppy_events(&chart, random, &pressed);
        Run played, loaded;
        run_replay(&played, &chart, setup, &pressed);
        run_list_events(&played, &recorded);

        Play play = play_of_run(&played, 0);
        Error err;
        assert_ok(replay_save(path, &play, &recorded, &err), &err);
        assert_ok(replay_load_run(path, &chart, &loaded, &err), &err);
        assert_same_logs(&played, &loaded);
        play_free(&play);
        run_free(&played);
        run_free(&loaded);
        ARRAY_FREE(&pressed);
        ARRAY_FREE(&recorded);
        chart_free(&chart);
    }
}

TEST(bad_replays_are_refused_with_the_place)
{
    const char *cases[][2] = {
        {"{'format': 3, 'events': 5}", "format: 3 is from a newer Notefall"},
        {"{'format': 1, 'rules': 2, 'events': []}", "rules: it was played under rules version 2"},
        {"{'format': 1, 'hash': 'abc', 'events': []}", "hash: this replay is of another chart"},
        {"{'format': 1, 'rate': 0, 'events': []}", "rate: 0 is past the limit"},
        {"{'format': 1, 'from_ms': 1e300, 'events': []}", "from_ms: 1e+300 is past the limit"},
        {"{'format': 1, 'from_ms': 2, 'to_ms': 1, 'events': []}", "to_ms: must not come before"},
        {"{'format': 1, 'rule_set': 'iidx', 'events': []}", "rule_set: must be notefall, osu"},
        {"{'format': 1}", "events"},
        {"{'format': 1, 'events': [[0, 4, 1]]}", "events[0]: lane 4 does not exist"},
        {"{'format': 1, 'events': [[5, 0, 1], [4, 0, 0]]}", "events[1]: 4 ms comes after 5 ms"},
        {"{'format': 1, 'events': [[5, 0]]}", "events[0]: must be [song_ms, lane,"},
        {"{'format': 1, 'events': [[5, 0, 2]]}", "events[0][2]"},
        {"{'format': 1, 'events': [[1e300, 0, 1]]}", "events[0][0]: 1e+300 is past the limit"},
        {"{'format': 1,\n'events': [[5, 0, 1]", "line 2"},
    };
    Chart chart;
    test_chart_even(&chart, 4, 100);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdelimit(g_strdup(cases[i][0]), "'", '"');
        RunSetup setup;
        KeyEvents events;
        Error err;
        require(!replay_read(text, strlen(text), &chart, &setup, &events, &err));
        assert_contains(err.message, cases[i][1]);
        assert_null(events.items);
    }
    chart_free(&chart);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_1_is_read),
        cmocka_unit_test(format_2_is_read),
        FOLDER_TEST(a_saved_run_is_judged_the_same_again),
        cmocka_unit_test(bad_replays_are_refused_with_the_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
