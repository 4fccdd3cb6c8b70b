// check_test.c: what the check command prints.
#include <cjson/cJSON.h>

#include "support/big_charts.h"
#include "support/disk.h"
#include "support/testing.h"

// Six notes, a second apart, that cross the track in 100 ms at speed 1; and two on one another.
static char *write_flawed_chart(const char *folder)
{
    g_autoptr(GString) text =
        g_string_new("{\"format\": 1, \"title\": \"A\\u001b[2Jb\", \"lanes\": 4, "
                     "\"templates\": [{\"speed\": 10}], \"notes\": [");
    for (int second = 1; second <= 6; second++)
        g_string_append_printf(text, "{\"ms\": %d000, \"lane\": 0, \"template\": 0}, ", second);
    g_string_append(text, "{\"ms\": 2500, \"lane\": 1}, {\"ms\": 2500, \"lane\": 1}]}");
    return test_write_file(folder, "chart.json", text->str);
}

static void text_groups_repeats(void **state)
{
    g_autofree char *path = write_flawed_chart(*state);
    Outcome outcome = run_notefall("check", path);
    assert_int_equal(outcome.status, 0);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(outcome.out), "\n", -1);
    assert_int_equal(g_strv_length(lines), 6);
    assert_contains(lines[0], "chart.json: A [2Jb, 4 lanes, 8 notes: 7 warnings");
    assert_contains(lines[1], "unreadable: notes[0] at 0:01.000, lane 0: is on screen for only");
    assert_contains(lines[3], "unreadable: notes[2] at 0:03.000");
    assert_contains(lines[4], "unreadable: and 3 more, from 0:04.000 to 0:06.000");
    assert_contains(lines[5], "overlap: notes[7] at 0:02.500, lane 1: overlaps notes[6]");
    outcome_free(&outcome);
}

static cJSON *warnings_at(const char *path, const char *speed)
{
    Outcome outcome = run_notefall("check", path, "--json", "--speed", speed);
    cJSON *report = cJSON_ParseWithOpts(outcome.out, NULL, true);
    cJSON *warnings = cJSON_DetachItemFromObject(report, "warnings");
    require(outcome.status == 0 && warnings);
    cJSON_Delete(report);
    outcome_free(&outcome);
    return warnings;
}

static void json_lists_every_warning_at_the_speed_given(void **state)
{
    g_autofree char *path = write_flawed_chart(*state);
    cJSON *fast = warnings_at(path, "1"), *slow = warnings_at(path, "0.5");
    assert_int_equal(cJSON_GetArraySize(fast), 7);
    assert_int_equal(cJSON_GetArraySize(slow), 1);
    assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(slow->child, "code")), "overlap");
    assert_near(cJSON_GetNumberValue(cJSON_GetObjectItem(slow->child, "note")), 7, 0);
    cJSON_Delete(fast);
    cJSON_Delete(slow);
}

static void a_broken_file_does_not_stop_the_rest(void **state)
{
    g_autofree char *broken = test_write_file(*state, "broken.json", "{\"format\": 1,\n}");
    g_autofree char *silent =
        test_write_file(*state, "silent.json",
                        "{\"format\": 1, \"lanes\": 1, \"audio\": \"a.ogg\", \"notes\": []}");
    Outcome outcome = run_notefall("check", broken, silent);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "broken.json: line 1, column 13");
    assert_contains(outcome.out, "untitled, 1 lane, 0 notes: 1 warning\n  missing-media: audio");
    outcome_free(&outcome);
}

static Bytes bytes_of(const char *text)
{
    return (Bytes){(char *)text, strlen(text)};
}

#define OSU_WITH(audio)                                                                            \
    bytes_of("Mode: 3\nAudioFilename: " audio "\n[Difficulty]\nCircleSize:4\n[HitObjects]\n")

static void each_chart_of_an_archive_is_told_of_its_own_media(void **state)
{
    g_autofree char *path = g_build_filename(*state, "set.osz", NULL);
    const ZipMember members[] = {
        {"1.osu", OSU_WITH("a.ogg")},    {"2.osu", OSU_WITH("a.ogg")},
        {"in/3.osu", OSU_WITH("a.ogg")}, {"in/4.osu", OSU_WITH("b.ogg")},
        {"in/5.osu", OSU_WITH("")},      {"a.ogg", bytes_of("OggS")},
    };
    test_write_zip(path, members, G_N_ELEMENTS(members));
    const char *expected[] = {"audio: a.ogg: holds no Ogg", "audio: a.ogg: holds no Ogg",
                              "audio: a.ogg: is not in the archive",
                              "audio: b.ogg: is not in the archive",
                              "so it plays in silence\", \"note\": null}]"};
    Outcome outcome = run_notefall("check", path, "--json");
    g_auto(GStrv) lines = g_strsplit(g_strchomp(outcome.out), "\n", -1);
    assert_int_equal(g_strv_length(lines), G_N_ELEMENTS(expected));
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        assert_contains(lines[i], expected[i]);
    outcome_free(&outcome);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(text_groups_repeats),
        FOLDER_TEST(json_lists_every_warning_at_the_speed_given),
        FOLDER_TEST(a_broken_file_does_not_stop_the_rest),
        FOLDER_TEST(each_chart_of_an_archive_is_told_of_its_own_media),
    };
    return cmocka_run_group_tests_name("check", tests, NULL, NULL);
}
