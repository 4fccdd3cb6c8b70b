#include "play/statistics.h"

#include "support/testing.h"

typedef struct {
    Chart chart;
    Run run;
    Statistics statistics;
} Played;

// A tap every half second from 0, each pressed with its error, or left alone if that is NAN.
static void play(Played *played, const double *errors_ms, size_t count, RunSetup setup)
{
    Error err;
    KeyEvents events = {0};
    chart_init(&played->chart);
    played->chart.lanes = 1;
    for (size_t i = 0; i < count; i++) {
        double ms = 500.0 * (double)i;
        ARRAY_PUSH(&played->chart.notes, note_make(ms, 0, NOTE_TAP));
        if (isnan(errors_ms[i]))
            continue;
        ARRAY_PUSH(&events, (KeyEvent){ms + errors_ms[i] * setup.rate, 0, true});
        ARRAY_PUSH(&events, (KeyEvent){ms + errors_ms[i] * setup.rate + 20, 0, false});
    }
    assert_ok(chart_finish(&played->chart, &err), &err);
    run_replay(&played->run, &played->chart, setup, &events);
    played->statistics = statistics_of_run(&played->run);
    ARRAY_FREE(&events);
    run_free(&played->run);
    chart_free(&played->chart);
}

TEST(timing_is_of_the_presses_that_hit)
{
    const double errors_ms[] = {-10, 0, NAN, 10, -150, 40};
    Played played;
    play(&played, errors_ms, G_N_ELEMENTS(errors_ms), run_setup_default());
    const Statistics *statistics = &played.statistics;
    assert_int_equal(statistics->presses, 4);
    assert_int_equal(statistics->early, 1);
    assert_int_equal(statistics->late, 2);
    assert_near(statistics->mean_ms, 10, 1e-9);
    assert_near(statistics->median_ms, 5, 1e-9);
    assert_near(statistics->spread_ms, sqrt((400 + 100 + 0 + 900) / 4.0), 1e-9);
    assert_int_equal(statistics->histogram[HISTOGRAM_BINS / 2], 1);
    assert_int_equal(statistics->histogram[HISTOGRAM_BINS / 2 + 8], 1);
}

TEST(errors_are_real_ms_and_the_widest_hits_have_a_bin)
{
    const double errors_ms[] = {-127, 127};
    RunSetup setup = run_setup_default();
    setup.rate = 0.5;
    Played played;
    play(&played, errors_ms, G_N_ELEMENTS(errors_ms), setup);
    assert_int_equal(played.statistics.histogram[0], 1);
    assert_int_equal(played.statistics.histogram[HISTOGRAM_BINS - 1], 1);
}

TEST(autoplays_notes_are_not_the_players)
{
    const double errors_ms[] = {NAN, NAN, 12};
    RunSetup setup = run_setup_default();
    setup.from_ms = 900;
    Played played;
    play(&played, errors_ms, G_N_ELEMENTS(errors_ms), setup);
    assert_int_equal(played.statistics.presses, 1);
    assert_false(played.statistics.has_worst);
}

TEST(the_worst_passage_is_centred_on_the_costliest_slips)
{
    double errors_ms[200] = {[10] = NAN, [120] = NAN, [121] = 100, [124] = NAN, [190] = 60};
    Played played;
    play(&played, errors_ms, G_N_ELEMENTS(errors_ms), run_setup_default());
    Range worst = played.statistics.worst_ms;
    require(played.statistics.has_worst);
    assert_near((worst.low + worst.high) / 2, 61000, 500);
    assert_near(worst.high - worst.low, PASSAGE_MS, 500);
    assert_near(played.statistics.worst_accuracy, (14 * 305 + 100) / (17 * 305.0), 0.011);
}

TEST(an_empty_chart_has_no_figures)
{
    Played played;
    play(&played, NULL, 0, run_setup_default());
    assert_near(played.statistics.mean_ms + played.statistics.spread_ms, 0, 0);
    assert_false(played.statistics.has_worst);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timing_is_of_the_presses_that_hit),
        cmocka_unit_test(errors_are_real_ms_and_the_widest_hits_have_a_bin),
        cmocka_unit_test(autoplays_notes_are_not_the_players),
        cmocka_unit_test(the_worst_passage_is_centred_on_the_costliest_slips),
        cmocka_unit_test(an_empty_chart_has_no_figures),
    };
    return cmocka_run_group_tests_name("statistics", tests, NULL, NULL);
}
