#include "chart/bars.h"
#include "chart/hash.h"
#include "support/charts.h"
#include "support/testing.h"

#define THREE_TEMPOS                                                                               \
    "'bpm': [{'beat': [0,0,1], 'bpm': 120}, {'beat': [2,2,4], 'bpm': 60},"                         \
    "        {'beat': [4,0,1], 'bpm': 80}]"

TEST(beats_fall_by_the_tempo_in_force)
{
    Chart chart;
    test_chart_parse(&chart, "{'format': 1, 'lanes': 4, " THREE_TEMPOS ", 'notes': ["
                             "{'beat': [0,1,2], 'lane': 0}, {'beat': [3,1,2], 'lane': 1},"
                             "{'beat': [5,0,1], 'lane': 2}, {'beat': -1, 'lane': 3}]}");
    const double expected[] = {250, 2250, 3500, -500};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        assert_near(chart.notes.items[i].head.ms, expected[i], 0);
    assert_near(tempo_beat_at(&chart.tempo, 2250), 3.5, 1e-12);
    assert_near(tempo_main_bpm(&chart.tempo, 0, 3500), 60, 0);
    chart_free(&chart);
}

TEST(times_are_read_as_people_type_them)
{
    Chart chart;
    test_chart_parse(&chart, "{'format': 1, 'lanes': 4, " THREE_TEMPOS ", 'notes': []}");
    const struct {
        const char *text;
        double ms;
    } good[] = {{"2300", 2300},     {"-40.5", -40.5}, {"1:02.3", 62300}, {"0:02.300", 2300},
                {"-0:01.5", -1500}, {"b5", 3500},     {" B3.5 ", 2250}};
    const char *const bad[] = {"", "b", "1:75", "1:2:3", "soon", "1e9", "nan", "b1e300"};
    double ms = 0;
    Error err;
    for (size_t i = 0; i < G_N_ELEMENTS(good); i++) {
        assert_ok(tempo_parse_time(&chart.tempo, good[i].text, &ms, &err), &err);
        assert_near(ms, good[i].ms, 0);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_false(tempo_parse_time(&chart.tempo, bad[i], &ms, &err));
    assert_false(tempo_parse_time(&(Tempo){0}, "b4", &ms, &err));
    assert_contains(err.message, "no bpm");
    chart_free(&chart);
}

static bool runs_forward(double first_handle, double second_handle)
{
    return bezier_runs_forward((Point[]){{0, 0}, {first_handle, 0}, {second_handle, 0}, {100, 0}});
}

TEST(a_segment_is_judged_by_its_derivative)
{
    assert_true(runs_forward(100, 0));  // Touches zero in the middle.
    assert_true(runs_forward(110, 70)); // A handle past the end.
    assert_true(runs_forward(0, 100));
    assert_false(runs_forward(101, 0));
    assert_false(runs_forward(-1, 50));
    assert_false(runs_forward(50, 101));
}

TEST(bar_lines_follow_the_meters)
{
    Chart chart;
    test_chart_parse(&chart,
                     "{'format': 1, 'lanes': 1, 'bpm': [{'beat': 0, 'bpm': 60}], 'meters': ["
                     "{'beat': 5.5, 'beats': 3}, {'beat': 12, 'beats': 0}],"
                     "'notes': [{'beat': 30, 'lane': 0}]}");
    BarTimes times = {0};
    bars_list(&chart, &times);
    const double expected[] = {0, 4000, 5500, 8500, 11500};
    require(times.count == G_N_ELEMENTS(expected));
    for (size_t i = 0; i < times.count; i++)
        assert_near(times.items[i], expected[i], 0);
    assert_int_equal(bars_beat_division(&chart, 1333), 3);
    assert_int_equal(bars_beat_division(&chart, 6500), 1);
    assert_int_equal(bars_beat_division(&chart, 1020), 0);
    ARRAY_FREE(&times);
    chart_free(&chart);
}

static ChartHash hash_of(const char *json)
{
    Chart chart;
    test_chart_parse(&chart, json);
    ChartHash hash = chart_hash(&chart);
    chart_free(&chart);
    return hash;
}

TEST(the_hash_covers_only_what_is_judged)
{
#define TWO_NOTES(second) "{'format': 1, 'lanes': 2, 'notes': [{'ms': 0, 'lane': 0}, " second "]}"
    ChartHash plain = hash_of(TWO_NOTES("{'ms': 9, 'lane': 1}"));
    ChartHash dressed =
        hash_of("{'format': 1, 'lanes': 2, 'title': 'x', 'templates': [{'speed': 2}], 'notes': "
                "[{'ms': 9, 'lane': 1, 'template': 0}, {'ms': -0.0, 'lane': 0}]}");
    assert_string_equal(plain.hex, dressed.hex);
    assert_string_not_equal(plain.hex, hash_of(TWO_NOTES("{'ms': 9, 'lane': 0}")).hex);
    assert_string_not_equal(plain.hex, hash_of(TWO_NOTES("{'ms': 9.001, 'lane': 1}")).hex);
    assert_string_not_equal(plain.hex,
                            hash_of(TWO_NOTES("{'ms': 9, 'lane': 1, 'kind': 'mine'}")).hex);
    // Stored scores are filed under it.
    assert_string_equal(plain.hex, "86f65fada56e42a6473588fdbdb824a9");
}

TEST(notes_are_sorted_from_any_disorder)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (size_t count = 2; count < 2000; count *= 4) {
        Chart chart;
        test_chart_random(&chart, random, count);
        ChartHash before = chart_hash(&chart);
        chart_sort_notes(&chart);
        Error err;
        assert_ok(chart_finish(&chart, &err), &err);
        for (size_t i = 0; i < count; i++)
            assert_int_equal(chart.time_order[i], i);
        assert_string_equal(chart_hash(&chart).hex, before.hex);
        chart_free(&chart);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(beats_fall_by_the_tempo_in_force),
        cmocka_unit_test(times_are_read_as_people_type_them),
        cmocka_unit_test(a_segment_is_judged_by_its_derivative),
        cmocka_unit_test(bar_lines_follow_the_meters),
        cmocka_unit_test(the_hash_covers_only_what_is_judged),
        cmocka_unit_test(notes_are_sorted_from_any_disorder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
