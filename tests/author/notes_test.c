#include "author/edit/notes.h"

#include "author/edit/clipboard.h"
#include "author/snap.h"
#include "support/editing.h"

#define WITH(header, notes)                                                                        \
    "{\n  'format': 1, 'lanes': 4, 'bpm': [{'beat': 0, 'bpm': 120}]," header                       \
    "\n  'notes': [" notes "]\n}"
#define CHART(notes) WITH("", notes "\n  ")
#define N(note) "\n    {" note "}"

static void place(Editing *editing, NotePlan plan)
{
    notes_place(editing_draft(editing), plan);
    editing_commit(editing);
}

TEST(every_kind_is_placed_in_order_and_in_beats)
{
    Editing *editing = editing_open("a.json", WITH("", ""));
    place(editing, (NotePlan){1000, 1000, 1, NOTE_TAP});
    place(editing, (NotePlan){snap_nearest(&editing->chart, 670, 3), 1500, 0, NOTE_TAP});
    place(editing, (NotePlan){1000, 0, 0, NOTE_MINE});
    place(editing, (NotePlan){1234.5678, 2000, 3, NOTE_FAKE});
    place(editing, (NotePlan){1000, 0, 1, NOTE_FAKE});
    assert_edited_text(editing, CHART(N("'beat': [1, 1, 3], 'lane': 0, 'tail': {'beat': 3}") "," N(
                                    "'beat': 2, 'lane': 0, "
                                    "'kind': 'mine'") "," N("'beat': 2, 'lane': 1, 'kind': "
                                                            "'fake'") "," N("'ms': 1234.5678, "
                                                                            "'lane': 3, "
                                                                            "'kind': "
                                                                            "'fake', 'tail': "
                                                                            "{'beat': 4}")));
    assert_int_equal(editing->document.change.touched.items[0], 2);
    notes_delete(editing_draft(editing), SELECTED(0, 1, 3));
    editing_commit(editing);
    notes_set_kind(editing_draft(editing), SELECTED(0), NOTE_HOLD);
    editing_commit(editing);
    assert_edited_text(editing, CHART(N("'beat': 2, 'lane': 1")));
    editing_close(editing);
}

TEST(a_chart_with_no_tempo_gets_its_notes_in_ms)
{
    Editing *editing = editing_open("a.json", "{'format':1,'lanes':1,'notes':[{'ms':0,'lane':0}]}");
    place(editing, (NotePlan){.ms = 500});
    assert_edited_part(editing, "{'ms':500,'lane':0}]");
    editing_close(editing);
}

TEST(a_moved_note_keeps_its_units_and_takes_its_moments_along)
{
    Editing *editing = editing_open(
        "a.json",
        CHART(N(
            "'beat': 1.5, 'lane': 0, 'x_a': {'beat': 1}, 'appear': {'ms': 0}, "
            "'drift': [{'beat': [1, 0, 1], 'shift_ms': 5}]") "," N("'ms': 1000, 'lane': 1, 'sync': "
                                                                   "{'beat': 2}") "," N("'beat': "
                                                                                        "3, "
                                                                                        "'lane': "
                                                                                        "2, "
                                                                                        "'sync': "
                                                                                        "{'beat': "
                                                                                        "2}")));
    assert_false(notes_move(editing_draft(editing), SELECTED(0, 2), 0, 2));
    assert_true(notes_move(editing_draft(editing), SELECTED(0, 1), 1.25, 1));
    editing_commit(editing);
    assert_edited_text(
        editing,
        CHART(N(
            "'beat': 2.75, 'lane': 1, 'x_a': {'beat': 1}, 'appear': {'ms': 625}, "
            "'drift': [{'beat': [2, 1, 4], 'shift_ms': 5}]") "," N("'beat': 3, 'lane': 2, 'sync': "
                                                                   "{'beat': 2}") "," N("'ms': "
                                                                                        "1625, "
                                                                                        "'lane': "
                                                                                        "2, "
                                                                                        "'sync': "
                                                                                        "{'beat': "
                                                                                        "2}")));
    notes_move(editing_draft(editing), SELECTED(1, 2), 1.0 / 48, 0);
    editing_commit(editing);
    assert_edited_part(editing, "'beat': [3, 1, 48], 'lane': 2, 'sync': {'beat': [2, 1, 48]}");
    editing_close(editing);
}

TEST(resizing_gives_and_takes_tails)
{
    Editing *editing = editing_open("a.json", CHART(N("'beat': 1, 'lane': 0, 'kind': 'tap'") "," N(
                                                  "'beat': 2, 'lane': 1, 'kind': 'mine'")));
    notes_resize(editing_draft(editing), SELECTED(0, 1), 0.5);
    editing_commit(editing);
    notes_resize(editing_draft(editing), SELECTED(1), 1.5);
    editing_commit(editing);
    assert_edited_text(editing, CHART(N("'beat': 1, 'lane': 0, 'tail': {'beat': 1.5}") "," N(
                                    "'beat': 2, 'lane': 1, 'kind': 'mine', 'tail': {'beat': 4}")));
    notes_resize(editing_draft(editing), SELECTED(0, 1), -1);
    editing_commit(editing);
    assert_int_equal(editing->chart.notes.items[0].kind, NOTE_TAP);
    assert_near(editing->chart.notes.items[1].tail.ms, 1500, 0);
    editing_close(editing);
}

TEST(mirroring_leaves_the_turntable_and_resnapping_keeps_holds)
{
    Editing *editing = editing_open(
        "a.json", WITH("'scratch': [0],",
                       "{'ms': 490, 'lane': 0}, {'ms': 745, 'lane': 1, 'tail': {'ms': 760}}"));
    notes_mirror(editing_draft(editing), SELECTED(0, 1));
    editing_commit(editing);
    notes_resnap(editing_draft(editing), SELECTED(0, 1), 2);
    editing_commit(editing);
    assert_edited_part(
        editing, "{'beat': 1, 'lane': 0}, {'beat': [1, 1, 2], 'lane': 3, 'tail': {'beat': 2}}");
    editing_close(editing);
}

TEST(the_grid_counts_from_the_meter)
{
    Editing *editing = editing_open("a.json", WITH("'meters': [{'ms': 1100, 'beats': 3}],", ""));
    const Chart *chart = &editing->chart;
    assert_near(snap_step(chart, 1000, 1, 1), 1100, 0);
    assert_near(snap_step(chart, 1100, 1, 1), 1600, 1e-5);
    assert_near(snap_step(chart, 1100, 1, -1), 1000, 0);
    assert_near(snap_nearest(chart, -260, 2), -250, 0);
    for (size_t i = 0; i < SNAP_DIVISION_COUNT; i++)
        assert_int_equal(snap_division_of(chart, snap_step(chart, 1600, SNAP_DIVISIONS[i], 1)),
                         SNAP_DIVISIONS[i]);
    assert_int_equal(snap_division_of(chart, 5), 0);
    editing_close(editing);
}

TEST(pasted_notes_keep_their_beats_and_bring_their_templates)
{
    Editing *from = editing_open(
        "a.json",
        WITH("'templates': [{'speed': 2}, {'name': 'b'}], 'samples': ['a.ogg'],",
             "{'beat': 0, 'lane': 3}, {'beat': [1, 1, 3], 'lane': 0, 'template': 0, 'sound': 0}, "
             "{'ms': 1000, 'lane': 1, 'template': 1, 'x_a': 1}"));
    Editing *to =
        editing_open("b.json", "{'format': 1, 'lanes': 2, 'bpm': [{'beat': 0, 'bpm': 60}], "
                               "'templates': [{'name': 'b'}], 'notes': [{'beat': 8, 'lane': 0}]}");
    g_autofree char *two = clipboard_copy(editing_draft(from), SELECTED(1, 2));
    g_autofree char *wide = clipboard_copy(editing_draft(from), SELECTED(0));
    Error err;
    assert_false(clipboard_paste(editing_draft(to), "some words", 0, &err));
    assert_false(clipboard_paste(editing_draft(to), wide, 0, &err));
    assert_contains(err.message, "need 4 lanes");
    assert_ok(clipboard_paste(editing_draft(to), two, 8000, &err), &err);
    editing_commit(to);
    assert_edited_part(
        to,
        "[{'name': 'b'}, {'speed': 2}], 'notes': [{'beat': [8, 0, 1], 'lane': 0, 'template': 1}, "
        "{'ms': 8666.666667, 'lane': 1, 'template': 'b', 'x_a': 1}]");
    editing_close(from);
    editing_close(to);
}

#define KEYSOUNDED(header)                                                                         \
    WITH(header " 'samples': ['a', 'b'],",                                                         \
         "{'beat': 1, 'lane': 0, 'sound': 0}, "                                                    \
         "{'ms': 750, 'lane': 1, 'sound': [0, {'sample': 1, 'volume': 0.5}]}")

TEST(a_note_made_a_hold_keeps_its_sound_and_a_mine_leaves_it_to_the_music)
{
    Editing *editing = editing_open("a.json", KEYSOUNDED(""));
    place(editing, (NotePlan){500, 700, 0, NOTE_TAP});
    assert_edited_part(editing, "{'beat': 1, 'lane': 0, 'tail': {'beat': [1, 2, 5]}, 'sound': 0}");
    assert_int_equal(editing->chart.sounds.count, 0);
    place(editing, (NotePlan){500, 0, 0, NOTE_MINE});
    assert_edited_part(editing, "{'beat': 1, 'sample': 0}");
    editing_close(editing);
}

TEST(a_deleted_notes_sound_stays_only_where_it_is_the_music)
{
    Editing *editing = editing_open("a.json", KEYSOUNDED(""));
    EDIT_WITH(editing, notes_cut, SELECTED(0));
    assert_int_equal(editing->chart.sounds.count, 0);
    EDIT_WITH(editing, notes_delete, SELECTED(0));
    assert_edited_part(editing, "{'ms': 750, 'sample': 0}");
    assert_edited_part(editing, "{'ms': 750, 'sample': 1, 'volume': 0.5}");
    editing_close(editing);

    editing = editing_open("a.json", KEYSOUNDED(" 'audio': 'song.ogg',"));
    EDIT_WITH(editing, notes_delete, SELECTED(0, 1));
    assert_int_equal(editing->chart.sounds.count, 0);
    editing_close(editing);
}

TEST(a_stack_keeps_one_of_the_chosen_and_its_fakes)
{
    Editing *editing = editing_open(
        "a.json", WITH("", "{'ms': 0, 'lane': 0, 'x_n': 1}, {'ms': 0, 'lane': 0, 'x_n': 2}, "
                           "{'ms': 0, 'lane': 0}, {'ms': 0, 'lane': 0, 'kind': 'fake'}, "
                           "{'ms': 0, 'lane': 1}, {'ms': 0, 'lane': 1}"));
    EDIT_WITH(editing, notes_unstack, SELECTED(1, 2));
    assert_edited_part(editing, "[{'ms': 0, 'lane': 0, 'x_n': 2}, {'ms': 0, 'lane': 0, 'kind'");
    assert_int_equal(editing->chart.notes.count, 4);
    editing_close(editing);

    editing = editing_open("a.json",
                           WITH("", "{'ms': 0, 'lane': 0, 'kind': 'mine'}, {'ms': 0, 'lane': 0}, "
                                    "{'ms': 1, 'lane': 0, 'tail': {'ms': 9}}"));
    EDIT_WITH(editing, notes_unstack, SELECTED(0, 1, 2));
    assert_edited_part(editing, "[{'ms': 1, 'lane': 0, 'tail': {'ms': 9}}]");
    editing_close(editing);
}

TEST(the_music_is_the_same_after_a_note_is_made_a_mine_or_pasted_back)
{
    Editing *editing = editing_open("a.json", KEYSOUNDED(""));
    g_autofree char *copied = clipboard_copy(editing_draft(editing), SELECTED(0, 1));
    EDIT_WITH(editing, notes_set_kind, SELECTED(0), NOTE_MINE);
    assert_int_equal(editing->chart.sounds.count, 1);
    EDIT_WITH(editing, notes_delete, SELECTED(0, 1));
    assert_int_equal(editing->chart.sounds.count, 3);
    EDIT_WITH(editing, clipboard_paste, copied, 500, &(Error){0});
    assert_int_equal(editing->chart.sounds.count, 0);
    assert_int_equal(editing->chart.notes.items[1].sound_count, 2);
    editing_close(editing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_is_placed_in_order_and_in_beats),
        cmocka_unit_test(a_chart_with_no_tempo_gets_its_notes_in_ms),
        cmocka_unit_test(a_moved_note_keeps_its_units_and_takes_its_moments_along),
        cmocka_unit_test(resizing_gives_and_takes_tails),
        cmocka_unit_test(mirroring_leaves_the_turntable_and_resnapping_keeps_holds),
        cmocka_unit_test(the_grid_counts_from_the_meter),
        cmocka_unit_test(pasted_notes_keep_their_beats_and_bring_their_templates),
        cmocka_unit_test(a_note_made_a_hold_keeps_its_sound_and_a_mine_leaves_it_to_the_music),
        cmocka_unit_test(a_deleted_notes_sound_stays_only_where_it_is_the_music),
        cmocka_unit_test(a_stack_keeps_one_of_the_chosen_and_its_fakes),
        cmocka_unit_test(the_music_is_the_same_after_a_note_is_made_a_mine_or_pasted_back),
    };
    return cmocka_run_group_tests_name("notes", tests, NULL, NULL);
}
