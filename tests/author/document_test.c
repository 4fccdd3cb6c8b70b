#include "author/document.h"

#include <glib/gstdio.h>
#include <sys/stat.h>

#include "author/edits.h"
#include "formats/formats.h"
#include "support/testing.h"

#define FIRST "{\"beat\": [4,1,3], \"lane\": 0}"
#define FIRST_ASSIGNED "{\"beat\": [4,1,3], \"lane\": 0, \"template\": \"a\"}"
#define SECOND "{\"ms\": 3000, \"lane\": 1, \"mood\": \"calm\"}"
#define EARLIER "{\"ms\": 10, \"lane\": 1}"
#define CHART(notes)                                                                               \
    "\xEF\xBB\xBF{\"format\": 1, \"lanes\": 2, \"bpm\": [{\"beat\": 0, \"bpm\": 120}],\r\n"        \
    "\"templates\": [{\"name\": \"a\"}], \"notes\": [\r\n" notes "\r\n]}\r\n"
#define ORIGINAL CHART(FIRST ",\r\n" SECOND)
#define EDITED CHART(FIRST_ASSIGNED ",\r\n" SECOND)
#define OSU(title)                                                                                 \
    "osu file format v14\n[General]\nMode: 3\n[Metadata]\nTitle:" title "\nVersion:Very Hard\n"    \
    "[Difficulty]\nCircleSize:4\n[TimingPoints]\n0,500,4,1,0,100,1,0\n"                            \
    "[HitObjects]\n64,192,1000,1,0\n"

typedef struct {
    char *folder, *path;
    Document document;
    Chart chart;
} Bench;

static Bench open_bench(const char *name, const char *text)
{
    Bench bench = {.folder = test_make_folder()};
    bench.path = test_write_file(bench.folder, name, text);
    Error err;
    assert_ok(document_open(&bench.document, bench.path, 0, &err), &err);
    assert_ok(formats_read_one(bench.path, 0, &bench.chart, &err), &err);
    return bench;
}

static void close_bench(Bench *bench)
{
    chart_free(&bench->chart);
    document_close(&bench->document);
    g_free(bench->path);
    test_remove_folder(bench->folder);
}

static bool take_if(Bench *bench, bool given, const Chart *chart)
{
    if (given) {
        chart_free(&bench->chart);
        bench->chart = *chart;
    }
    return given;
}

static void commit(Bench *bench, GString *draft)
{
    Chart chart;
    Error err;
    assert_ok(
        take_if(bench, document_commit(&bench->document, draft, "edit", &chart, &err), &chart),
        &err);
}

static void assign_first_note(Bench *bench)
{
    GString *draft = document_draft(&bench->document, &bench->chart);
    if (bench->chart.templates.count == 0)
        edit_add_template(draft, &bench->chart, PRESETS);
    edit_assign(draft, &(Selection){(uint32_t[]){0}, 1, 1}, 0);
    commit(bench, draft);
}

static bool save_outside(Bench *bench, const char *text)
{
    require(g_file_set_contents(bench->path, text, -1, NULL));
    Chart chart;
    return take_if(bench, document_reload(&bench->document, &chart), &chart);
}

static void assert_file(const char *path, const char *expected)
{
    g_autofree char *text = NULL;
    require(g_file_get_contents(path, &text, NULL, NULL));
    assert_string_equal(text, expected);
}

static void save(Bench *bench)
{
    Error err;
    assert_ok(document_save(&bench->document, &err), &err);
    assert_false(bench->document.edited);
}

TEST(undo_and_redo_pass_through_a_save)
{
    Bench bench = open_bench("a.json", ORIGINAL);
    Document *document = &bench.document;
    Chart chart;
    require(g_chmod(bench.path, 0640) == 0);
    assign_first_note(&bench);
    save(&bench);
    assert_file(bench.path, EDITED);
    struct stat status;
    require(stat(bench.path, &status) == 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_false(document_reload(document, &chart));
    assert_int_equal(document_line_of_note(document, 1), 4);

    assert_true(take_if(&bench, document_undo(document, &chart), &chart));
    assert_string_equal(document->text->str, ORIGINAL);
    assert_int_equal(bench.chart.notes.items[0].head.template_index, NO_TEMPLATE);
    assert_true(document->edited);
    assert_null(document_undo(document, &chart));
    assert_true(take_if(&bench, document_redo(document, &chart), &chart));
    assert_false(document->edited);
    assert_null(document_redo(document, &chart));
    close_bench(&bench);
}

TEST(a_new_edit_ends_what_could_be_redone)
{
    Bench bench = open_bench("a.json", ORIGINAL);
    Chart chart;
    assign_first_note(&bench);
    assert_true(take_if(&bench, document_undo(&bench.document, &chart), &chart));
    GString *draft = document_draft(&bench.document, &bench.chart);
    edit_set_absolute(draft, 0, true);
    commit(&bench, draft);
    assert_null(document_redo(&bench.document, &chart));
    assert_true(take_if(&bench, document_undo(&bench.document, &chart), &chart));
    assert_string_equal(bench.document.text->str, ORIGINAL);
    close_bench(&bench);
}

TEST(an_edit_that_does_not_load_is_refused)
{
    Bench bench = open_bench("a.json", ORIGINAL);
    GString *draft = document_draft(&bench.document, &bench.chart);
    edit_set_curve(draft, 0, AXIS_Y, CHANNEL_VELOCITY,
                   &(Curve){CURVE_LINES, {(Point[]){{5, 1}, {6, 1}}, 2, 2}});
    Chart chart;
    Error err;
    assert_false(document_commit(&bench.document, draft, "edit", &chart, &err));
    assert_string_equal(bench.document.text->str, ORIGINAL);
    close_bench(&bench);
}

TEST(unsaved_edits_follow_their_note_through_an_outside_save)
{
    Bench bench = open_bench("a.json", ORIGINAL);
    assign_first_note(&bench);
    assert_true(save_outside(&bench, CHART(EARLIER ",\r\n" FIRST)));
    assert_int_equal(bench.chart.notes.items[1].head.template_index, 0);
    save(&bench);
    assert_file(bench.path, CHART(EARLIER ",\r\n" FIRST_ASSIGNED));
    close_bench(&bench);
}

TEST(a_template_without_a_name_is_not_mistaken_for_another)
{
#define UNNAMED(templates, note)                                                                   \
    "{\"format\": 1, \"lanes\": 2, \"templates\": [" templates "], \"notes\": [" note "]}"
    Bench bench = open_bench("a.json", UNNAMED("{\"speed\": 2}", EARLIER));
    assign_first_note(&bench);
    assert_true(save_outside(&bench, UNNAMED("{\"speed\": 2}, {\"speed\": 3}", EARLIER)));
    assert_int_equal(bench.chart.notes.items[0].head.template_index, 0);
    assert_false(save_outside(&bench, UNNAMED("{\"speed\": 3}, {\"speed\": 2}", EARLIER)));
    assert_int_equal(bench.document.trouble, TROUBLE_CONFLICT);
    close_bench(&bench);
}

TEST(an_outside_change_is_never_overwritten)
{
    static const struct {
        const char *text;
        Trouble trouble;
    } CASES[] = {
        {CHART(EARLIER), TROUBLE_CONFLICT},
        {CHART(FIRST "," FIRST), TROUBLE_CONFLICT},
        {"{\"format\":1,\"lanes\":1,\"bpm\":[{\"beat\":0,\"bpm\":9}],\"notes\":[" FIRST "]}",
         TROUBLE_CONFLICT},
        {CHART(FIRST ","), TROUBLE_BROKEN},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Bench bench = open_bench("a.json", ORIGINAL);
        Document *document = &bench.document;
        Chart chart;
        Error err;
        assign_first_note(&bench);
        assert_false(save_outside(&bench, CASES[i].text));
        assert_int_equal(document->trouble, CASES[i].trouble);
        assert_false(document_save(document, &err));
        assert_false(document_save_copy(document, &bench.chart, bench.path, &chart, &err));

        g_autofree char *copy = document_copy_path(document, &bench.chart);
        assert_ok(
            take_if(&bench, document_save_copy(document, &bench.chart, copy, &chart, &err), &chart),
            &err);
        assert_file(bench.path, CASES[i].text);
        assert_file(copy, EDITED);
        assert_string_equal(document->path, copy);
        close_bench(&bench);
    }
}

TEST(a_broken_save_names_its_line_until_it_is_mended)
{
    Bench bench = open_bench("a.json", ORIGINAL);
    assert_false(save_outside(&bench, CHART(FIRST ",\r\n{\"ms\": 0, \"lane\": 2}")));
    assert_contains(bench.document.problem.message, "a.json: notes[1].lane: 2 does not exist");
    assert_contains(bench.document.problem.message, "(line 4)");
    assert_false(save_outside(&bench, ORIGINAL));
    assert_int_equal(bench.document.trouble, TROUBLE_NONE);
    close_bench(&bench);
}

TEST(discarding_settles_a_conflict)
{
    Bench bench = open_bench("a.json", ORIGINAL);
    Chart chart;
    assign_first_note(&bench);
    assert_false(save_outside(&bench, CHART(EARLIER)));
    assert_true(take_if(&bench, document_discard(&bench.document, &chart), &chart));
    assert_true(take_if(&bench, document_reload(&bench.document, &chart), &chart));
    assert_int_equal(bench.chart.notes.count, 1);
    assert_false(bench.document.edited);
    close_bench(&bench);
}

TEST(another_games_file_is_reloaded_and_saved_as_a_copy)
{
    Bench bench = open_bench("song.osu", OSU("One"));
    Document *document = &bench.document;
    assert_true(save_outside(&bench, OSU("Two")));
    assign_first_note(&bench);
    assert_true(save_outside(&bench, OSU("Three")));

    Chart chart;
    Error err;
    g_autofree char *copy = document_copy_path(document, &bench.chart);
    assert_true(g_str_has_suffix(copy, "/song-very-hard.json"));
    assert_ok(
        take_if(&bench, document_save_copy(document, &bench.chart, copy, &chart, &err), &chart),
        &err);
    assert_true(document->is_native);
    assert_string_equal(bench.chart.title, "Three");
    assert_int_equal(bench.chart.notes.items[0].head.template_index, 0);
    assert_file(bench.path, OSU("Three"));
    close_bench(&bench);
}

TEST(a_save_is_noticed_once_it_is_over)
{
    Bench bench = open_bench("a.json", ORIGINAL);
    FileWatch *watch = &bench.document.watch;
    assert_false(watch_poll(watch, bench.path, 0));
    require(g_remove(bench.path) == 0);
    assert_false(watch_poll(watch, bench.path, 25));
    assert_false(watch_poll(watch, bench.path, 125));
    require(g_file_set_contents(bench.path, EDITED, -1, NULL));
    assert_false(watch_poll(watch, bench.path, 150));
    assert_true(watch_poll(watch, bench.path, 175));
    assert_false(watch_poll(watch, bench.path, 200));
    require(g_remove(bench.path) == 0);
    assert_false(watch_poll(watch, bench.path, 225));
    assert_true(watch_poll(watch, bench.path, 1000));
    close_bench(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_pass_through_a_save),
        cmocka_unit_test(a_new_edit_ends_what_could_be_redone),
        cmocka_unit_test(an_edit_that_does_not_load_is_refused),
        cmocka_unit_test(unsaved_edits_follow_their_note_through_an_outside_save),
        cmocka_unit_test(a_template_without_a_name_is_not_mistaken_for_another),
        cmocka_unit_test(an_outside_change_is_never_overwritten),
        cmocka_unit_test(a_broken_save_names_its_line_until_it_is_mended),
        cmocka_unit_test(discarding_settles_a_conflict),
        cmocka_unit_test(another_games_file_is_reloaded_and_saved_as_a_copy),
        cmocka_unit_test(a_save_is_noticed_once_it_is_over),
    };
    return cmocka_run_group_tests_name("document", tests, NULL, NULL);
}
