#include "author/readability.h"

#include <string.h>

#include "author/sight.h"
#include "formats/native.h"
#include "support/testing.h"

// Single quotes stand for double ones.
static Chart chart_with(const char *keys)
{
    g_autofree char *text = g_strdup_printf("{'format':1,'lanes':4,%s}", keys);
    Chart chart;
    Error err;
    assert_ok(native_read(g_strdelimit(text, "'", '"'), strlen(text), &chart, &err), &err);
    return chart;
}

// `expected` lists the warnings as "code:note code:note ".
static void assert_warnings(const char *keys, double speed, double audio_ms, const char *expected)
{
    Chart chart = chart_with(keys);
    Motion motion;
    Run run;
    Readability check;
    motion_build(&motion, &chart);
    run_autoplay(&run, &chart, run_setup_default());
    readability_start(&check, &run, &motion, speed, audio_ms);
    while (readability_step(&check))
        continue;
    g_autoptr(GString) found = g_string_new("");
    ARRAY_EACH (warning, &check.warnings)
        g_string_append_printf(found, "%s:%d ", warning->code, warning->note);
    assert_string_equal(found->str, expected);
    readability_free(&check);
    run_free(&run);
    motion_free(&motion);
    chart_free(&chart);
}

TEST(a_note_needs_150_ms_on_screen)
{
    const char *plain = "'notes':[{'ms':5000,'lane':0},{'ms':5000,'lane':1,'kind':'fake'}]";
    assert_warnings(plain, 6.65, NAN, "");
    assert_warnings(plain, 6.68, NAN, "unreadable:0 ");
    assert_warnings("'notes':[{'ms':5000,'lane':0,'appear':{'ms':4850}},"
                    "{'ms':5000,'lane':1,'appear':{'ms':4851}}]",
                    1, NAN, "unreadable:1 ");
    assert_warnings("'templates':[{'speed':-1},{'speed':1,'type':'absolute'}],'notes':["
                    "{'ms':5000,'lane':0,'template':0},{'ms':5000,'lane':1,'template':1}]",
                    10, NAN, "unreadable:0 ");
}

TEST(separate_glimpses_add_up)
{
    const char *const format =
        "'scrolls':[{'initial_speed':0,'speeds':[{'ms':3500,'jump':5000},"
        "{'ms':3600,'jump':-5000},{'ms':%d,'jump':5000},{'ms':5000,'jump':500}]}],"
        "'notes':[{'ms':5000,'lane':0}]";
    g_autofree char *enough = g_strdup_printf(format, 4945);
    g_autofree char *too_little = g_strdup_printf(format, 4955);
    assert_warnings(enough, 1, NAN, "");
    assert_warnings(too_little, 1, NAN, "unreadable:0 ");
}

static double scanned_time_ms(const Motion *motion, double speed)
{
    int seen = 0;
    for (int i = 0; i < 20000; i++) {
        double position = motion_position(motion, 0, END_HEAD, 3000.05 + i / 10.0, speed);
        seen += position >= 0 && position <= 1;
    }
    return seen / 10.0;
}

TEST(sight_agrees_with_a_scan)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    int unreadable = 0, rounds = 120;
    for (int round = 0; round < rounds; round++) {
        g_autoptr(GString) keys = g_string_new("'scrolls':[{'speeds':[{'ms':0}");
        for (int i = 0; i < 12; i++)
            g_string_append_printf(keys, ",{'ms':%d,'speed':%d}",
                                   g_rand_int_range(random, 3000, 5000),
                                   g_rand_int_range(random, -8, 12));
        g_string_append_printf(keys,
                               "],'zooms':[{'ms':3000,'zoom':2},{'ms':5000,'zoom':0.5}]}],"
                               "'templates':[{'speed':[[0,1],[900,-1],[2000,2]]}],'notes':[{"
                               "'ms':5000,'lane':0,'scroll':0,'template':%s,'offset_ms':%d}]",
                               round % 2 ? "0" : "false", round);
        Chart chart = chart_with(keys->str);
        Motion motion;
        motion_build(&motion, &chart);
        double scanned_ms = scanned_time_ms(&motion, 2), found_ms = sight_time_ms(&motion, 0, 2);
        if (fabs(scanned_ms - SIGHT_NEEDED_MS) > 1)
            assert_int_equal(found_ms < SIGHT_NEEDED_MS, scanned_ms < SIGHT_NEEDED_MS);
        unreadable += scanned_ms < SIGHT_NEEDED_MS;
        motion_free(&motion);
        chart_free(&chart);
    }
    assert_in_range(unreadable, 15, (unsigned)rounds - 15);
}

TEST(an_end_away_from_the_line_is_found)
{
    assert_warnings(
        "'notes':[{'ms':5000,'lane':0,'nudge':100},"
        "{'ms':5000,'lane':1,'drift':[{'ms':0,'shift_ms':300},{'ms':5000,'shift_ms':0}]},"
        "{'ms':5000,'lane':2,'drift':[{'ms':0,'shift_ms':-50}]},"
        "{'ms':5000,'lane':3,'tail':{'ms':6000,'nudge':200}}]",
        1, NAN, "off-line-at-hit:0 off-line-at-hit:2 off-line-at-hit:3 ");
}

TEST(overlaps_are_within_a_lane)
{
    assert_warnings("'notes':[{'ms':0,'lane':0,'tail':{'ms':900}},{'ms':300,'lane':0},"
                    "{'ms':600,'lane':0,'kind':'mine'},{'ms':700,'lane':0,'kind':'fake'},"
                    "{'ms':901,'lane':0},{'ms':950,'lane':1},{'ms':950,'lane':1},"
                    "{'ms':0,'lane':2,'kind':'mine'},{'ms':0,'lane':2,'kind':'mine'}]",
                    1, NAN, "overlap:1 overlap:2 overlap:6 ");
}

TEST(an_effect_must_be_seen_by_some_note)
{
    const char *late = "'templates':[{'speed':[[0,1],[600,1],[700,3]]},{'speed':2},"
                       "{'speed':[[0,1],[5000,1],[5001,2]]}],'notes':["
                       "{'ms':5000,'lane':0,'template':0},{'ms':6000,'lane':0,'template':0},"
                       "{'ms':7000,'lane':0,'template':1}]";
    assert_warnings(late, 1, NAN, "");
    assert_warnings(late, 2, NAN, "effect-offscreen:0 ");
    assert_warnings("'templates':[{'roll':{'value':[[0,0],[2000,0],[2500,90]]}}],"
                    "'notes':[{'ms':5000,'lane':0,'template':0}]",
                    1, NAN, "effect-offscreen:0 ");
}

TEST(notes_must_lie_within_the_audio)
{
    assert_warnings("'audio_offset_ms':100,'notes':[{'ms':99,'lane':0},{'ms':100,'lane':1},"
                    "{'ms':1100,'lane':0},{'ms':900,'lane':2,'tail':{'ms':1101}}]",
                    1, 1000, "outside-audio:0 outside-audio:3 ");
}

TEST(a_crowd_gets_one_warning)
{
    g_autoptr(GString) keys = g_string_new("'notes':[{'ms':0,'lane':0}");
    for (int i = 0; i < FRAME_DRAWN_NOTES; i++)
        g_string_append(keys, ",{'ms':9000,'lane':1,'kind':'fake'}");
    g_autofree char *full = g_strconcat(keys->str, "]", NULL);
    g_autofree char *over = g_strconcat(keys->str, ",{'ms':8500,'lane':0}]", NULL);
    assert_warnings(full, 1, NAN, "");
    assert_warnings(over, 1, NAN, "crowded:4097 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_note_needs_150_ms_on_screen),
        cmocka_unit_test(separate_glimpses_add_up),
        cmocka_unit_test(sight_agrees_with_a_scan),
        cmocka_unit_test(an_end_away_from_the_line_is_found),
        cmocka_unit_test(overlaps_are_within_a_lane),
        cmocka_unit_test(an_effect_must_be_seen_by_some_note),
        cmocka_unit_test(notes_must_lie_within_the_audio),
        cmocka_unit_test(a_crowd_gets_one_warning),
    };
    return cmocka_run_group_tests_name("readability", tests, NULL, NULL);
}
