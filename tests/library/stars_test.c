#include "library/stars.h"

#include <cJSON.h>
#include <math.h>

#include "formats/formats.h"
#include "support/charts.h"
#include "support/disk.h"
#include "support/testing.h"

static double stars_of_notes(const char *notes, double rate)
{
    g_autofree char *text = g_strdup_printf("{'format': 1, 'lanes': 4, 'notes': [%s]}", notes);
    Chart chart;
    test_chart_parse(&chart, text);
    double stars = stars_of_chart(&chart, rate);
    chart_free(&chart);
    return stars;
}

TEST(the_first_note_mines_and_fakes_count_for_nothing)
{
    assert_near(stars_of_notes("", 1), 0, 0);
    assert_near(stars_of_notes("{'ms': 0, 'lane': 0}, {'ms': 5, 'lane': 1, 'kind': 'mine'}, "
                               "{'ms': 9, 'lane': 2, 'kind': 'fake'}",
                               1),
                0, 0);
}

TEST(strain_decays_in_real_time)
{
    const char *notes = "{'ms': -2000, 'lane': 0}, {'ms': -1000, 'lane': 0}";
    assert_near(stars_of_notes(notes, 1), 0.018 * (2 + 0.3 + 1), 1e-12);
    assert_near(stars_of_notes(notes, 0.5), 0.018 * (2 + 0.09 + 1), 1e-12);
}

TEST(a_note_within_a_hold_weighs_a_quarter_more)
{
    const char *notes = "{'ms': 100, 'lane': 0}, {'ms': 100, 'lane': 1, 'tail': {'ms': 900}}, "
                        "{'ms': 400, 'lane': 2}";
    assert_near(stars_of_notes(notes, 1), 0.018 * (2.5 + 2 * pow(0.3, 0.3) + 1.25), 1e-12);
}

TEST(real_charts_get_the_stars_that_osu_gives_them)
{
    g_autofree char *vectors = test_shared_path("vectors");
    g_autofree char *corpus = test_shared_path("corpus/osu");
    g_autofree char *text = disk_text(vectors, "stars.json");
    cJSON *files = cJSON_Parse(text);
    require(cJSON_GetArraySize(files) > 0);
    const cJSON *file, *rate;
    cJSON_ArrayForEach (file, files) {
        g_autofree char *path = g_build_filename(corpus, file->string, NULL);
        Chart chart;
        Error err;
        assert_ok(formats_read_one(path, 0, &chart, &err), &err);
        cJSON_ArrayForEach (rate, file)
            assert_near(stars_of_chart(&chart, g_ascii_strtod(rate->string, NULL)),
                        rate->valuedouble, 0.002);
        chart_free(&chart);
    }
    cJSON_Delete(files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_note_mines_and_fakes_count_for_nothing),
        cmocka_unit_test(strain_decays_in_real_time),
        cmocka_unit_test(a_note_within_a_hold_weighs_a_quarter_more),
        cmocka_unit_test(real_charts_get_the_stars_that_osu_gives_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
