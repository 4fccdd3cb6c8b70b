#include <math.h>

#include "support/charts.h"
#include "support/testing.h"

TEST(a_synced_phrase_is_rigid_on_every_axis)
{
    Chart chart;
    Motion motion;
    test_chart_parse(&chart,
                     "{'format': 1, 'lanes': 2, 'templates': [{'x': [[0, 1], [900, -4]],"
                     "'z': {'value': [[0, 0], [500, 2], [1500, -1]]}, 'pitch': [[0, 0], [800, 90]],"
                     "'yaw': [[0, 50], [700, -50]], 'roll': {'value': [[0, 0], [1200, 360]]}}],"
                     "'notes': [{'ms': 2000, 'lane': 0, 'template': 0, 'sync': {'ms': 2300}},"
                     "{'ms': 2300, 'lane': 1, 'template': 0, 'sync': {'ms': 2300}}]}");
    motion_build(&motion, &chart);
    // When the first is hit it is unturned, so the second's pose then is the gap between them.
    Pose gap = motion_displacement(&motion, 1, END_HEAD, 2000);
    for (int ms = 0; ms <= 2000; ms += 70) {
        Pose first = motion_displacement(&motion, 0, END_HEAD, ms);
        Pose second = motion_displacement(&motion, 1, END_HEAD, ms);
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            require(axis == AXIS_Y || gap.axis[axis] != 0);
            assert_near(second.axis[axis] - first.axis[axis], gap.axis[axis], 1e-9);
        }
    }
    motion_free(&motion);
    chart_free(&chart);
}

static void assert_finite(Pose pose)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        require(isfinite(pose.axis[axis]));
}

TEST(channels_at_the_limits_stay_finite)
{
    Chart chart;
    Motion motion;
    test_chart_parse(&chart,
                     "{'format': 1, 'lanes': 1, 'camera': {'x': {'velocity': 1e15, 'start': -1e15},"
                     "'z': {'keys': [{'ms': 0, 'value': -1e15}, {'ms': 1e-300, 'value': 1e15}]},"
                     "'yaw': {'value': [[0, 1e15], [1e-300, -1e15]]}},"
                     "'templates': [{'x': 1e15, 'pitch': [[0, 1e15], [1e-300, -1e15]]}],"
                     "'notes': [{'ms': 1e-300, 'lane': 0, 'template': 0}]}");
    motion_build(&motion, &chart);
    const double times_ms[] = {-86400000, 0, 5e-301, 1e-300, 86400000};
    for (size_t i = 0; i < G_N_ELEMENTS(times_ms); i++) {
        assert_finite(stage_pose(motion.stage.camera, times_ms[i]));
        assert_finite(motion_displacement(&motion, 0, END_HEAD, times_ms[i]));
    }
    motion_free(&motion);
    chart_free(&chart);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_synced_phrase_is_rigid_on_every_axis),
        cmocka_unit_test(channels_at_the_limits_stay_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
