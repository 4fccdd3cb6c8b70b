#include "author/edit/templates.h"

#include "author/readability.h"
#include "support/editing.h"

#define TEMPLATES(list) "{'format': 1, 'lanes': 1, 'templates': [" list "], 'notes': []}"

static void set_curve(Editing *editing, size_t template, Axis axis, ChannelKind kind, Curve curve)
{
    templates_set_curve(editing_draft(editing), template, axis, kind, &curve);
    editing_commit(editing);
}

TEST(a_moved_point_changes_only_its_numbers)
{
    Editing *editing = editing_open(
        "a.json", TEMPLATES("{}, {'x_a': 1, 'speed': [ [0.0,1e0],\r\n [200, 2.50] ]}"));
    Point points[] = {{0, 1}, {250, 2.5}, {300, -1}};
    set_curve(editing, 1, AXIS_Y, CHANNEL_VELOCITY, (Curve){CURVE_LINES, {points, 2, 2}});
    assert_edited_text(editing,
                       TEMPLATES("{}, {'x_a': 1, 'speed': [ [0.0,1e0],\r\n [250, 2.50] ]}"));
    set_curve(editing, 1, AXIS_Y, CHANNEL_VELOCITY, (Curve){CURVE_LINES, {points, 3, 3}});
    assert_edited_part(editing, "[ [0.0,1e0],\r\n [250, 2.50],\r\n [300, -1] ]");
    editing_close(editing);
}

TEST(curves_come_go_and_change_form)
{
    Editing *editing = editing_open("a.json", TEMPLATES("{}"));
    Point points[] = {{0, 1}, {1, 1}, {2, 2}, {3, 2}};
    set_curve(editing, 0, AXIS_ROLL, CHANNEL_VALUE, (Curve){CURVE_LINES, {points, 4, 4}});
    set_curve(editing, 0, AXIS_ROLL, CHANNEL_VALUE, (Curve){CURVE_BEZIER, {points, 4, 4}});
    set_curve(editing, 0, AXIS_X, CHANNEL_VELOCITY, (Curve){CURVE_LINES, {points, 1, 1}});
    templates_set_absolute(editing_draft(editing), 0, true);
    editing_commit(editing);
    assert_edited_text(editing, TEMPLATES("{'roll': {'value': [[[0, 1], [1, 1], [2, 2], [3, 2]]]}, "
                                          "'x': 1, 'type': 'absolute'}"));
    set_curve(editing, 0, AXIS_ROLL, CHANNEL_VALUE, (Curve){0});
    assert_edited_text(editing, TEMPLATES("{'x': 1, 'type': 'absolute'}"));
    editing_close(editing);
}

TEST(new_templates_follow_the_layout)
{
    Editing *editing =
        editing_open("a.json", "{\r\n\t'format': 1, 'lanes': 1,\r\n\t'notes': []\r\n}");
    templates_add(editing_draft(editing),
                  &(Preset){.name = "slow", .count = 1, .points = {{0, 0.5}}});
    editing_commit(editing);
    templates_copy(editing_draft(editing), 0);
    editing_commit(editing);
    assert_edited_text(editing, "{\r\n\t'format': 1, 'lanes': 1,\r\n\t'templates': [\r\n"
                                "\t\t{'name': 'slow', 'type': 'relative', 'speed': 0.5},\r\n"
                                "\t\t{'name': 'slow-2', 'type': 'relative', 'speed': 0.5}\r\n"
                                "\t],\r\n\t'notes': []\r\n}");
    editing_close(editing);
}

#define NOTES_OF(templates, a, b, c)                                                               \
    "{'format': 1, 'lanes': 2, 'bpm': [{'beat': 0, 'bpm': 120}],\n"                                \
    "'templates': [" templates "], 'notes': [\n"                                                   \
    "  {'beat': [4,1,3], 'lane': 0, 'x_id': 7" a "},\n"                                            \
    "  {'beat': 5, 'lane': 1" b "},\n"                                                             \
    "  {'ms':2600,'lane':0" c "}\n]}"
#define NOTES(a, b, c) NOTES_OF("{'name': 'a', 'speed': [[0, 1], [900, -2]]}, {}", a, b, c)

static void assign(Editing *editing, const Selection *notes, int32_t template)
{
    templates_assign(editing_draft(editing), notes, template);
    editing_commit(editing);
}

TEST(assigning_touches_only_the_selected_notes)
{
    Editing *editing = editing_open("a.json", NOTES("", "", ""));
    assign(editing, SELECTED(0, 2), 1);
    assert_edited_text(editing, NOTES(", 'template': 1", "", ",'template':1"));
    assign(editing, SELECTED(0, 2), 0);
    assert_edited_text(editing, NOTES(", 'template': 'a'", "", ",'template':'a'"));
    assign(editing, SELECTED(0, 2), NO_TEMPLATE);
    assert_edited_text(editing, NOTES("", "", ""));
    editing_close(editing);
}

TEST(notes_keep_their_templates_through_a_renaming_and_a_deletion)
{
    Editing *editing = editing_open(
        "a.json",
        NOTES_OF("{'name': 'a'}, {'speed': 2}", ", 'template': 'a', 'offset_ms': 5",
                 ", 'template': 1, 'tail': {'beat': 6, 'template': 'a'}", ",'template':0"));
    templates_rename(editing_draft(editing), 0, "b");
    editing_commit(editing);
    assert_edited_text(editing,
                       NOTES_OF("{'name': 'b'}, {'speed': 2}", ", 'template': 'b', 'offset_ms': 5",
                                ", 'template': 1, 'tail': {'beat': 6, 'template': 'b'}",
                                ",'template':0"));
    Error err;
    templates_rename(editing_draft(editing), 1, "b");
    assert_false(document_commit(&editing->document, "edit", STEP_WHOLE, &err));
    assert_contains(err.message, "is the name of templates[0] already");
    editing_require_compiled(editing);
    templates_delete(editing_draft(editing), 0);
    editing_commit(editing);
    assert_edited_text(editing,
                       NOTES_OF("{'speed': 2}", "",
                                ", 'template': 0, 'tail': {'beat': 6, 'template': false}", ""));
    editing_close(editing);
}

TEST(a_synced_phrase_is_rigid)
{
    Editing *editing = editing_open("a.json", NOTES("", ", 'offset_ms': 40", ""));
    templates_sync(editing_draft(editing), SELECTED(0, 1), 0, 0);
    editing_commit(editing);
    assert_edited_text(editing, NOTES(", 'template': 'a', 'sync': {'beat': [4,1,3]}",
                                      ", 'template': 'a', 'sync': {'beat': [4,1,3]}", ""));
    Motion motion;
    motion_build(&motion, &editing->chart);
    for (int ms = 1000; ms < 2200; ms += 100)
        assert_near(motion_position(&motion, 1, END_HEAD, ms, 1) -
                        motion_position(&motion, 0, END_HEAD, ms, 1),
                    1.0 / 3, 1e-6);
    motion_free(&motion);
    editing_close(editing);
}

TEST(presets_are_readable)
{
    for (size_t i = 0; i < PRESET_COUNT; i++) {
        Editing *editing =
            editing_open("a.json", "{'format':1,'lanes':1,'notes':[{'ms':5000,'lane':0}]}");
        Draft *draft = editing_draft(editing);
        templates_add(draft, &PRESETS[i]);
        templates_assign(draft, SELECTED(0), 0);
        editing_commit(editing);
        Motion motion;
        motion_build(&motion, &editing->chart);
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
        editing_close(editing);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moved_point_changes_only_its_numbers),
        cmocka_unit_test(curves_come_go_and_change_form),
        cmocka_unit_test(new_templates_follow_the_layout),
        cmocka_unit_test(assigning_touches_only_the_selected_notes),
        cmocka_unit_test(notes_keep_their_templates_through_a_renaming_and_a_deletion),
        cmocka_unit_test(a_synced_phrase_is_rigid),
        cmocka_unit_test(presets_are_readable),
    };
    return cmocka_run_group_tests_name("templates", tests, NULL, NULL);
}
