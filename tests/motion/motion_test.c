#include "support/charts.h"
#include "support/testing.h"

static double position(const char *members, uint32_t note, End end, double ms, double scale)
{
    g_autofree char *json = g_strconcat("{'format': 1, 'lanes': 4, ", members, "}", NULL);
    Chart chart;
    test_chart_parse(&chart, json);
    Motion motion;
    motion_build(&motion, &chart);
    double pos = motion_position(&motion, note, end, ms, scale);
    motion_free(&motion);
    chart_free(&chart);
    return pos;
}

#define assert_head(members, ms, scale, expected)                                                  \
    assert_near(position(members, 0, END_HEAD, ms, scale), expected, 1e-12)

TEST(a_plain_note_crosses_the_track_in_a_second)
{
    assert_head("'notes': [{'ms': 3000, 'lane': 0}]", 2000, 1, 1);
    assert_head("'notes': [{'ms': 3000, 'lane': 0}]", 2500, 2, 1);
    assert_head("'notes': [{'ms': 3000, 'lane': 0}]", 3100, 1, -0.1);
}

TEST(a_tape_stops_reverses_and_jumps)
{
    const char *chart =
        "'scrolls': [{'speeds': [{'ms': 2000, 'speed': -1}, {'ms': 1000, 'speed': 0},"
        "{'ms': 2500, 'speed': 2}, {'ms': 2750, 'jump': 100}]}],"
        "'notes': [{'ms': 3000, 'lane': 0}]";
    assert_head(chart, 1200, 1, 0.6);
    assert_head(chart, 1900, 1, 0.6);
    assert_head(chart, 2500, 1, 1.1);
    assert_head(chart, 2749, 1, 0.602);
    assert_head(chart, 2750, 1, 0.5);
}

TEST(zoom_is_one_before_its_first_keyframe)
{
    const char *chart = "'scrolls': [{'zooms': [{'ms': 0, 'zoom': 2, 'ease': 'in'},"
                        "{'ms': 1000, 'zoom': 6}, {'ms': 1000, 'zoom': -1}]}],"
                        "'notes': [{'ms': 2000, 'lane': 0}]";
    assert_head(chart, -1000, 1, 3);
    assert_head(chart, 500, 1, 4.5);
    assert_head(chart, 1000, 1, -1);
}

TEST(a_template_integrates_exactly)
{
    // By symmetry, the area under this brake is 500 ms times the mean of 0.5 and 3.
    const char *brake = "'templates': [{'speed': [[[0,0.5], [200,0.5], [300,3], [500,3]]]}],"
                        "'notes': [{'ms': 1000, 'lane': 0, 'template': 0}]";
    assert_head(brake, 500, 1, 0.875);
    assert_head(brake, 400, 2, 2.35);
    assert_head(brake, 1100, 1, -0.05);
    assert_head("'templates': [{'type': 'absolute', 'speed': [[0,0], [100,0], [100,1000],"
                "[100.5,1000], [100.5,0]]}], 'notes': [{'ms': 1000, 'lane': 0, 'template': 0}]",
                0, 7, 0.5);
}

TEST(synced_notes_and_their_tails_move_as_one_body)
{
    const char *chart =
        "'templates': [{'speed': [[0,0], [300,4], [900,-1]]}], 'notes': ["
        "{'ms': 1000, 'lane': 0, 'template': 0, 'sync': {'ms': 1600}},"
        "{'ms': 1200, 'lane': 1, 'template': 0, 'sync': {'ms': 1600}, 'tail': {'ms': 1500}}]";
    double gap = position(chart, 1, END_TAIL, 0, 1) - position(chart, 0, END_HEAD, 0, 1);
    assert_true(gap > 1);
    for (int ms = 100; ms < 2000; ms += 170)
        assert_near(position(chart, 1, END_TAIL, ms, 1) - position(chart, 0, END_HEAD, ms, 1), gap,
                    1e-12);
    assert_head(chart, 1000, 1, 0);
    assert_near(position(chart, 1, END_TAIL, 1500, 1), 0, 1e-12);
}

TEST(drift_and_nudge_move_a_note_along_its_tape)
{
    assert_head("'scrolls': [{'initial_speed': 2}], 'notes': [{'ms': 1000, 'lane': 0, 'nudge': 30,"
                "'drift': [{'ms': 0, 'shift_ms': 400}, {'ms': 1000, 'shift_ms': 0}]}]",
                500, 1, 1.43);
}

TEST(integrals_agree_with_sums_and_stay_within_their_bounds)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    size_t checked = 0;
    while (checked < 60) {
        Chart chart;
        test_chart_random(&chart, random, 0);
        ARRAY_EACH (template, &chart.templates) {
            ExactCurve curve;
            exact_curve_build(&curve, &template->speed);
            Range x = range_between(g_rand_double_range(random, -100, 1500),
                                    g_rand_double_range(random, -100, 1500));
            Range bounds = exact_curve_integral_range(&curve, x), reached = RANGE_EMPTY;
            const int steps = 8000;
            double step = (x.high - x.low) / steps, sum = exact_curve_integral(&curve, x.low);
            for (int i = 0; i < steps; i++) {
                reached = range_join(reached, range_of(sum));
                sum += step * exact_curve_value(&curve, x.low + (i + 0.5) * step);
            }
            assert_near(sum, exact_curve_integral(&curve, x.high), 1);
            assert_near(bounds.low, reached.low, 1.5);
            assert_near(bounds.high, reached.high, 1.5);
            exact_curve_free(&curve);
            checked++;
        }
        chart_free(&chart);
    }
}

TEST(other_axes_are_zero_at_the_hit_and_the_stage_rests_before_zero)
{
    Chart chart;
    test_chart_parse(&chart,
                     "{'format': 1, 'lanes': 2, 'camera': {'roll': {'velocity': 90, 'start': 5}},"
                     "'templates': [{'x': 2, 'yaw': {'value': [[0,10], [1000,50]]}}],"
                     "'notes': [{'ms': 1000, 'lane': 0, 'template': 0, 'offset_ms': 250}]}");
    Motion motion;
    motion_build(&motion, &chart);
    Pose before = motion_displacement(&motion, 0, END_HEAD, 500);
    assert_near(before.axis[AXIS_X], 1, 1e-12);
    assert_near(before.axis[AXIS_YAW], 20, 1e-12);
    assert_near(motion_displacement(&motion, 0, END_HEAD, 1000).axis[AXIS_YAW], 0, 0);
    assert_near(stage_pose(motion.stage.camera, -3000).axis[AXIS_ROLL], 5, 0);
    assert_near(stage_pose(motion.stage.camera, 500).axis[AXIS_ROLL], 50, 1e-12);
    motion_free(&motion);

    motion_build_still(&motion, &chart);
    assert_null(motion.stage.camera);
    assert_null(motion_axes(&motion, 0, END_HEAD));
    motion_free(&motion);
    chart_free(&chart);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_note_crosses_the_track_in_a_second),
        cmocka_unit_test(a_tape_stops_reverses_and_jumps),
        cmocka_unit_test(zoom_is_one_before_its_first_keyframe),
        cmocka_unit_test(a_template_integrates_exactly),
        cmocka_unit_test(synced_notes_and_their_tails_move_as_one_body),
        cmocka_unit_test(drift_and_nudge_move_a_note_along_its_tape),
        cmocka_unit_test(integrals_agree_with_sums_and_stay_within_their_bounds),
        cmocka_unit_test(other_axes_are_zero_at_the_hit_and_the_stage_rests_before_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
