// Real charts against values worked out by another program, and against their own conversions.
#include "support/imports.h"

#include <cJSON.h>
#include <math.h>

#include "motion/motion.h"

#define EXPECTED_SUFFIX ".expected.json"
#define TIME_TOLERANCE_MS 0.01
#define UNITS_PER_TRACK 1000

static double number(const cJSON *object, const char *key)
{
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
}

static void check_totals(const Chart *chart, const cJSON *expected)
{
    size_t kinds[NOTE_KIND_COUNT] = {0}, lanes[LIMIT_LANES] = {0};
    double sum_ms = 0, sum_end_ms = 0;
    ARRAY_EACH (note, &chart->notes) {
        kinds[note->kind]++;
        lanes[note->lane]++;
        sum_ms += note->head.ms;
        sum_end_ms += note->has_tail ? note->tail.ms : 0;
    }
    for (int kind = 0; kind < NOTE_KIND_COUNT; kind++)
        assert_int_equal(kinds[kind],
                         number(cJSON_GetObjectItem(expected, "counts"), NOTE_KIND_NAMES[kind]));
    assert_int_equal(chart->lanes, number(expected, "lanes"));
    for (int lane = 0; lane < chart->lanes; lane++)
        assert_int_equal(
            lanes[lane],
            cJSON_GetArrayItem(cJSON_GetObjectItem(expected, "lane_counts"), lane)->valueint);
    if (chart->notes.count == 0)
        return;
    assert_near(chart->first_ms, number(expected, "first_ms"), TIME_TOLERANCE_MS);
    assert_near(ARRAY_LAST(&chart->notes).head.ms, number(expected, "last_ms"), TIME_TOLERANCE_MS);
    assert_near(sum_ms, number(expected, "sum_ms"), TIME_TOLERANCE_MS);
    assert_near(sum_end_ms, number(expected, "sum_end_ms"), TIME_TOLERANCE_MS);
}

// Notes in a warp share a time and a lane, so any one of them may answer.
static void check_probe(const Motion *motion, const cJSON *probe)
{
    const Chart *chart = motion->chart;
    double ms = number(probe, "time_ms"), distance = number(probe, "distance"), found = NAN;
    End end = cJSON_IsTrue(cJSON_GetObjectItem(probe, "end")) ? END_TAIL : END_HEAD;
    for (size_t i = ARRAY_COUNT_UP_TO(&chart->notes, ms - TIME_TOLERANCE_MS);
         i < chart->notes.count && chart->notes.items[i].head.ms <= ms + TIME_TOLERANCE_MS; i++) {
        if (chart->notes.items[i].lane != number(probe, "lane"))
            continue;
        found =
            UNITS_PER_TRACK * motion_position(motion, (uint32_t)i, end, number(probe, "t_ms"), 1);
        if (fabs(found - distance) <= 0.05 + 1e-6 * fabs(distance))
            return;
    }
    fail_test("%s [%s]: found %.3f for %s", chart->path, chart->difficulty, found,
              cJSON_PrintUnformatted(probe));
}

static void check_chart(const Chart *chart, const cJSON *expected)
{
    assert_string_equal(chart->difficulty, cJSON_GetObjectItem(expected, "name")->valuestring);
    assert_int_equal(
        g_strcmp0(chart->member, cJSON_GetStringValue(cJSON_GetObjectItem(expected, "member"))), 0);
    check_totals(chart, expected);
    require(chart->tempo.points.count > 0);
    if (cJSON_HasObjectItem(expected, "caveats"))
        require(chart->warnings.count > 0);
    Motion motion;
    motion_build(&motion, chart);
    const cJSON *probe = NULL;
    cJSON_ArrayForEach (probe, cJSON_GetObjectItem(expected, "probes"))
        check_probe(&motion, probe);
    motion_free(&motion);
    assert_survives_writing(chart);
}

static void check_file(const char *path)
{
    g_autofree char *expected_path = g_strconcat(path, EXPECTED_SUFFIX, NULL);
    g_autofree char *text = NULL;
    require(g_file_get_contents(expected_path, &text, NULL, NULL));
    cJSON *root = cJSON_Parse(text);
    const cJSON *expected = cJSON_GetObjectItem(root, "charts");
    ChartSet charts;
    Error err = {"it was read"};
    if (formats_try_read_all(path, &charts, &err) != (expected->child ? READ_OK : READ_OTHER_MODE))
        fail_test("%s: %s", path, err.message);
    assert_int_equal(charts.count, cJSON_GetArraySize(expected));
    for (size_t i = 0; i < charts.count; i++)
        check_chart(&charts.items[i], cJSON_GetArrayItem(expected, (int)i));
    chart_set_free(&charts);
    cJSON_Delete(root);
}

static void check_folder(void **state)
{
    g_autofree char *folder = test_shared_path(*state);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    require(listing);
    size_t checked = 0;
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!formats_is_native(path)) {
            check_file(path);
            checked++;
        }
    }
    require(checked > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        {"osu!mania", check_folder, .initial_state = "corpus/osu"},
        {"Quaver", check_folder, .initial_state = "corpus/quaver"},
        {"StepMania", check_folder, .initial_state = "corpus/stepmania"},
        {"Malody", check_folder, .initial_state = "corpus/malody"},
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
