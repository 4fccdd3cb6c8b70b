#include "author/edits.h"

#include "author/readability.h"
#include "formats/native.h"
#include "support/testing.h"

// Throughout, single quotes stand for double ones.
static GString *quoted(const char *text)
{
    GString *string = g_string_new(text);
    g_strdelimit(string->str, "'", '"');
    return string;
}

static void assert_text(const GString *text, const char *expected)
{
    g_autoptr(GString) wanted = quoted(expected);
    assert_string_equal(text->str, wanted->str);
}

static Chart read_text(const GString *text)
{
    Chart chart;
    Error err;
    assert_ok(native_read(text->str, text->len, &chart, &err), &err);
    return chart;
}

TEST(a_moved_point_changes_only_its_numbers)
{
    g_autoptr(GString) text =
        quoted("{'templates': [{}, {'x_a': 1, 'speed': [ [0.0,1e0],\r\n [200, 2.50] ]}]}");
    Point points[] = {{0, 1}, {250, 2.5}, {300, -1}};
    edit_set_curve(text, 1, AXIS_Y, CHANNEL_VELOCITY, &(Curve){CURVE_LINES, {points, 2, 2}});
    assert_text(text, "{'templates': [{}, {'x_a': 1, 'speed': [ [0.0,1e0],\r\n [250, 2.50] ]}]}");
    edit_set_curve(text, 1, AXIS_Y, CHANNEL_VELOCITY, &(Curve){CURVE_LINES, {points, 3, 3}});
    assert_text(text, "{'templates': [{}, {'x_a': 1, 'speed': [ [0, 1],\r\n [250, 2.5],\r\n "
                      "[300, -1] ]}]}");
}

TEST(curves_come_go_and_change_form)
{
    g_autoptr(GString) text = quoted("{'templates': [{}]}");
    Point points[] = {{0, 1}, {1, 1}, {2, 2}, {3, 2}};
    edit_set_curve(text, 0, AXIS_ROLL, CHANNEL_VALUE, &(Curve){CURVE_LINES, {points, 4, 4}});
    edit_set_curve(text, 0, AXIS_ROLL, CHANNEL_VALUE, &(Curve){CURVE_BEZIER, {points, 4, 4}});
    edit_set_curve(text, 0, AXIS_X, CHANNEL_VELOCITY, &(Curve){CURVE_LINES, {points, 1, 1}});
    edit_set_absolute(text, 0, true);
    assert_text(text, "{'templates': [{'roll': {'value': [[[0, 1], [1, 1], [2, 2], [3, 2]]]}, "
                      "'x': 1, 'type': 'absolute'}]}");
    edit_set_curve(text, 0, AXIS_ROLL, CHANNEL_VALUE, &(Curve){0});
    assert_text(text, "{'templates': [{'x': 1, 'type': 'absolute'}]}");
}

TEST(new_templates_follow_the_layout)
{
    g_autoptr(GString) text = quoted("{\r\n\t'format': 1, 'lanes': 1,\r\n\t'notes': []\r\n}");
    for (int i = 0; i < 2; i++) {
        Chart chart = read_text(text);
        edit_add_template(text, &chart,
                          &(Preset){.name = "slow", .count = 1, .points = {{0, 0.5}}});
        chart_free(&chart);
    }
    assert_text(text, "{\r\n\t'format': 1, 'lanes': 1,\r\n\t'templates': [\r\n"
                      "\t\t{'name': 'slow', 'type': 'relative', 'speed': 0.5},\r\n"
                      "\t\t{'name': 'slow-2', 'type': 'relative', 'speed': 0.5}\r\n"
                      "\t],\r\n\t'notes': []\r\n}");
}

#define NOTES(a, b, c)                                                                             \
    "{'format': 1, 'lanes': 2, 'bpm': [{'beat': 0, 'bpm': 120}],\n"                                \
    "'templates': [{'name': 'a', 'speed': [[0, 1], [900, -2]]}, {}], 'notes': [\n"                 \
    "  {'beat': [4,1,3], 'lane': 0, 'x_id': 7" a "},\n"                                            \
    "  {'beat': 5, 'lane': 1" b "},\n"                                                             \
    "  {'ms':2600,'lane':0" c "}\n]}"

TEST(assigning_touches_only_the_selected_notes)
{
    g_autoptr(GString) text = quoted(NOTES("", "", ""));
    Selection ends = {(uint32_t[]){0, 2}, 2, 2};
    edit_assign(text, &ends, 1);
    assert_text(text, NOTES(", 'template': 1", "", ",'template':1"));
    edit_assign(text, &ends, 0);
    assert_text(text, NOTES(", 'template': 'a'", "", ",'template':'a'"));
    edit_assign(text, &ends, NO_TEMPLATE);
    assert_text(text, NOTES("", "", ""));
}

TEST(a_synced_phrase_is_rigid)
{
    g_autoptr(GString) text = quoted(NOTES("", ", 'offset_ms': 40", ""));
    edit_sync(text, &(Selection){(uint32_t[]){0, 1}, 2, 2}, 0, 0);
    assert_text(text, NOTES(", 'template': 'a', 'sync': {'beat': [4,1,3]}",
                            ", 'template': 'a', 'sync': {'beat': [4,1,3]}", ""));
    Chart chart = read_text(text);
    Motion motion;
    motion_build(&motion, &chart);
    for (int ms = 1000; ms < 2200; ms += 100)
        assert_near(motion_position(&motion, 1, END_HEAD, ms, 1) -
                        motion_position(&motion, 0, END_HEAD, ms, 1),
                    1.0 / 3, 1e-6);
    motion_free(&motion);
    chart_free(&chart);
}

TEST(presets_are_readable)
{
    for (size_t i = 0; i < PRESET_COUNT; i++) {
        g_autoptr(GString) text =
            quoted("{'format':1,'lanes':1,'notes':[{'ms':5000,'lane':0,'template':0}]}");
        edit_add_template(text, &(Chart){0}, &PRESETS[i]);
        Chart chart = read_text(text);
        Motion motion;
        motion_build(&motion, &chart);
        for (int halves = 2; halves <= 5; halves++) {
            Readability check;
            readability_start(&check, NULL, &motion, halves / 2.0, NAN);
            while (readability_step(&check))
                continue;
            if (check.warnings.count > 0)
                fail_test("%s: %s", PRESETS[i].name, check.warnings.items[0].message);
            readability_free(&check);
        }
        motion_free(&motion);
        chart_free(&chart);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moved_point_changes_only_its_numbers),
        cmocka_unit_test(curves_come_go_and_change_form),
        cmocka_unit_test(new_templates_follow_the_layout),
        cmocka_unit_test(assigning_touches_only_the_selected_notes),
        cmocka_unit_test(a_synced_phrase_is_rigid),
        cmocka_unit_test(presets_are_readable),
    };
    return cmocka_run_group_tests_name("edits", tests, NULL, NULL);
}
