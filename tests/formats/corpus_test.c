// Real charts against values worked out by another program, and against their own conversions.
#include "support/imports.h"

#include <cJSON.h>
#include <math.h>

#include "motion/motion.h"

#define EXPECTED_SUFFIX ".expected.json"
#define TIME_TOLERANCE_MS 0.01
#define BMS_DRIFT_MS 0.002 // For each item of a sum: the expected values cut times to 0.001 ms.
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
    double drift_ms = chart->game == GAME_BMS ? BMS_DRIFT_MS * (double)chart->notes.count : 0;
    assert_near(sum_ms, number(expected, "sum_ms"), TIME_TOLERANCE_MS + drift_ms);
    assert_near(sum_end_ms, number(expected, "sum_end_ms"), TIME_TOLERANCE_MS + drift_ms);
}

static double sum_of_sounds_ms(const Chart *chart)
{
    double sum_ms = 0;
    ARRAY_EACH (sound, &chart->sounds)
        sum_ms += sound->ms;
    return sum_ms;
}

static void check_bms(const Chart *chart, const cJSON *expected)
{
    assert_string_equal(chart->title, cJSON_GetObjectItem(expected, "title")->valuestring);
    assert_int_equal(chart->sounds.count, number(expected, "sounds"));
    assert_near(sum_of_sounds_ms(chart), number(expected, "sounds_sum_ms"),
                BMS_DRIFT_MS * (double)chart->sounds.count);
}

static const char *sound_of(const Chart *chart, const Note *note)
{
    return note->sound_count == 0
               ? NULL
               : chart->samples.items[chart->note_sounds.items[note->sound_first].sample];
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
        if (cJSON_HasObjectItem(probe, "sound"))
            require(g_strcmp0(sound_of(chart, &chart->notes.items[i]),
                              cJSON_GetStringValue(cJSON_GetObjectItem(probe, "sound"))) == 0);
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
    if (chart->game == GAME_BMS)
        check_bms(chart, expected);
    else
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
    if (test_read_all(path, &charts, &err) != (expected->child ? READ_OK : READ_OTHER_MODE))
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
        g_autofree char *expected = g_strconcat(path, EXPECTED_SUFFIX, NULL);
        if (g_file_test(expected, G_FILE_TEST_EXISTS)) {
            check_file(path);
            checked++;
        }
    }
    require(checked > 0);
}

TEST(keysounded_charts_have_all_their_sounds)
{
    static const struct {
        const char *file;
        size_t sounds, sounding_notes;
        double sum_ms;
    } CASES[] = {
        {"corpus/osu/blue-zenith.osu", 292, 2068, 37306464},
        {"corpus/osu/zenithalize-unsorted.osu", 2830, 2357, 276112995},
        {"corpus/osu/megalovania.osu", 0, 1795, 0},
        {"corpus/stepmania/l9.ssc", 2603, 717, NAN},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *path = test_shared_path(CASES[i].file);
        const Chart *chart = test_import_file(path)->items;
        size_t sounding_notes = 0;
        ARRAY_EACH (note, &chart->notes)
            sounding_notes += note->sound_count > 0;
        assert_int_equal(chart->sounds.count, CASES[i].sounds);
        assert_int_equal(sounding_notes, CASES[i].sounding_notes);
        require(isnan(CASES[i].sum_ms) || sum_of_sounds_ms(chart) == CASES[i].sum_ms);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        {"osu!mania", check_folder, .initial_state = "corpus/osu"},
        {"Quaver", check_folder, .initial_state = "corpus/quaver"},
        {"StepMania", check_folder, .initial_state = "corpus/stepmania"},
        {"Malody", check_folder, .initial_state = "corpus/malody"},
        {"BMS", check_folder, .initial_state = "corpus/bms"},
        cmocka_unit_test(keysounded_charts_have_all_their_sounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
