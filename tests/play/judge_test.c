#include "support/charts.h"
#include "support/logs.h"
#include "support/testing.h"

#define assert_log(notes, rate, expected, ...)                                                     \
    assert_log_of(notes, setup_under("notefall", rate), expected, KEYS(__VA_ARGS__))

TEST(windows_include_their_edges)
{
    assert_log(ONE_TAP, 1, "perfect@1018", TAP(1018));
    assert_log(ONE_TAP, 1, "perfect@1018", TAP(1018.0004));
    assert_log(ONE_TAP, 1, "great@1018.001", TAP(1018.001));
    assert_log(ONE_TAP, 1, "good@924", TAP(924));
    assert_log(ONE_TAP, 1, "okay@1106", TAP(1106));
    assert_log(ONE_TAP, 1, "bad@1127", TAP(1127));
    assert_log(ONE_TAP, 1, "miss@1127", TAP(1127.001));
    assert_log(ONE_TAP, 1, "miss@836", TAP(836));
    assert_log(ONE_TAP, 1, "miss@1127", TAP(835.999));
    assert_log("{'ms': 1000.1, 'lane': 0}", 1.1, "bad@1139.8", TAP(1139.8));
    assert_log(ONE_TAP, 2, "perfect@1036", TAP(1036));
}

TEST(one_late_press_does_not_shift_the_rest)
{
    assert_log(ONE_TAP ", {'ms': 1100, 'lane': 0}, {'ms': 1200, 'lane': 0}", 1,
               "perfect@1095 miss@1127 perfect@1195", TAP(1095), TAP(1195));
    assert_log(ONE_TAP ", {'ms': 1100, 'lane': 0}", 1, "okay@1090 miss@1227", TAP(1090));
    assert_log(ONE_TAP ", {'ms': 1200, 'lane': 0}", 1, "okay@1100 miss@1327", TAP(1100));
}

TEST(a_hold_is_two_judgements)
{
    assert_log(ONE_HOLD, 1, "perfect@1000 perfect@2027", DOWN(1000), UP(2027));
    assert_log(ONE_HOLD, 1, "perfect@1000 bad@1809.5", DOWN(1000), UP(1809.5));
    assert_log(ONE_HOLD, 1, "perfect@1000 miss@1809", DOWN(1000), UP(1809), DOWN(1900), UP(2000));
    assert_log(ONE_HOLD, 1, "perfect@1000 bad@2190.5", DOWN(1000), UP(2190.5));
    assert_log(ONE_HOLD, 1, "perfect@1000 good@2190.5", DOWN(1000), DOWN(1500));
    assert_log(ONE_HOLD, 1, "miss@1127 miss@1127", DOWN(1500), UP(2000));
}

TEST(a_mine_goes_off_once_if_its_lane_is_down)
{
    const char *mine = "{'ms': 1000, 'lane': 0, 'kind': 'mine'}";
    const char *long_mine = "{'ms': 1000, 'lane': 0, 'kind': 'mine', 'tail': {'ms': 2000}}";
    assert_log(mine, 1, "mine@1000", TAP(1000));
    assert_log(mine, 1, "", DOWN(900), UP(1000), TAP(1000.001));
    assert_log(long_mine, 1, "mine@1500", TAP(1500), TAP(1700));
    assert_log(long_mine, 1, "mine@2000", DOWN(1200), UP(1200), TAP(2000));
}

TEST(the_log_is_ordered_by_time_then_lane)
{
    assert_log(ONE_TAP ", {'ms': 1127, 'lane': 1}", 1, "miss@1127 perfect@1127", {1127, 1, true});
    assert_log("{'ms': 1000, 'lane': 1}, {'ms': 1050, 'lane': 0}", 1, "perfect@1050 good@1050",
               {1050, 1, true}, DOWN(1050));
}

TEST(score_and_accuracy_are_floored_at_zero)
{
    const Rules *rules = &RULE_SETS[RULES_NOTEFALL];
    Totals totals = {0};
    assert_near(totals_accuracy(&totals), 1, 0);
    assert_int_equal(totals_score(&totals, rules, 0), 0);
    totals_add(&totals, rules, GRADE_GOOD, 0);
    assert_int_equal(totals_score(&totals, rules, 3), 218579);
    totals_add(&totals, rules, GRADE_MINE, 0);
    assert_int_equal(totals_score(&totals, rules, 3), 0);
    assert_near(totals_accuracy(&totals), 0, 0);
    assert_int_equal(totals_judged(&totals), 1);
    assert_int_equal(totals.combo, 0);
    assert_int_equal(totals.max_combo, 1);
}

TEST(a_key_stamped_before_the_frontier_is_moved_up_to_it)
{
    Chart chart;
    test_chart_parse(&chart, "{'format': 1, 'lanes': 1, 'notes': [" ONE_TAP "]}");
    Run run;
    run_start(&run, &chart, run_setup_default());
    run_advance(&run, 1030.7);
    run_advance(&run, 500);
    run_key(&run, DOWN(1000));
    run_advance(&run, 1031);
    require(run.log.count == 1);
    assert_near(run.log.items->error_ms, 30, 0);
    assert_near(run.keys[0].items->down_ms, 1030, 0);
    run_free(&run);
    chart_free(&chart);
}

TEST(every_note_is_judged_exactly_once_whoever_plays_it)
{
    for (guint32 seed = 0; seed < 60; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Chart chart;
        test_chart_random(&chart, random, 300);
        KeyEvents events = {0};
        test_sloppy_events(&chart, random, &events);
        Run run;
        RunSetup setup = {1,
                          4000,
                          15000,
                          seed % LANE_MOD_COUNT,
                          seed,
                          .rules = seed % RULE_SET_COUNT,
                          .holds_as_taps = seed % 5 == 0};
        run_replay(&run, &chart, setup, &events);
        require(run_is_complete(&run));
        Totals totals = run_totals_at(&run, INFINITY);
        assert_int_equal(totals_notes_judged(&totals), run.judgement_count);
        for (size_t i = 0; i < chart.notes.count; i++)
            assert_true(chart.notes.items[i].kind > NOTE_HOLD || run.outcomes[i].last > 0);
        for (const Judgement *at = run.log.items + 1; at < run.log.items + run.log.count; at++)
            assert_true(at[-1].ms < at->ms || (at[-1].ms == at->ms && at[-1].lane <= at->lane));
        run_free(&run);

        run_autoplay(&run, &chart, setup);
        totals = run_totals_at(&run, INFINITY);
        assert_int_equal(totals.max_combo, run.judgement_count);
        assert_int_equal(run_score(&run, &totals), 1000000);
        run_free(&run);
        ARRAY_FREE(&events);
        chart_free(&chart);
    }
}

TEST(a_seed_always_gives_the_same_shuffle)
{
    Chart chart;
    test_chart_parse(&chart, "{'format': 1, 'lanes': 7, 'notes': []}");
    Run run;
    run_start(&run, &chart, (RunSetup){.rate = 1, .lane_mod = LANES_SHUFFLED, .shuffle_seed = 42});
    // Stored replays depend on it.
    const uint8_t expected[] = {4, 0, 5, 6, 1, 3, 2};
    assert_memory_equal(run.played_lane, expected, sizeof expected);
    run_free(&run);
    chart_free(&chart);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(windows_include_their_edges),
        cmocka_unit_test(one_late_press_does_not_shift_the_rest),
        cmocka_unit_test(a_hold_is_two_judgements),
        cmocka_unit_test(a_mine_goes_off_once_if_its_lane_is_down),
        cmocka_unit_test(the_log_is_ordered_by_time_then_lane),
        cmocka_unit_test(score_and_accuracy_are_floored_at_zero),
        cmocka_unit_test(a_key_stamped_before_the_frontier_is_moved_up_to_it),
        cmocka_unit_test(every_note_is_judged_exactly_once_whoever_plays_it),
        cmocka_unit_test(a_seed_always_gives_the_same_shuffle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
