#include <cJSON.h>
#include <math.h>

#include "base/text.h"
#include "support/testing.h"

// Everything in `expected` must be in `actual`, with lists of the same length.
static void assert_matches(const cJSON *actual, const cJSON *expected, const char *place)
{
    if (!actual)
        fail_test("%s is missing", place);
    if (cJSON_IsNumber(expected)) {
        if (!(fabs(actual->valuedouble - expected->valuedouble) <=
              1e-6 * fmax(1, fabs(expected->valuedouble))))
            fail_test("%s is %.17g, not %.17g", place, actual->valuedouble, expected->valuedouble);
    } else if (cJSON_IsString(expected)) {
        assert_string_equal(actual->valuestring, expected->valuestring);
    } else if (cJSON_IsArray(expected) &&
               cJSON_GetArraySize(actual) != cJSON_GetArraySize(expected)) {
        fail_test("%s has %d entries, not %d", place, cJSON_GetArraySize(actual),
                  cJSON_GetArraySize(expected));
    }
    int index = 0;
    for (const cJSON *child = expected->child; child; child = child->next, index++) {
        g_autofree char *inner = child->string ? g_strdup_printf("%s.%s", place, child->string)
                                               : g_strdup_printf("%s[%d]", place, index);
        assert_matches(child->string ? cJSON_GetObjectItemCaseSensitive(actual, child->string)
                                     : cJSON_GetArrayItem(actual, index),
                       child, inner);
    }
}

static void assert_prints(Outcome outcome, const cJSON *expected, const char *place)
{
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    cJSON *actual = cJSON_Parse(outcome.out);
    assert_matches(actual, expected, place);
    cJSON_Delete(actual);
    outcome_free(&outcome);
}

static char *vector_path(const char *folder, const char *name, const char *ending)
{
    return g_strconcat(folder, "/", name, ending, NULL);
}

static char *read_vector(const char *folder, const char *name, const char *ending)
{
    g_autofree char *path = vector_path(folder, name, ending);
    char *text = NULL;
    require(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

TEST(frames_match_the_reference)
{
    g_autofree char *folder = test_shared_path("vectors");
    const char *const names[] = {"motion-1", "motion-2", "motion-3", "stage"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *chart = vector_path(folder, names[i], ".json");
        g_autofree char *text = read_vector(folder, names[i], ".frames.jsonl");
        g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);
        require(lines[0]);
        for (char **line = lines; *line; line++) {
            cJSON *expected = cJSON_Parse(*line);
            ShortText at = text_number(cJSON_GetObjectItem(expected, "at_ms")->valuedouble);
            ShortText speed = text_number(cJSON_GetObjectItem(expected, "speed")->valuedouble);
            cJSON_DeleteItemFromObject(expected, "speed");
            g_autofree char *place = g_strconcat(names[i], " at ", at.text, NULL);
            assert_prints(run_notefall("inspect", chart, "--at", at.text, "--speed", speed.text),
                          expected, place);
            cJSON_Delete(expected);
        }
    }
}

TEST(results_match_the_reference)
{
    g_autofree char *folder = test_shared_path("vectors");
    const char *const names[] = {"judge-1", "judge-2", "judge-3"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *chart = vector_path(folder, names[i], ".json");
        g_autofree char *replay = vector_path(folder, names[i], ".replay.json");
        g_autofree char *text = read_vector(folder, names[i], ".result.json");
        cJSON *expected = cJSON_Parse(text);
        assert_prints(run_notefall("judge", chart, replay), expected, names[i]);
        cJSON_Delete(expected);
    }
}

static const char *const SMALL_CHART =
    "{\"format\": 1, \"lanes\": 2, \"bpm\": [{\"beat\": 0, \"bpm\": 60}], \"notes\": ["
    "{\"ms\": 1500, \"lane\": 1, \"tail\": {\"ms\": 2500}}, {\"ms\": 1000, \"lane\": 0}]}";

TEST(inspect_prints_a_line_for_each_time_in_the_order_given)
{
    char *folder = test_make_folder();
    g_autofree char *chart = test_write_file(folder, "chart.json", SMALL_CHART);
    Outcome outcome = run_notefall("inspect", chart, "--at", "b2,0:01.25", "--all");
    assert_contains(outcome.out,
                    "[{\"index\": 0, \"lane\": 1, \"kind\": \"hold\", \"ms\": 1500, \"state\": "
                    "\"holding\", \"pos\": 0, \"free_pos\": -0.5, \"tail_ms\": 2500, \"tail_pos\": "
                    "0.5, \"free_tail_pos\": 0.5}, {\"index\": 1,");
    assert_contains(outcome.out, "]}\n{\"at_ms\": 1250, \"combo\": 1, \"score\": 333333,");
    assert_contains(outcome.out, "\"state\": \"hit\", \"age_ms\": 250, \"pos\": 0,");
    outcome_free(&outcome);

    g_autofree char *replay = test_write_file(
        folder, "replay.json", "{\"format\": 1, \"rate\": 2, \"events\": [[1080, 0, 1]]}");
    outcome = run_notefall("inspect", chart, "--at=500", "--replay", replay);
    assert_contains(outcome.out, "\"ms\": 1000, \"state\": \"approaching\", \"pos\": 0.25}");
    outcome_free(&outcome);
    outcome = run_notefall("judge", chart, replay);
    assert_contains(outcome.out, "{\"score\": 327868, ");
    outcome_free(&outcome);
    test_remove_folder(folder);
}

static void assert_fails(Outcome outcome, int status, const char *message)
{
    assert_int_equal(outcome.status, status);
    assert_contains(outcome.err, message);
    assert_string_equal(outcome.out, "");
    outcome_free(&outcome);
}

TEST(bad_usage_exits_2_and_bad_input_1)
{
    char *folder = test_make_folder();
    g_autofree char *chart = test_write_file(folder, "chart.json", SMALL_CHART);
    assert_fails(run_notefall("inspect", chart), 2, "--at TIME is required");
    assert_fails(run_notefall("inspect", chart, "--at"), 2, "--at needs a value");
    assert_fails(run_notefall("inspect", chart, "--at", "1,soon"), 2, "\"soon\" is not a time");
    assert_fails(run_notefall("inspect", chart, "--at", "0", "--speed", "11"), 2, "0.25 to 10");
    assert_fails(run_notefall("play", chart, "--from", "9:00"), 2, "no note at or after 9:00.000");
    assert_fails(run_notefall("judge", chart, "--fast"), 2, "there is no option --fast");
    assert_fails(run_notefall("judge", chart), 2, "expected CHART REPLAY");
    assert_fails(run_notefall("inspect", "%s.json", "--at", "0"), 1, "%s.json: No such file");
    assert_fails(run_notefall("inspect", chart, "--at", "0", "--chart", "1"), 1, "chart.json: ");
    test_remove_folder(folder);
}

TEST(help_and_version_need_no_display)
{
    Outcome outcome = run_notefall("--version");
    assert_string_equal(outcome.out, "notefall " NOTEFALL_VERSION "\n");
    outcome_free(&outcome);
    outcome = run_notefall("play", "--version");
    assert_contains(outcome.out, NOTEFALL_VERSION);
    outcome_free(&outcome);
    outcome = run_notefall("--help");
    assert_contains(outcome.out, "notefall judge CHART REPLAY");
    outcome_free(&outcome);
    outcome = run_notefall("inspect", "--help");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "--replay FILE");
    outcome_free(&outcome);
}

TEST(help_explains_a_time_wherever_one_is_taken)
{
    const char *const commands[] = {"play", "preview", "inspect", "render", "check"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        Outcome outcome = run_notefall(commands[i], "--help");
        bool takes_time = strcmp(commands[i], "check") != 0;
        assert_int_equal(strstr(outcome.out, "A TIME is ms") != NULL, takes_time);
        outcome_free(&outcome);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_match_the_reference),
        cmocka_unit_test(results_match_the_reference),
        cmocka_unit_test(inspect_prints_a_line_for_each_time_in_the_order_given),
        cmocka_unit_test(bad_usage_exits_2_and_bad_input_1),
        cmocka_unit_test(help_and_version_need_no_display),
        cmocka_unit_test(help_explains_a_time_wherever_one_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
