#include "author/edit/effects.h"

#include "author/edit/carriers.h"
#include "author/edit/keys.h"
#include "motion/motion.h"
#include "support/editing.h"

#define WITH(motion)                                                                               \
    "{\n  'format': 1, 'lanes': 4, 'bpm': [{'beat': 0, 'bpm': 120}, {'beat': 8, 'bpm': "           \
    "240}]," motion "\n  'notes': [{'beat': 2, 'lane': 0}, {'beat': 3, 'lane': 1}, {'beat': 6, "   \
    "'lane': 2}, {'beat': 12, 'lane': 3}]\n}"
#define SPEEDS(list) WITH("\n  'scrolls': [{'speeds': [" list "]}],")

static const KeyLine SPEED = {.kind = LINE_SPEED}, JUMP = {.kind = LINE_JUMP};

TEST(a_key_is_added_changed_and_removed_on_every_line)
{
    static const KeyLine LINES[] = {{.kind = LINE_SPEED},          {.kind = LINE_JUMP},
                                    {.kind = LINE_ZOOM},           {LINE_DRIFT, .owner = 2},
                                    {LINE_CAMERA, .axis = AXIS_Z}, {LINE_TRACK, .axis = AXIS_ROLL}};
    const char *text = WITH("\n  'scrolls': [{'name': 'a'}], 'tracks': [{'lanes': [1]}],");
    Editing *editing = editing_open("a.json", text);
    Keyframes keys = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++) {
        KeyLine line = LINES[i];
        EDIT_WITH(editing, keys_add, line, (Keyframe){1000, 2, EASE_LINEAR});
        EDIT_WITH(editing, keys_add, line, (Keyframe){500, 3, EASE_LINEAR});
        EDIT_WITH(editing, keys_change, line, 1, (Keyframe){1250, -4, EASE_OUT});
        keys_list(&editing->chart, line, &keys);
        assert_int_equal(keys.count, 2);
        assert_near(keys.items[0].value, 3, 0);
        assert_near(keys.items[1].ms, 1250, 0);
        assert_near(keys.items[1].value, -4, 0);
        assert_int_equal(keys.items[1].ease, line_has_eases(line) ? EASE_OUT : EASE_LINEAR);
        EDIT_WITH(editing, keys_remove, line, 1);
        EDIT_WITH(editing, keys_remove, line, 0);
        assert_edited_text(editing, text);
    }
    ARRAY_FREE(&keys);
    editing_close(editing);
}

TEST(a_speed_and_a_jump_in_one_entry_part_ways)
{
    Editing *editing = editing_open(
        "a.json", SPEEDS("{'beat': 4, 'speed': 3}, {'beat': 1, 'speed': 2, 'jump': 9}"));
    EDIT_WITH(editing, keys_change, JUMP, 0, (Keyframe){.ms = 3000, .value = 9});
    EDIT_WITH(editing, keys_remove, SPEED, 1);
    assert_edited_text(editing, SPEEDS("{'beat': 1, 'speed': 2}, {'beat': 6, 'jump': 9}"));
    editing_close(editing);
}

TEST(the_first_speed_puts_the_notes_on_a_scroll)
{
    Editing *editing = editing_open("a.json", WITH(""));
    EDIT_WITH(editing, keys_add, SPEED, (Keyframe){.ms = 500, .value = 2});
    assert_edited_part(editing, "  'scrolls': [\n    {'name': 'main', 'speeds': [\n      {'beat': "
                                "1, 'speed': 2}\n    ]}\n  ],");
    assert_int_equal(editing->chart.notes.items[0].scroll_index, 0);
    Draft *draft = editing_draft(editing);
    scrolls_add(draft);
    scrolls_assign(draft, SELECTED(1), 1);
    editing_commit(editing);
    assert_int_equal(editing->chart.notes.items[1].scroll_index, 1);
    document_undo(&editing->document);
    document_undo(&editing->document);
    assert_int_equal(editing->chart.notes.items[0].scroll_index, PLAIN_TIME);
    editing_close(editing);
}

TEST(notes_keep_their_scrolls_through_a_renaming_and_a_deletion)
{
    Editing *editing = editing_open(
        "a.json", "{'format': 1, 'lanes': 3, 'scrolls': [{}, {'name': 'a'}, {'name': 'b'}], "
                  "'notes': [{'ms': 0, 'lane': 0, 'scroll': 1}, {'ms': 0, 'lane': 1, 'scroll': 2}, "
                  "{'ms': 0, 'lane': 2, 'scroll': 'b'}]}");
    EDIT_WITH(editing, scrolls_rename, 2, "c");
    EDIT_WITH(editing, scrolls_delete, 1);
    assert_edited_part(editing,
                       "[{}, {'name': 'c'}], 'notes': [{'ms': 0, 'lane': 0}, {'ms': 0, 'lane': 1, "
                       "'scroll': 1}, {'ms': 0, 'lane': 2, 'scroll': 'c'}]");
    editing_close(editing);
}

TEST(pasted_keys_keep_their_beats_and_replace_only_their_own_line)
{
    Editing *editing = editing_open("a.json", SPEEDS("{'beat': 9, 'speed': 7, 'jump': 9}"));
    Keyframe copied[] = {{.ms = 0, .value = 2}, {.ms = 1000, .value = 3}};
    EDIT_WITH(editing, keys_paste, SPEED, &(Keyframes){copied, 2, 2}, 8);
    assert_edited_text(editing, SPEEDS("{'beat': 8, 'speed': 2}, {'beat': 9, 'jump': 9}, "
                                       "{'beat': 10, 'speed': 3}"));
    editing_close(editing);
}

TEST(drift_is_shared_from_each_hit_and_tracks_take_their_lanes)
{
    Editing *editing = editing_open("a.json", WITH(""));
    EDIT_WITH(editing, keys_add, (KeyLine){.kind = LINE_DRIFT}, (Keyframe){.ms = 500, .value = 50});
    EDIT_WITH(editing, keys_share_drift, SELECTED(0, 2), 0);
    assert_edited_part(editing, "{'beat': 6, 'lane': 2, 'drift': [{'beat': 5, 'shift_ms': 50}]}");
    EDIT_WITH(editing, tracks_add, 1);
    EDIT_WITH(editing, tracks_add, 12);
    EDIT_WITH(editing, tracks_add, 7);
    assert_edited_part(editing, "'tracks': [\n    {'lanes': [3]},\n    {'lanes': [0, 1, 2]}\n  ]");
    editing_close(editing);
}

TEST(a_curve_of_the_stage_becomes_keys_that_follow_it)
{
    Editing *editing =
        editing_open("a.json", WITH("'camera': {'roll': {'start': 5, 'velocity': "
                                    "[[[0, 0], [500, 90], [1500, -90], [2000, 10]]]}},"));
    KeyLine line = {LINE_CAMERA, .axis = AXIS_ROLL};
    PosePath *path = pose_path_new(editing->chart.camera);
    double before[50];
    for (int i = 0; i < 50; i++)
        before[i] = stage_pose(path, 103 * i - 200).axis[AXIS_ROLL];
    pose_path_free(path);
    Keyframes keys = {0};
    keys_trace_curve(&editing->chart, line, 5000, &keys);
    EDIT_WITH(editing, keys_replace, line, &keys);
    keys_list(&editing->chart, line, &keys);
    assert_in_range(keys.count, 4, 30);
    for (int i = 0; i < 50; i++)
        assert_near(keys_value_at(&editing->chart, line, &keys, 103 * i - 200), before[i], 0.25);
    ARRAY_FREE(&keys);
    editing_close(editing);
}

typedef struct {
    double position, speed;
} Reading;

static Reading tape_at(const Editing *editing, double ms)
{
    Tape tape;
    tape_build(&tape, editing->chart.scrolls.items);
    Reading reading = {tape_position(&tape, ms), tape_speed(&tape, ms)};
    tape_free(&tape);
    return reading;
}

#define HITS(...)                                                                                  \
    (&(Hits){(double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double), 0})

TEST(a_ramp_covers_the_distance_of_its_ease)
{
    static const double MEANS[EASE_COUNT] = {2, 1 + 2.0 / 3, 1 + 4.0 / 3, 2};
    for (Ease ease = 0; ease < EASE_COUNT; ease++) {
        Editing *editing = editing_open(
            "a.json", SPEEDS("{'beat': 3, 'speed': 9}, {'beat': 4, 'speed': 5, 'jump': 7}"));
        EDIT_WITH(editing, effects_ramp, 0, HITS(1000, 3000), (Ramp){1, 3, ease, 16});
        assert_near(tape_at(editing, 3000).position, 1000 + 2000 * MEANS[ease] + 7, 1e-4);
        assert_near(tape_at(editing, 1000).speed, 1, 0.13);
        assert_near(tape_at(editing, 2999).speed, 3, 0.13);
        assert_near(tape_at(editing, 3000).speed, 5, 0);
        assert_edited_part(editing, "{'beat': [2, 1, 4], 'speed'");
        editing_close(editing);
    }
}

TEST(a_stutter_leaves_every_note_in_its_place_on_the_tape)
{
    Editing *editing =
        editing_open("a.json", SPEEDS("{'beat': 4, 'speed': 2}, {'beat': 9, 'speed': -0.5}"));
    Hits hits = {0};
    effects_list_hits(&editing->chart, SELECTED(0, 1, 2, 3), &hits);
    require(hits.count == 4);
    double before[4];
    for (size_t i = 0; i < 4; i++)
        before[i] = tape_at(editing, hits.items[i]).position;
    EDIT_WITH(editing, effects_stutter, 0, &hits, (Stutter){3, 0.25});
    for (size_t i = 0; i < 4; i++)
        assert_near(tape_at(editing, hits.items[i]).position, before[i], 1e-4);
    assert_near(tape_at(editing, 1000).speed, 3, 0);
    assert_near(tape_at(editing, 1125).speed, 1.0 / 3, 1e-9);
    assert_near(tape_at(editing, 6000).speed, -0.5, 0);
    ARRAY_FREE(&hits);
    editing_close(editing);
}

TEST(a_teleport_comes_just_after_its_hit_in_place_of_the_last)
{
    Editing *editing = editing_open("a.json", WITH(""));
    EDIT_WITH(editing, effects_teleport, 0, HITS(1000), 2);
    EDIT_WITH(editing, effects_teleport, 0, HITS(1000), 0.5);
    assert_near(tape_at(editing, 1000).position, 1000, 0);
    assert_near(tape_at(editing, 1005).position, 1505, 1e-6);
    editing_close(editing);
}

TEST(cancelling_the_tempo_leaves_the_mappers_own_speeds)
{
    Editing *editing = editing_open(
        "a.osu",
        "osu file format v14\n[General]\nMode: 3\n[Difficulty]\nCircleSize:4\n[TimingPoints]\n"
        "0,500,4,1,0,100,1,0\n8000,300,4,1,0,100,1,0\n8600,-200,4,1,0,100,0,0\n9200,700,4,1,0,100,"
        "1,0\n"
        "[HitObjects]\n64,192,0,1,0\n64,192,10000,1,0\n");
    assert_near(tape_at(editing, 8100).speed, 5.0 / 3, 1e-6);
    EDIT_WITH(editing, effects_cancel_tempo, 0, HITS(0, 10000));
    assert_near(tape_at(editing, 8100).speed, 1, 0);
    assert_near(tape_at(editing, 8700).speed, 0.5, 0);
    assert_near(tape_at(editing, 9300).speed, 1, 0);
    editing_close(editing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_added_changed_and_removed_on_every_line),
        cmocka_unit_test(a_speed_and_a_jump_in_one_entry_part_ways),
        cmocka_unit_test(the_first_speed_puts_the_notes_on_a_scroll),
        cmocka_unit_test(notes_keep_their_scrolls_through_a_renaming_and_a_deletion),
        cmocka_unit_test(pasted_keys_keep_their_beats_and_replace_only_their_own_line),
        cmocka_unit_test(drift_is_shared_from_each_hit_and_tracks_take_their_lanes),
        cmocka_unit_test(a_curve_of_the_stage_becomes_keys_that_follow_it),
        cmocka_unit_test(a_ramp_covers_the_distance_of_its_ease),
        cmocka_unit_test(a_stutter_leaves_every_note_in_its_place_on_the_tape),
        cmocka_unit_test(a_teleport_comes_just_after_its_hit_in_place_of_the_last),
        cmocka_unit_test(cancelling_the_tempo_leaves_the_mappers_own_speeds),
    };
    return cmocka_run_group_tests_name("keys", tests, NULL, NULL);
}
