#include "author/document.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "author/edit/keys.h"
#include "author/edit/notes.h"
#include "author/edit/templates.h"
#include "author/recovery.h"
#include "export/export.h"
#include "formats/formats.h"
#include "support/big_charts.h"
#include "support/editing.h"

#define FIRST "{'beat': [4,1,3], 'lane': 0}"
#define FIRST_ASSIGNED "{'beat': [4,1,3], 'lane': 0, 'template': 'a'}"
#define SECOND "{'ms': 3000, 'lane': 1, 'mood': 'calm'}"
#define EARLIER "{'ms': 10, 'lane': 1}"
#define CHART(notes)                                                                               \
    "\xEF\xBB\xBF{'format': 1, 'lanes': 2, 'bpm': [{'beat': 0, 'bpm': 120}],\r\n"                  \
    "'templates': [{'name': 'a'}], 'notes': [\r\n" notes "\r\n]}\r\n"
#define ORIGINAL CHART(FIRST ",\r\n" SECOND)
#define EDITED CHART(FIRST_ASSIGNED ",\r\n" SECOND)
#define MARK_SIZE 3 // A copy has no byte order mark.
#define OSU(title)                                                                                 \
    "osu file format v14\n[General]\nMode: 3\n[Metadata]\nTitle:" title "\nVersion:Very Hard\n"    \
    "[Difficulty]\nCircleSize:4\n[TimingPoints]\n0,500,4,1,0,100,1,0\n"                            \
    "[HitObjects]\n64,192,1000,1,0\n"

static void assign_first_note(Editing *editing)
{
    Draft *draft = editing_draft(editing);
    if (editing->chart.templates.count == 0)
        templates_add(draft, PRESETS);
    templates_assign(draft, SELECTED(0), 0);
    editing_commit(editing);
}

static void assert_file(const char *path, const char *expected)
{
    g_autofree char *text = NULL;
    g_autofree char *quoted = editing_quoted(expected);
    require(g_file_get_contents(path, &text, NULL, NULL));
    assert_string_equal(text, quoted);
}

static void save(Editing *editing)
{
    Error err;
    assert_ok(document_save(&editing->document, &err), &err);
    assert_false(editing->document.edited);
}

TEST(undo_and_redo_pass_through_a_save)
{
    Editing *editing = editing_open("a.json", ORIGINAL);
    Document *document = &editing->document;
    require(g_chmod(editing->path, 0640) == 0);
    assign_first_note(editing);
    save(editing);
    assert_file(editing->path, EDITED);
    struct stat status;
    require(stat(editing->path, &status) == 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_false(document_reload(document));
    assert_int_equal(document_line_of_note(document, 1), 4);

    assert_non_null(document_undo(document));
    assert_edited_text(editing, ORIGINAL);
    assert_int_equal(editing->chart.notes.items[0].head.template_index, NO_TEMPLATE);
    assert_true(document->edited);
    assert_null(document_undo(document));
    assert_non_null(document_redo(document));
    assert_false(document->edited);
    assert_null(document_redo(document));
    editing_close(editing);
}

TEST(a_new_edit_ends_what_could_be_redone)
{
    Editing *editing = editing_open("a.json", ORIGINAL);
    assign_first_note(editing);
    document_undo(&editing->document);
    templates_set_absolute(editing_draft(editing), 0, true);
    editing_commit(editing);
    assert_null(document_redo(&editing->document));
    document_undo(&editing->document);
    assert_edited_text(editing, ORIGINAL);
    editing_close(editing);
}

static void drag_first_note(Editing *editing, const double *beats, size_t count)
{
    Selection note = *SELECTED(0);
    Error err;
    for (size_t i = 0; i < count; i++) {
        notes_move(editing_draft(editing), &note, beats[i], 0);
        assert_ok(document_commit(&editing->document, "drag", STEP_PART, &err), &err);
        selection_carry_over(&note, &editing->document.change.moves);
    }
    document_end_step(&editing->document);
}

TEST(a_drag_is_one_step_or_none_if_it_ends_where_it_began)
{
    Editing *editing = editing_open("a.json", ORIGINAL);
    drag_first_note(editing, (double[]){1, 4, -5}, 3);
    assert_int_equal(editing->document.history.done, 0);
    assert_edited_text(editing, ORIGINAL);
    drag_first_note(editing, (double[]){1, 4, 1}, 3);
    assert_edited_text(editing, CHART(SECOND ",\r\n{'beat': [10, 1, 3], 'lane': 0}"));
    assert_string_equal(document_undo(&editing->document), "drag");
    assert_edited_text(editing, ORIGINAL);
    editing_close(editing);
}

TEST(an_edit_that_does_not_load_is_refused)
{
    Editing *editing = editing_open("a.json", ORIGINAL);
    notes_place(editing_draft(editing), (NotePlan){.ms = 1e9});
    Error err;
    assert_false(document_commit(&editing->document, "edit", STEP_WHOLE, &err));
    assert_contains(err.message, "notes[2]: is beyond the time limit");
    assert_edited_text(editing, ORIGINAL);
    editing_require_compiled(editing);
    editing_close(editing);
}

TEST(unsaved_edits_and_their_history_outlast_an_outside_save)
{
    Editing *editing = editing_open("a.json", ORIGINAL);
    assign_first_note(editing);
    assert_true(editing_save_outside(editing, CHART(EARLIER ",\r\n" FIRST)));
    assert_int_equal(note_carried_over(0, &editing->document.change.moves), 1);
    assert_int_equal(note_carried_over(1, &editing->document.change.moves), NO_NOTE);
    save(editing);
    assert_file(editing->path, CHART(EARLIER ",\r\n" FIRST_ASSIGNED));
    assert_string_equal(document_undo(&editing->document), "change from outside");
    assert_edited_text(editing, EDITED);
    document_undo(&editing->document);
    assert_edited_text(editing, ORIGINAL);
    editing_close(editing);
}

TEST(edits_merge_into_a_file_that_was_laid_out_anew)
{
    Editing *editing = editing_open("a.json", ORIGINAL);
    assign_first_note(editing);
    notes_place(editing_draft(editing), (NotePlan){.ms = 2500, .lane = 1});
    editing_commit(editing);
    notes_move(editing_draft(editing), SELECTED(2), 1, 0);
    editing_commit(editing);
    keys_add(editing_draft(editing), (KeyLine){.kind = LINE_SPEED},
             (Keyframe){.ms = 0, .value = 2});
    editing_commit(editing);
    assert_true(editing_save_outside(
        editing,
        "{'bpm':[{'bpm':1.2e2,'beat':0.0}],'format':1,'lanes':2,'notes':[{'lane':0,'beat':[4,2,6]},"
        "{'lane':1,'mood':'wild','ms':3e3}],'t\\u0065mplates':[{'name':'a','speed':2}],'title':'T'"
        "}"));
    assert_edited_part(editing,
                       "'notes':[{'lane':0,'template':'a','beat':[4,2,6]},{'beat':5,'lane':1},"
                       "{'lane':1,'mood':'wild','ms':3500}]");
    assert_edited_part(editing, "[{'name':'a','speed':2}]");
    assert_string_equal(editing->chart.title, "T");
    assert_int_equal(editing->chart.scrolls.items[0].speeds.count, 1);
    editing_close(editing);
}

TEST(a_template_without_a_name_is_not_mistaken_for_another)
{
#define UNNAMED(templates, note)                                                                   \
    "{'format': 1, 'lanes': 2, 'templates': [" templates "], 'notes': [" note "]}"
    Editing *editing = editing_open("a.json", UNNAMED("{'speed': 2}", EARLIER));
    assign_first_note(editing);
    assert_true(editing_save_outside(editing, UNNAMED("{'speed': 2}, {'speed': 3}", EARLIER)));
    assert_int_equal(editing->chart.notes.items[0].head.template_index, 0);
    assert_false(editing_save_outside(editing, UNNAMED("{'speed': 3}, {'speed': 2}", EARLIER)));
    assert_int_equal(editing->document.trouble, TROUBLE_CONFLICT);
    editing_close(editing);
}

TEST(an_outside_change_is_never_overwritten)
{
    static const struct {
        const char *text;
        Trouble trouble;
    } CASES[] = {
        {CHART(EARLIER), TROUBLE_CONFLICT},
        {CHART("{'beat': [4,1,3], 'lane': 0, 'template': false}"), TROUBLE_CONFLICT},
        {"{'format':1,'lanes':1,'bpm':[{'beat':0,'bpm':9}],'notes':[" FIRST "]}", TROUBLE_CONFLICT},
        {CHART(FIRST ","), TROUBLE_BROKEN},
        {CHART(FIRST ", {'ms': 0, 'lane': 2}"), TROUBLE_BROKEN},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Editing *editing = editing_open("a.json", ORIGINAL);
        Document *document = &editing->document;
        Error err;
        assign_first_note(editing);
        assert_false(editing_save_outside(editing, CASES[i].text));
        assert_int_equal(document->trouble, CASES[i].trouble);
        assert_false(document_save(document, &err));
        assert_false(document_save_copy(document, editing->path, &err));

        g_autofree char *copy = document_copy_path(document);
        assert_ok(document_save_copy(document, copy, &err), &err);
        assert_file(editing->path, CASES[i].text);
        assert_file(copy, &EDITED[MARK_SIZE]);
        assert_string_equal(document->path, copy);
        assert_int_equal(document->trouble, TROUBLE_NONE);
        editing_close(editing);
    }
}

TEST(a_broken_save_names_its_line_until_it_is_mended)
{
    static const char *const NO_CHARTS[] = {
        "[]",           "7",           "null",     "{}",
        "{'notes': 1}", CHART("null"), CHART("3"), CHART(FIRST "], 'notes': [")};
    Editing *editing = editing_open("a.json", ORIGINAL);
    assert_false(editing_save_outside(editing, CHART(FIRST ",\r\n{'ms': 0, 'lane': 2}")));
    assert_contains(editing->document.problem.message, "a.json: notes[1].lane: 2 does not exist");
    assert_contains(editing->document.problem.message, "(line 4)");
    for (size_t i = 0; i < G_N_ELEMENTS(NO_CHARTS); i++) {
        assert_false(editing_save_outside(editing, NO_CHARTS[i]));
        assert_int_equal(editing->document.trouble, TROUBLE_BROKEN);
    }
    assert_false(editing_save_outside(editing, ORIGINAL));
    assert_int_equal(editing->document.trouble, TROUBLE_NONE);
    editing_close(editing);
}

TEST(discarding_settles_a_conflict_and_can_be_undone)
{
    Editing *editing = editing_open("a.json", ORIGINAL);
    assign_first_note(editing);
    assert_false(editing_save_outside(editing, CHART(EARLIER)));
    document_discard(&editing->document);
    assert_true(document_reload(&editing->document));
    assert_int_equal(editing->chart.notes.count, 1);
    assert_false(editing->document.edited);
    document_undo(&editing->document);
    document_undo(&editing->document);
    assert_edited_text(editing, EDITED);
    editing_close(editing);
}

TEST(another_games_file_is_reloaded_and_saved_as_a_copy)
{
    Editing *editing = editing_open("song.osu", OSU("One"));
    Document *document = &editing->document;
    g_autofree char *first = g_compute_checksum_for_string(G_CHECKSUM_MD5, OSU("One"), -1);
    g_autofree char *second = g_compute_checksum_for_string(G_CHECKSUM_MD5, OSU("Two"), -1);
    assert_string_equal(editing->chart.md5, first); // Or any .osr would be taken for its own.
    assert_true(editing_save_outside(editing, OSU("Two")));
    assign_first_note(editing);
    assert_string_equal(editing->chart.md5, second);
    assert_true(editing_save_outside(editing, OSU("Three")));

    Error err;
    g_autofree char *copy = document_copy_path(document);
    assert_true(g_str_has_suffix(copy, "/song-very-hard.json"));
    assert_ok(document_save_copy(document, copy, &err), &err);
    assert_true(document->is_native);
    assert_false(document->edited);
    assert_string_equal(editing->chart.title, "Three");
    assert_int_equal(editing->chart.notes.items[0].head.template_index, 0);
    assert_file(editing->path, OSU("Three"));
    editing_close(editing);
}

TEST(a_chart_in_a_zip_keeps_its_text_in_a_copy_beside_that)
{
    Editing *editing = editing_open("a.json", ORIGINAL);
    g_autofree char *zip = g_build_filename(editing->folder, "pack.zip", NULL);
    g_autofree char *within = g_build_filename(zip, "pack.json", NULL);
    g_autofree char *text = editing_quoted(ORIGINAL);
    Document *document = &editing->document;
    Error err;
    assert_ok(export_chart(&editing->chart, text, zip, KEEP_EXISTING, &(Warnings){0}, &err), &err);
    document_close(document);
    chart_free(&editing->chart);
    assert_ok(formats_read_one(within, 0, &editing->chart, &err), &err);
    assert_ok(document_open(document, &editing->chart, &err), &err);
    assign_first_note(editing);
    g_autofree char *copy = document_copy_path(document);
    assert_ok(document_save_copy(document, copy, &err), &err);
    assert_file(copy, &EDITED[MARK_SIZE]);
    editing_close(editing);
}

// Leaves the file as a kill would: written by the clock alone. Returns its path.
static char *edit_and_be_killed(Editing *editing)
{
    Recovery recovery;
    Error err;
    recovery_start(&recovery, editing->folder, &editing->document);
    assert_false(recovery.offered);
    assign_first_note(editing);
    for (double ms = 0; !recovery.path || recovery.write; ms += 500)
        assert_ok(recovery_update(&recovery, &editing->document, ms, &err), &err);
    document_undo(&editing->document);
    g_free(recovery.folder);
    return recovery.path;
}

static bool accept_offer(Editing *editing, Error *err)
{
    Recovery recovery;
    recovery_start(&recovery, editing->folder, &editing->document);
    assert_true(recovery.offered);
    bool accepted = recovery_accept(&recovery, &editing->document, err);
    recovery_stop(&recovery, &editing->document);
    return accepted;
}

TEST(edits_are_offered_back_and_merge_with_later_changes)
{
    Editing *editing = editing_open("a.json", ORIGINAL);
    g_autofree char *path = edit_and_be_killed(editing);
    editing_save_outside(editing, CHART(EARLIER ",\r\n" FIRST));
    Error err;
    assert_ok(accept_offer(editing, &err), &err);
    assert_edited_text(editing, CHART(EARLIER ",\r\n" FIRST_ASSIGNED));
    assert_true(file_name_is_taken(path));
    save(editing);
    assert_ok(accept_offer(editing, &err), &err);
    assert_false(editing->document.edited);
    assert_false(file_name_is_taken(path));
    editing_close(editing);
}

TEST(restored_edits_that_clash_do_not_overwrite_the_file)
{
    Editing *editing = editing_open("a.json", ORIGINAL);
    g_free(edit_and_be_killed(editing));
    editing_save_outside(editing, CHART(EARLIER));
    Error err;
    assert_ok(accept_offer(editing, &err), &err);
    assert_edited_text(editing, EDITED);
    assert_int_equal(editing->document.trouble, TROUBLE_CONFLICT);
    assert_false(document_save(&editing->document, &err));
    editing_close(editing);
}

TEST(a_recovery_file_of_format_1_is_read_and_a_cut_one_is_kept)
{
    g_autofree char *sample = NULL;
    size_t size = 0;
    require(g_file_get_contents("tests/data/recovery-1.edits", &sample, &size, NULL));
    for (size_t length = size; length > 0; length -= MIN(length, 41)) {
        Editing *editing = editing_open("a.json", ORIGINAL);
        g_autofree char *path = edit_and_be_killed(editing);
        require(g_file_set_contents(path, sample, (gssize)length, NULL));
        Error err;
        if (length == size) {
            assert_ok(accept_offer(editing, &err), &err);
            assert_edited_text(editing, EDITED);
        } else {
            assert_false(accept_offer(editing, &err));
            assert_true(file_name_is_taken(strrchr(err.message, ' ') + 1));
        }
        editing_close(editing);
    }
}

TEST(a_save_is_noticed_once_it_is_over)
{
    Editing *editing = editing_open("a.json", ORIGINAL);
    FileWatch *watch = &editing->document.watch;
    const char *path = editing->path;
    assert_false(watch_poll(watch, path, 0));
    require(g_remove(path) == 0);
    assert_false(watch_poll(watch, path, 25));
    assert_false(watch_poll(watch, path, 125));
    require(g_file_set_contents(path, EDITED, -1, NULL));
    assert_false(watch_poll(watch, path, 150));
    assert_true(watch_poll(watch, path, 175));
    assert_false(watch_poll(watch, path, 200));
    require(g_remove(path) == 0);
    assert_false(watch_poll(watch, path, 225));
    assert_true(watch_poll(watch, path, 1000));
    editing_close(editing);
}

#define STEPS(name, row) "#NOTES:dance-single::" name ":1::" row "\n0000\n0000\n0000;"

TEST(edits_stay_with_their_chart_when_its_file_is_reordered)
{
    Editing *editing =
        editing_open("a.sm", "#BPMS:0=120;" STEPS("Easy", "1000") STEPS("Hard", "0110"));
    EDIT_WITH(editing, notes_place, (NotePlan){.ms = 1000, .lane = 3});
    editing_save_outside(editing, "#BPMS:0=120;" STEPS("Hard", "0110") STEPS("Easy", "1000"));
    assert_int_equal(editing->document.trouble, TROUBLE_NONE);
    assert_int_equal(editing->document.chart_index, 1);
    assert_int_equal(editing->chart.notes.count, 2);

    editing_save_outside(editing, "#BPMS:0=120;" STEPS("Hard", "0110") STEPS("Medium", "1000"));
    assert_contains(editing->chart.difficulty, "Medium");
    assert_int_equal(editing->chart.notes.count, 2);

    editing_save_outside(editing, "#BPMS:0=120;" STEPS("Hard", "0110"));
    assert_contains(editing->document.problem.message, "no longer has the chart");
    assert_contains(editing->chart.difficulty, "Medium");
    editing_close(editing);
}

TEST(the_edits_of_another_window_are_offered_only_once_it_has_gone)
{
    Editing *editing = editing_open("a.json", ORIGINAL);
    g_autofree char *own = edit_and_be_killed(editing);
    pid_t other = fork();
    if (other == 0)
        _exit(pause());
    g_autofree char *theirs =
        g_strdup_printf("%.*s-%d.edits", (int)(strrchr(own, '-') - own), own, other);
    int renamed = g_rename(own, theirs);
    Recovery recovery;
    recovery_start(&recovery, editing->folder, &editing->document);
    recovery_stop(&recovery, &editing->document);
    kill(other, SIGKILL);
    waitpid(other, NULL, 0);
    assert_int_equal(renamed, 0);
    assert_false(recovery.offered);
    Error err;
    assert_ok(accept_offer(editing, &err), &err);
    assert_edited_text(editing, EDITED);
    editing_close(editing);
}

TEST(edits_are_offered_to_their_chart_and_not_to_its_place)
{
    Editing *editing =
        editing_open("a.sm", "#BPMS:0=120;" STEPS("Easy", "1000") STEPS("Hard", "0110"));
    Recovery recovery;
    recovery_start(&recovery, editing->folder, &editing->document);
    EDIT_WITH(editing, notes_place, (NotePlan){.ms = 1000, .lane = 3});
    recovery_stop(&recovery, &editing->document);
    editing_save_outside(editing, "#BPMS:0=120;" STEPS("Hard", "0110") STEPS("Easy", "1000"));
    for (size_t index = 0; index < 2; index++) {
        Chart chart;
        Document document;
        Error err;
        assert_ok(formats_read_one(editing->path, index, &chart, &err) &&
                      document_open(&document, &chart, &err),
                  &err);
        recovery_start(&recovery, editing->folder, &document);
        assert_int_equal(recovery.offered, index == 1);
        recovery_stop(&recovery, &document);
        document_close(&document);
        chart_free(&chart);
    }
    editing_close(editing);
}

TEST(a_chart_opened_by_its_place_in_a_pack_reloads_as_itself)
{
    char *folder = test_make_folder();
    g_autofree char *path = g_build_filename(folder, "pack.zip", NULL);
    char text[] = "#BPMS:0=120;" STEPS("Easy", "1000") STEPS("Hard", "0110");
    Bytes steps = {text, strlen(text)};
    test_write_zip(path, (ZipMember[]){{"a/steps.sm", steps}, {"b/steps.sm", steps}}, 2);
    Chart chart;
    Document document;
    Error err;
    assert_ok(formats_read_one(path, 3, &chart, &err) && document_open(&document, &chart, &err),
              &err);
    document_reload(&document);
    assert_int_equal(document.trouble, TROUBLE_NONE);
    assert_contains(chart.difficulty, "Hard");
    document_close(&document);
    chart_free(&chart);
    test_remove_folder(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_pass_through_a_save),
        cmocka_unit_test(a_new_edit_ends_what_could_be_redone),
        cmocka_unit_test(a_drag_is_one_step_or_none_if_it_ends_where_it_began),
        cmocka_unit_test(an_edit_that_does_not_load_is_refused),
        cmocka_unit_test(unsaved_edits_and_their_history_outlast_an_outside_save),
        cmocka_unit_test(edits_merge_into_a_file_that_was_laid_out_anew),
        cmocka_unit_test(a_template_without_a_name_is_not_mistaken_for_another),
        cmocka_unit_test(an_outside_change_is_never_overwritten),
        cmocka_unit_test(a_broken_save_names_its_line_until_it_is_mended),
        cmocka_unit_test(discarding_settles_a_conflict_and_can_be_undone),
        cmocka_unit_test(another_games_file_is_reloaded_and_saved_as_a_copy),
        cmocka_unit_test(a_chart_in_a_zip_keeps_its_text_in_a_copy_beside_that),
        cmocka_unit_test(edits_are_offered_back_and_merge_with_later_changes),
        cmocka_unit_test(restored_edits_that_clash_do_not_overwrite_the_file),
        cmocka_unit_test(a_recovery_file_of_format_1_is_read_and_a_cut_one_is_kept),
        cmocka_unit_test(a_save_is_noticed_once_it_is_over),
        cmocka_unit_test(edits_stay_with_their_chart_when_its_file_is_reordered),
        cmocka_unit_test(the_edits_of_another_window_are_offered_only_once_it_has_gone),
        cmocka_unit_test(edits_are_offered_to_their_chart_and_not_to_its_place),
        cmocka_unit_test(a_chart_opened_by_its_place_in_a_pack_reloads_as_itself),
    };
    return cmocka_run_group_tests_name("document", tests, NULL, NULL);
}
