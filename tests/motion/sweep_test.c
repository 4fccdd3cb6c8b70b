// sweep_test.c: hold bodies that cover all the tape between their ends.
#include "chart/sweep.h"
#include "support/charts.h"
#include "support/testing.h"

static void parse_hold(Chart *chart, const char *speeds, const char *keys)
{
    g_autofree char *text = g_strdup_printf(
        "{'format': 1, 'lanes': 1, 'templates': [{}], 'scrolls': [{'speeds': [%s]}],"
        "'notes': [{'ms': 2000, 'lane': 0, 'tail': {'ms': 4000}%s}]}",
        speeds, keys);
    test_chart_parse(chart, text);
    chart->swept_holds = true;
}

// Under autoplay, at speed 1. A body that is not on screen is RANGE_EMPTY.
static Range body_at(const char *speeds, const char *keys, double ms)
{
    Chart chart;
    parse_hold(&chart, speeds, keys);
    Motion motion;
    motion_build(&motion, &chart);
    Run run;
    run_autoplay(&run, &chart, run_setup_default());
    Frame frame = {0};
    frame_build(&frame, &run, &motion, frame_time_at(ms, 1));
    Range body = frame.notes.count > 0 ? frame.notes.items->body : RANGE_EMPTY;
    frame_free(&frame);
    run_free(&run);
    motion_free(&motion);
    chart_free(&chart);
    return body;
}

#define assert_body(body, from, to)                                                                \
    (assert_near((body).low, from, 1e-12), assert_near((body).high, to, 1e-12))

#define TURN "{'ms': 3000, 'speed': -1}"

TEST(a_body_reaches_as_far_as_its_tape_goes)
{
    assert_body(body_at(TURN, "", 1500), 0.5, 1.5);
    assert_body(body_at(TURN, "", 2500), -0.5, 0.5);
    assert_body(body_at(TURN, "", 3500), -0.5, 0);
    assert_body(body_at(TURN, "", 4100), 0, 0);
}

TEST(both_sides_of_a_jump_count)
{
    assert_body(body_at("{'ms': 3000, 'jump': -1500}", "", 1500), 0, 1.5);
}

TEST(a_body_is_seen_while_both_its_ends_are_off_screen)
{
    const char *dip = "{'ms': 2000, 'speed': -1}, {'ms': 3000, 'speed': 1}";
    assert_body(body_at(dip, "", 0), 1, 2);
    assert_true(body_at(dip, "", -200).low == INFINITY);
}

TEST(a_note_with_motion_of_its_own_joins_its_ends)
{
    assert_body(body_at(TURN, ", 'scroll': 0, 'template': 0", 1500), 0.5, 0.5);
    assert_body(body_at(TURN, ", 'drift': [{'ms': 0, 'shift_ms': 0}]", 1500), 0.5, 0.5);
    assert_body(body_at(TURN, ", 'nudge': 100", 1500), 0.5, 0.6);
}

TEST(only_a_turn_within_a_body_needs_the_newer_format)
{
    const struct {
        const char *speeds;
        bool differs;
    } cases[] = {
        {TURN, true},
        {"{'ms': 4000, 'jump': -1}", true},
        {"{'ms': 2000, 'jump': -1}", false},
        {"{'ms': 2000, 'speed': -1}, {'ms': 4000, 'speed': 1}", false},
        {"{'ms': 3000, 'speed': 0, 'jump': 50}", false},
        {"{'ms': 3000, 'speed': -1}, {'ms': 3000, 'speed': 2}", false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Chart chart;
        parse_hold(&chart, cases[i].speeds, "");
        if (sweep_changes_a_body(&chart) != cases[i].differs)
            fail_test("wrong for %s", cases[i].speeds);
        chart_free(&chart);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_reaches_as_far_as_its_tape_goes),
        cmocka_unit_test(both_sides_of_a_jump_count),
        cmocka_unit_test(a_body_is_seen_while_both_its_ends_are_off_screen),
        cmocka_unit_test(a_note_with_motion_of_its_own_joins_its_ends),
        cmocka_unit_test(only_a_turn_within_a_body_needs_the_newer_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
