// The rule sets of other games, and life and lamps.
#include "support/charts.h"
#include "support/logs.h"
#include "support/testing.h"

#define assert_log(rules, notes, expected, ...)                                                    \
    assert_log_of(notes, setup_under(rules, 1), expected, KEYS(__VA_ARGS__))

#define TWO_TAPS ONE_TAP ", {'ms': 1100, 'lane': 0}"
#define ONE_MINE "{'ms': 1000, 'lane': 0, 'kind': 'mine'}"

// At OD 8 the windows are 16, 40, 73, 103, 127 and 164.
TEST(osu_has_whole_windows_and_no_late_50)
{
    assert_log("osu", ONE_TAP, "perfect@1016.499", TAP(1016.499));
    assert_log("osu", ONE_TAP, "great@1016.5", TAP(1016.5));
    assert_log("osu", ONE_TAP, "okay@1102.499", TAP(1102.499));
    assert_log("osu", ONE_TAP, "miss@1103", TAP(1103));
    assert_log("osu", ONE_TAP, "bad@873", TAP(873));
    assert_log("osu", ONE_TAP, "miss@836", TAP(836));
    assert_log("osu", ONE_TAP, "miss@1103", TAP(835));
    assert_log("osu:8.5", ONE_TAP, "good@1039", TAP(1039));
    assert_log("osu", ONE_MINE, "", TAP(1000));
    assert_log_of(ONE_TAP, setup_under("osu:8.5", 1.5), "great@1057", KEYS(TAP(1057)));

    RunSetup setup = setup_under("osu", 1);
    setup.osu.mods = OSU_HARD_ROCK;
    assert_log_of(ONE_TAP, setup, "great@1012", KEYS(TAP(1012)));
    setup.osu.mods = OSU_EASY;
    assert_log_of(ONE_TAP, setup, "great@1056", KEYS(TAP(1056)));
}

TEST(osu_takes_notes_in_order_and_none_before_the_last_ones_time)
{
    assert_log("osu", TWO_TAPS, "okay@1100 miss@1203", TAP(1100));
    assert_log("osu", TWO_TAPS, "great@980 okay@1000", TAP(980), TAP(990), TAP(1000));
}

TEST(an_osu_hold_is_one_judgement)
{
    assert_log("osu", ONE_HOLD, "(great@1019) perfect@2019", DOWN(1019), UP(2019));
    assert_log("osu", ONE_HOLD, "(great@1019) great@2020", DOWN(1019), UP(2020));
    assert_log("osu", ONE_HOLD, "(good@1044) great@2044", DOWN(1044), UP(2044));
    assert_log("osu", ONE_HOLD, "(good@1045) good@2000", DOWN(1045), UP(2000));
    assert_log("osu", ONE_HOLD, "(perfect@1000) good@2127.499", DOWN(1000));
    assert_log("osu", ONE_HOLD, "(bad@880) bad@2000", DOWN(880), UP(2000));
    assert_log("osu", ONE_HOLD, "(perfect@1000) (miss@1872) miss@2103", DOWN(1000), UP(1872));
    assert_log("osu", ONE_HOLD, "(miss@1103) bad@2000", DOWN(1500), UP(2000));
    assert_log("osu", ONE_HOLD ", {'ms': 2100, 'lane': 0}", "(miss@1103) miss@1936 miss@2103",
               DOWN(1936));
    assert_log("osu", ONE_HOLD ", {'ms': 2010, 'lane': 0}",
               "(perfect@1000) (miss@1860) miss@1860 miss@2103", DOWN(1000), UP(1860), DOWN(1860));
}

static NoteState state_at(const Judged *judged, double ms)
{
    Motion motion;
    motion_build(&motion, &judged->chart);
    FrameNote note;
    frame_note_at(&note, &judged->run, &motion, 0, frame_time_at(ms, 1));
    motion_free(&motion);
    return note.state;
}

TEST(a_broken_osu_hold_is_drawn_as_dropped_until_it_is_taken_again)
{
    Judged judged;
    judged_make(&judged, ONE_HOLD, setup_under("osu", 1),
                KEYS(DOWN(1000), UP(1200), DOWN(1300), UP(1400), DOWN(1500), UP(2000)));
    const NoteState states[] = {STATE_HOLDING, STATE_MISSED, STATE_HOLDING, STATE_MISSED,
                                STATE_HOLDING};
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++)
        assert_int_equal(state_at(&judged, 1100 + 100 * (double)i), states[i]);
    assert_int_equal(state_at(&judged, 2000), STATE_HIT);
    assert_int_equal(run_totals_at(&judged.run, 2000).counts[GRADE_BAD], 1);
    judged_free(&judged);
}

TEST(osus_score_has_a_bonus_that_slips_cost)
{
    Judged judged;
    judged_make(&judged, TWO_TAPS, setup_under("osu", 1), KEYS(TAP(1050), TAP(1100)));
    // (200 + 16 √92 + 320 + 32 √94) / 1280
    assert_int_equal(run_score(&judged.run, &judged.run.player_totals), 768530);
    judged.run.setup.osu.mods = OSU_NO_FAIL;
    run_change(&judged.run, judged.run.setup);
    assert_int_equal(run_score(&judged.run, &judged.run.player_totals), 384265);
    judged_free(&judged);
}

TEST(quaver_takes_the_earliest_note_and_is_kind_to_releases)
{
    assert_log("quaver", TWO_TAPS, "okay@1100 miss@1227", TAP(1100));
    assert_log("quaver", ONE_HOLD, "perfect@1000 okay@1809.5", DOWN(1000), UP(1809.5));
    assert_log("quaver", ONE_HOLD, "perfect@1000 okay@2190.5", DOWN(1000));
    assert_log("quaver", ONE_MINE, "", DOWN(900), UP(982), TAP(1018.001));
    assert_log("quaver", ONE_MINE, "mine@1018", TAP(1018));
    Totals totals = assert_log("quaver", ONE_MINE ", {'ms': 1500, 'lane': 0}",
                               "mine@982 great@1520", DOWN(900), UP(983), TAP(1520));
    assert_int_equal(totals.counts[GRADE_MISS], 1);
    assert_near(totals_accuracy(&totals), (98.25 - 50) / 200, 1e-12);
    assert_int_equal(totals_score(&totals, &RULE_SETS[RULES_QUAVER], 1), 241250);
    assert_near(totals_life(&totals), 94.4, 1e-12);
}

TEST(etterna_takes_the_nearest_note_and_scores_by_the_error)
{
    assert_log("etterna", TWO_TAPS, "good@1051 miss@1180", TAP(1051));
    assert_log("etterna", TWO_TAPS, "good@1050 miss@1280", TAP(1050));
    assert_log("etterna", ONE_TAP, "miss@1180", TAP(819.999));
    assert_near(assert_log("etterna", ONE_TAP, "perfect@995", TAP(995)).points, 2, 0);
    assert_near(assert_log("etterna", ONE_TAP, "great@1042.3", TAP(1042.3)).points, 1.6854016,
                1e-6);
    Totals totals = assert_log("etterna", ONE_TAP, "okay@1122.5", TAP(1122.5));
    assert_near(totals_accuracy(&totals), -1.375, 1e-12);
    assert_int_equal(totals_score(&totals, &RULE_SETS[RULES_ETTERNA], 1), 0);
    assert_int_equal(totals_lamp(&totals), LAMP_CLEAR);
    assert_near(assert_log("etterna", ONE_MINE, "mine@1000", TAP(1000)).points, -7, 0);
}

TEST(an_etterna_hold_survives_a_quarter_second_up)
{
    assert_log("etterna", ONE_HOLD, "perfect@1000 (perfect@1750)", DOWN(1000), UP(1750));
    assert_log("etterna", ONE_HOLD, "perfect@1000 (miss@1999)", DOWN(1000), UP(1749));
    assert_log("etterna", ONE_HOLD, "perfect@1000 (perfect@2000)", DOWN(1000), UP(1200),
               DOWN(1450));
    assert_log("etterna", ONE_HOLD, "okay@900 (perfect@2000)", TAP(900), DOWN(1250));
    Totals dropped = assert_log("etterna", ONE_HOLD, "perfect@1000 (miss@1450)", DOWN(1000),
                                UP(1200), DOWN(1451));
    assert_near(dropped.points, -2.5, 0);
    assert_near(assert_log("etterna", ONE_HOLD, "miss@1180 (miss@1180)", TAP(0)).points, -10, 0);
}

TEST(ranks_are_each_games_own)
{
    assert_string_equal(rules_rank(RULES_NOTEFALL, 0.95), "S");
    assert_string_equal(rules_rank(RULES_OSU, 0.95), "A");
    assert_string_equal(rules_rank(RULES_OSU, 0.9999), "S");
    assert_string_equal(rules_rank(RULES_QUAVER, 1), "X");
    assert_string_equal(rules_rank(RULES_ETTERNA, 0.93), "AA");
    assert_string_equal(rules_rank(RULES_ETTERNA, -2), "D");
}

TEST(a_play_fails_where_life_first_runs_out)
{
    Chart chart;
    test_chart_even(&chart, 40, 500);
    RunSetup setup = run_setup_default();
    setup.holds_as_taps = true;
    Run run;
    // Note 30 is hit, long after the seventeenth miss.
    run_replay(&run, &chart, setup, KEYS({16000, 2, true}));
    assert_near(run.failed_ms, 1000 + 16 * 500 + 127, 0);
    Totals before = run_totals_at(&run, run.failed_ms - 1), after = run_totals_at(&run, 16000);
    assert_near(totals_life(&before), 4, 0);
    assert_near(totals_life(&after), 0.5, 0);
    assert_int_equal(run_lamp(&run), LAMP_FAILED);
    run_free(&run);
    chart_free(&chart);
}

TEST(counts_alone_tell_some_lamps)
{
    assert_int_equal(totals_certain_lamp(&(Totals){.counts = {5, 5}}), LAMP_PERFECT);
    assert_int_equal(totals_certain_lamp(&(Totals){.counts = {5, 0, 0, 0, 1}}), LAMP_FULL_COMBO);
    assert_int_equal(totals_certain_lamp(&(Totals){.counts = {5, [GRADE_MINE] = 1}}), LAMP_CLEAR);
    assert_int_equal(totals_certain_lamp(&(Totals){.counts = {5, [GRADE_MISS] = 17}}), LAMP_NONE);
    assert_int_equal(totals_certain_lamp(&(Totals){.counts = {4, [GRADE_MISS] = 17}}), LAMP_FAILED);
}

TEST(a_live_press_knows_its_note_before_it_is_judged)
{
    Chart chart;
    test_chart_parse(&chart, "{'format': 1, 'lanes': 1, 'notes': [" TWO_TAPS "]}");
    Run run;
    run_start(&run, &chart, run_setup_default());
    run_key(&run, DOWN(850));
    assert_int_equal(run_note_pressed(&run, 0), NO_NOTE);
    run_key(&run, UP(860));
    run_advance(&run, 1000);
    run_key(&run, DOWN(1010));
    assert_int_equal(run_note_pressed(&run, 0), 1);
    run_advance(&run, 1011);
    assert_int_equal(run.keys[0].items[1].note, 1);
    run_free(&run);
    chart_free(&chart);
}

static void assert_frame_is_a_scan(const Run *run, const Motion *motion, double ms)
{
    Frame frame = {0};
    frame_build(&frame, run, motion, frame_time_at(ms, 3));
    size_t visible = 0;
    for (uint32_t i = 0; i < run->chart->notes.count; i++)
        visible += frame_note_at(&(FrameNote){0}, run, motion, i, frame.time);
    assert_int_equal(frame.notes.count, visible);
    frame_free(&frame);
}

TEST(under_each_set_a_play_at_any_frame_rate_is_its_replay)
{
    for (guint32 seed = 0; seed < 48; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Chart chart;
        test_chart_random(&chart, random, 150);
        Motion motion;
        motion_build(&motion, &chart);
        KeyEvents events = {0};
        test_sloppy_events(&chart, random, &events);
        RunSetup setup = setup_under(RULE_SET_NAMES[seed % RULE_SET_COUNT], 0.5 + seed % 7 * 0.25);
        setup.osu = (OsuOptions){true, seed % 11, seed % 3 ? 0 : OSU_EASY};
        setup.holds_as_taps = seed % 5 == 0;
        Run whole, live;
        run_replay(&whole, &chart, setup, &events);
        run_start(&live, &chart, setup);
        Frame seen = {0}, sought = {0};
        for (size_t next = 0; live.frontier_ms < 32000;) {
            double ms = fmax(live.frontier_ms, -2000) + g_rand_int_range(random, 1, 250);
            for (; next < events.count && events.items[next].ms < ms; next++)
                run_key(&live, events.items[next]);
            run_advance(&live, ms);
            frame_build(&seen, &live, &motion, frame_time_at(ms - 0.01, 2));
            frame_build(&sought, &whole, &motion, seen.time);
            assert_same_frames(&seen, &sought);
            assert_frame_is_a_scan(&whole, &motion, ms);
        }
        assert_same_logs(&live, &whole);
        frame_free(&seen);
        frame_free(&sought);
        run_free(&live);
        run_free(&whole);
        ARRAY_FREE(&events);
        motion_free(&motion);
        chart_free(&chart);
    }
}

TEST(lane_mods_can_leave_a_turntable_in_place)
{
    uint8_t lanes[4];
    run_setup_map_lanes(&(RunSetup){.lane_mod = LANES_MIRRORED, .fixed_lanes = 1}, 4, lanes);
    assert_memory_equal(lanes, ((uint8_t[]){0, 3, 2, 1}), sizeof lanes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(osu_has_whole_windows_and_no_late_50),
        cmocka_unit_test(osu_takes_notes_in_order_and_none_before_the_last_ones_time),
        cmocka_unit_test(an_osu_hold_is_one_judgement),
        cmocka_unit_test(a_broken_osu_hold_is_drawn_as_dropped_until_it_is_taken_again),
        cmocka_unit_test(osus_score_has_a_bonus_that_slips_cost),
        cmocka_unit_test(quaver_takes_the_earliest_note_and_is_kind_to_releases),
        cmocka_unit_test(etterna_takes_the_nearest_note_and_scores_by_the_error),
        cmocka_unit_test(an_etterna_hold_survives_a_quarter_second_up),
        cmocka_unit_test(ranks_are_each_games_own),
        cmocka_unit_test(a_play_fails_where_life_first_runs_out),
        cmocka_unit_test(counts_alone_tell_some_lamps),
        cmocka_unit_test(a_live_press_knows_its_note_before_it_is_judged),
        cmocka_unit_test(under_each_set_a_play_at_any_frame_rate_is_its_replay),
        cmocka_unit_test(lane_mods_can_leave_a_turntable_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
