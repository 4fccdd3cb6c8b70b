#include "play/stakes.h"

#include "support/charts.h"
#include "support/logs.h"
#include "support/testing.h"

// Forty taps, half a second apart from 1000 ms on, of which only the first is hit. Returns when the
// play was stopped, which must not depend on the frame rate.
static double stop_ms(Stakes stakes, double chart_target, double from_ms, Ending expected)
{
    Chart chart;
    test_chart_even(&chart, 40, 500);
    RunSetup setup = run_setup_default();
    setup.holds_as_taps = true;
    setup.from_ms = from_ms;
    const int frames_ms[] = {4, 3000};
    double stops_ms[2];
    for (int i = 0; i < 2; i++) {
        Run run;
        run_start(&run, &chart, setup);
        run_key(&run, DOWN(1000));
        Ending ending = ENDS_NEVER;
        for (int ms = 0; ms < 25000 && ending == ENDS_NEVER; ms += frames_ms[i]) {
            run_advance(&run, ms);
            ending = stakes_apply(&stakes, chart_target, &run);
        }
        assert_int_equal(ending, expected);
        run_advance(&run, INFINITY);
        require(run_is_complete(&run));
        require(ending == ENDS_NEVER || run_lamp(&run) == LAMP_FAILED);
        stops_ms[i] = ARRAY_LAST(&run.log).ms;
        run_free(&run);
    }
    chart_free(&chart);
    assert_near(stops_ms[0], stops_ms[1], 0);
    return stops_ms[0];
}

static double miss_ms(int count)
{
    return 1000 + 500 * count + 127;
}

TEST(each_ending_stops_a_play_at_the_entry_that_loses_it)
{
    assert_near(stop_ms((Stakes){ENDS_NEVER, .target = 1}, 0, -INFINITY, ENDS_NEVER), miss_ms(39),
                0);
    assert_near(stop_ms((Stakes){.ending = ENDS_AT_MISS}, 0, -INFINITY, ENDS_AT_MISS), miss_ms(1),
                0);
    assert_near(stop_ms((Stakes){.ending = ENDS_AT_NO_LIFE}, 0, -INFINITY, ENDS_AT_NO_LIFE),
                miss_ms(17), 0);
    // Four misses leave exactly 90%.
    assert_near(stop_ms((Stakes){ENDS_OFF_TARGET, .target = 0.9}, 0, -INFINITY, ENDS_OFF_TARGET),
                miss_ms(5), 0);
}

TEST(a_charts_own_target_always_holds_but_not_in_practice)
{
    assert_near(stop_ms((Stakes){0}, 0.95, -INFINITY, ENDS_OFF_TARGET), miss_ms(3), 0);
    assert_near(stop_ms((Stakes){ENDS_OFF_TARGET, .target = 1}, 0.5, -INFINITY, ENDS_OFF_TARGET),
                miss_ms(21), 0);
    assert_near(stop_ms((Stakes){.ending = ENDS_AT_MISS}, 0.95, 0, ENDS_NEVER), miss_ms(39), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_ending_stops_a_play_at_the_entry_that_loses_it),
        cmocka_unit_test(a_charts_own_target_always_holds_but_not_in_practice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
