#include "store/osr.h"

#include <cJSON.h>
#include <string.h>

#include "store/replay.h"
#include "support/charts.h"
#include "support/disk.h"
#include "support/osr_files.h"
#include "support/testing.h"

static bool read_made(OsrRecipe recipe, RunSetup *setup, KeyEvents *events, Error *err)
{
    Chart chart;
    test_chart_even(&chart, 4, 100);
    g_strlcpy(chart.md5, SAMPLE_MD5, sizeof chart.md5);
    g_autoptr(GString) file = osr_make(recipe);
    bool read = replay_read(file->str, file->len, &chart, setup, events, err);
    chart_free(&chart);
    return read;
}

TEST(frames_become_presses_and_releases)
{
    RunSetup setup;
    KeyEvents events;
    Error err;
    const char *frames = "0|256|-500|0,-1|256|-500|0,1001|5|1|0,-20|4|1|0,70|0|1|0,-12345|0|0|77,";
    assert_ok(read_made((OsrRecipe){.frames = frames}, &setup, &events, &err), &err);
    g_autoptr(GString) text = g_string_new(NULL);
    ARRAY_EACH (event, &events)
        g_string_append_printf(text, "%g%c%d ", event->ms, event->down ? '+' : '-', event->lane);
    assert_string_equal(text->str, "1000+0 1000+2 1000-0 1050-2 ");
    require(setup.rules == RULES_OSU && setup.rate == 1);
    ARRAY_FREE(&events);
}

TEST(the_second_frame_may_lead_past_the_first_key)
{
    KeyEvents events;
    Error err;
    const char *frames = "0|256|-500|0,5000|256|-500|0,-4000|1|0|0,";
    assert_ok(read_made((OsrRecipe){.frames = frames}, &(RunSetup){0}, &events, &err), &err);
    require(events.count == 1 && events.items->ms == 1000);
    ARRAY_FREE(&events);
}

static Play described(OsrRecipe recipe)
{
    g_autoptr(GString) file = osr_make(recipe);
    Osr osr;
    Error err;
    assert_ok(osr_read(&osr, file->str, file->len, &err), &err);
    Play play = {0};
    osr_describe(&osr, &play);
    return play;
}

TEST(auto_sets_no_record_and_score_v2_counts_holds_twice)
{
    Play plain = described((OsrRecipe){0});
    require(play_sets_record(&plain) && !plain.record.holds_twice);
    require(described((OsrRecipe){.mods = 1 << 11}).practice);
    require(described((OsrRecipe){.mods = 1 << 29}).record.holds_twice);
    require(described((OsrRecipe){.lazer = "{}"}).record.holds_twice);
}

TEST(mods_are_read_from_the_header_and_from_lazers_details)
{
    RunSetup setup;
    KeyEvents events;
    Error err;
    assert_ok(read_made((OsrRecipe){.mods = 1 << 30 | 1 << 6 | 1 << 4}, &setup, &events, &err),
              &err);
    require(setup.rate == 1.5 && setup.lane_mod == LANES_MIRRORED &&
            setup.osu.mods == OSU_HARD_ROCK);
    const char *details = "{'mods': [{'acronym': 'DT', 'settings': {'speed_change': 1.2}},"
                          "{'acronym': 'HO'}]}";
    assert_ok(read_made((OsrRecipe){.mods = 1 << 6, .lazer = details}, &setup, &events, &err),
              &err);
    require(setup.rate == 1.2 && setup.holds_as_taps);
}

TEST(what_cannot_be_played_is_refused_with_the_cause)
{
    g_autofree char *bomb = g_strnfill(OSR_BYTES_LIMIT + 1, '0');
    const struct {
        OsrRecipe recipe;
        const char *message;
    } cases[] = {
        {{.mods = 1 << 21}, "the Random mod"},
        {{.lazer = "{'mods': [{'acronym': 'WU'}]}"},
         "lazer's details: mods[0]: a play with the Wind Up"},
        {{.lazer = "{'mods': [{'acronym': 'DT', 'settings': {'speed_change': 9}}]}"}, "limit"},
        {{.md5 = "0123"}, "of another chart"},
        {{.frames = "1|1|1|0,oops,"}, "keys: frame 1 must be w|x|y|z"},
        {{.frames = "1e12|1|1|0,"}, "limit of 24 hours"},
        {{.frames = bomb}, "limit of 64 MiB"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        KeyEvents events;
        Error err;
        require(!read_made(cases[i].recipe, &(RunSetup){0}, &events, &err));
        assert_contains(err.message, cases[i].message);
        assert_null(events.items);
    }
}

TEST(a_file_cut_anywhere_before_its_last_key_is_refused)
{
    g_autoptr(GString) file = osr_make((OsrRecipe){.frames = "5|1|0|0,"});
    Osr osr;
    Error err;
    for (size_t size = 1; size < file->len - 8; size++) {
        require(!osr_read(&osr, file->str, size, &err));
        assert_contains(err.message, "cut short");
    }
    assert_ok(osr_read(&osr, file->str, file->len, &err), &err);
    assert_string_equal(osr.record.player, "Player 試験");
    assert_int_equal(osr.played_at, SAMPLE_DATE);
    file->str[0] = 1;
    require(!osr_read(&osr, file->str, file->len, &err));
    assert_contains(err.message, "osu!taiko");
}

static double number_at(const cJSON *object, const char *key)
{
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
}

static void assert_same_counts(const cJSON *ours, const cJSON *theirs)
{
    for (int grade = 0; grade < GRADE_MINE; grade++)
        assert_near(number_at(cJSON_GetObjectItem(ours, "counts"), GRADE_NAMES[grade]),
                    cJSON_GetArrayItem(cJSON_GetObjectItem(theirs, "counts"), grade)->valuedouble,
                    0);
}

static void assert_judged_as(const char *folder, const cJSON *row, RuleSet set)
{
    g_autofree char *chart =
        g_build_filename(folder, cJSON_GetObjectItem(row, "chart")->valuestring, NULL);
    g_autofree char *replay =
        g_build_filename(folder, cJSON_GetObjectItem(row, "replay")->valuestring, NULL);
    Outcome outcome = run_notefall("judge", chart, replay, "--rules", RULE_SET_NAMES[set]);
    assert_string_equal(outcome.err, "");
    cJSON *ours = cJSON_Parse(outcome.out), *theirs = cJSON_GetObjectItem(row, RULE_SET_NAMES[set]);
    assert_same_counts(ours, theirs);
    assert_same_counts(cJSON_GetObjectItem(ours, "recorded"), cJSON_GetObjectItem(row, "header"));
    assert_near(number_at(ours, "accuracy"), number_at(theirs, "accuracy"), 1e-6);
    // The order of judgements that fall together moves the bonus a little.
    if (set == RULES_OSU)
        assert_near(number_at(ours, "score"), number_at(theirs, "score"), 100);
    cJSON_Delete(ours);
    outcome_free(&outcome);
}

TEST(real_replays_give_the_expected_figures_under_each_set)
{
    g_autofree char *folder = test_shared_path("corpus/replays");
    g_autofree char *text = disk_text(folder, "expected.jsonl");
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    require(lines[0]);
    for (char **line = lines; *line; line++) {
        cJSON *row = cJSON_Parse(*line);
        for (RuleSet set = RULES_OSU; set < RULE_SET_COUNT; set++)
            assert_judged_as(folder, row, set);
        cJSON_Delete(row);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_become_presses_and_releases),
        cmocka_unit_test(the_second_frame_may_lead_past_the_first_key),
        cmocka_unit_test(auto_sets_no_record_and_score_v2_counts_holds_twice),
        cmocka_unit_test(mods_are_read_from_the_header_and_from_lazers_details),
        cmocka_unit_test(what_cannot_be_played_is_refused_with_the_cause),
        cmocka_unit_test(a_file_cut_anywhere_before_its_last_key_is_refused),
        cmocka_unit_test(real_replays_give_the_expected_figures_under_each_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
