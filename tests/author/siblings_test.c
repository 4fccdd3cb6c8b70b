// siblings_test.c: finding a song's other difficulties, and exporting them as one set.
#include <glib/gstdio.h>

#include "author/edit/details.h"
#include "author/edit/timing.h"
#include "author/siblings.h"
#include "support/disk.h"
#include "support/editing.h"
#include "support/imports.h"

#define CHART(difficulty, lanes, audio, notes)                                                     \
    "{'format': 1, 'title': 'T', 'difficulty': '" difficulty "', 'lanes': " #lanes                 \
    ", 'audio': '" audio "', 'x_kept': 1, 'bpm': [{'beat': 0, 'bpm': 120}], 'notes': [" notes "]}"
#define TAP "{'beat': 4, 'lane': 0}"
#define MINE "{'beat': 5, 'lane': 1, 'kind': 'mine'}"

static void write_beside(const Editing *editing, const char *name, const char *text)
{
    g_autofree char *quoted = editing_quoted(text);
    disk_write(editing->folder, name, quoted);
}

static Editing *open_set(void)
{
    Editing *editing = editing_open("a.json", CHART("Normal", 4, "song.wav", TAP));
    disk_write(editing->folder, "song.wav", "RIFF....WAVE");
    write_beside(editing, "b.json", CHART("Hard/er", 4, "song.wav", TAP ", " MINE));
    write_beside(editing, "c.json", CHART("Normal", 7, "song.wav", TAP));
    write_beside(editing, "other.json", CHART("Easy", 4, "other.wav", TAP));
    write_beside(editing, "broken.json", "{");
    return editing;
}

static void assert_siblings(const Editing *editing, const char *expected)
{
    Siblings siblings = siblings_find(&editing->document);
    GString *listing = g_string_new("");
    ARRAY_EACH (sibling, &siblings)
        g_string_append_printf(listing, "%s%dK %s #%zu", listing->len ? ", " : "", sibling->lanes,
                               sibling->name, sibling->chart_index);
    siblings_free(&siblings);
    assert_listing(listing, expected);
}

// Returns the path, to free with g_free.
static char *export_as(const Editing *editing, const char *name, bool alone, Warnings *warnings)
{
    char *path = g_build_filename(editing->folder, name, NULL);
    Siblings siblings = alone ? (Siblings){0} : siblings_find(&editing->document);
    Error err;
    assert_ok(siblings_export(&editing->document, &siblings, path, KEEP_EXISTING, warnings, &err),
              &err);
    siblings_free(&siblings);
    return path;
}

static void assert_members(const char *path, const char *expected)
{
    TreeEntry *top = tree_open(path, TREE_CONFINED, &(Error){0});
    require(top);
    GString *listing = g_string_new("");
    ARRAY_EACH (member, tree_members(top))
        g_string_append_printf(listing, "%s%s", listing->len ? ", " : "", tree_name(*member));
    tree_close(top);
    assert_listing(listing, expected);
}

TEST(an_export_beside_its_chart_is_no_further_difficulty)
{
    Editing *editing = open_set();
    Warnings warnings = {0};
    g_free(export_as(editing, "a.qua", true, &warnings));
    g_free(export_as(editing, "a.osz", false, &warnings));
    assert_siblings(editing, "7K Normal #0, 4K Hard/er #0");
    warnings_free(&warnings);
    editing_close(editing);
}

TEST(the_charts_of_one_file_are_siblings)
{
    Editing *editing = editing_open("a.sm", "#BPMS:0=120;"
                                            "#NOTES:dance-single::Easy:1::1000\n0000\n0000\n0000;"
                                            "#NOTES:dance-single::Hard:9::1000\n0100\n0000\n0000;");
    assert_siblings(editing, "4K dance-single Hard 9 #1");
    editing_close(editing);
}

TEST(a_set_has_each_chart_and_the_song_once)
{
    Editing *editing = open_set();
    EDIT_WITH(editing, details_set_text, "author", "Unsaved");
    Warnings warnings = {0};
    g_autofree char *osz = export_as(editing, "set.osz", false, &warnings);
    assert_members(osz, "set [4K Normal].osu, set [7K Normal].osu, set [Hard_er].osu, song.wav");
    const ChartSet *read = test_import_file(osz);
    assert_int_equal(read->count, 3);
    assert_string_equal(read->items[0].author, "Unsaved");
    assert_string_equal(read->items[1].difficulty, "7K Normal");
    assert_string_equal(read->items[2].audio, "song.wav");
    assert_int_equal(warnings.count, 1);
    assert_contains(warnings.items[0].message, "Hard/er: notes[1]");
    assert_int_equal(warnings.items[0].note, NO_NOTE);

    write_beside(editing, "d.json", CHART("hard/er", 4, "song.wav", TAP ", " MINE ", " TAP));
    EDIT_WITH(editing, details_set_text, "title", "Renamed");
    g_autofree char *zip = export_as(editing, "set.zip", false, &warnings);
    assert_members(zip, "set [4K Normal].json, set [7K Normal].json, set [Hard_er].json, "
                        "set [hard_er]-2.json, song.wav");
    assert_string_equal(ARRAY_LAST(&warnings).code, "mixed-set");
    Chart chart;
    Bytes text = {0};
    Error err;
    assert_ok(formats_read_one(zip, 1, &chart, &err) && export_read_text(&chart, &text, &err),
              &err);
    assert_string_equal(chart.difficulty, "Normal");
    assert_contains(text.data, "\"x_kept\": 1");
    bytes_free(&text);
    chart_free(&chart);
    warnings_free(&warnings);
    editing_close(editing);
}

TEST(a_chart_that_cannot_go_is_named_and_nothing_is_written)
{
    Editing *editing = open_set();
    write_beside(editing, "d.json", CHART("Wide", 17, "song.wav", TAP));
    g_autofree char *path = g_build_filename(editing->folder, "set.qp", NULL);
    Siblings siblings = siblings_find(&editing->document);
    Warnings warnings = {0};
    Error err;
    assert_false(
        siblings_export(&editing->document, &siblings, path, KEEP_EXISTING, &warnings, &err));
    assert_contains(err.message, "set.qp: Wide: ");
    assert_false(disk_exists(editing->folder, "set.qp"));
    warnings_free(&warnings);
    siblings_free(&siblings);
    editing_close(editing);
}

TEST(a_copy_out_of_an_archive_stays_in_its_set)
{
    Editing *loose = open_set(), packed = {0};
    Warnings warnings = {0};
    g_autofree char *osz = export_as(loose, "set.osz", false, &warnings);
    packed.folder = test_make_folder();
    packed.path = g_build_filename(packed.folder, "set.osz", NULL);
    require(g_rename(osz, packed.path) == 0);
    Error err;
    assert_ok(formats_read_one(packed.path, 0, &packed.chart, &err) &&
                  document_open(&packed.document, &packed.chart, &err),
              &err);
    disk_write(packed.folder, "set/song.wav", "RIFF, but another song");
    EDIT_WITH(&packed, details_set_text, "author", "Me");
    Siblings others = siblings_find(&packed.document);
    g_autofree char *copy = document_copy_path(&packed.document);
    assert_ok(document_save_copy(&packed.document, copy, &err), &err);
    for (int time = 0; time < 2; time++)
        assert_ok(siblings_copy_out(&packed.document, &others, &err), &err);
    siblings_free(&others);
    assert_contains(copy, "/set/set-4k-normal.json");
    assert_null(document_undo(&packed.document));
    g_autofree char *again = export_as(&packed, "again.osz", false, &warnings);
    assert_members(again,
                   "again [4K Normal].osu, again [7K Normal].osu, again [Hard_er].osu, song-2.wav");
    assert_string_equal(ARRAY_LAST(&warnings).code, "lost-unread");
    warnings_free(&warnings);
    document_close(&packed.document);
    chart_free(&packed.chart);
    g_free(packed.path);
    test_remove_folder(packed.folder);
    editing_close(loose);
}

static void match_first(Draft *draft, const Siblings *siblings)
{
    Error err;
    assert_ok(sibling_match(siblings->items, draft, &err), &err);
}

TEST(timing_that_differs_is_told_and_can_be_matched)
{
    Editing *editing = open_set();
    EDIT_WITH(editing, timing_nudge, 0, 30);
    Warnings warnings = {0};
    g_free(export_as(editing, "off.zip", false, &warnings));
    assert_int_equal(warnings.count, 2);
    assert_string_equal(warnings.items[0].code, "mixed-timing");
    warnings_free(&warnings);

    EDIT_WITH(editing, details_set_text, "title", "Renamed");
    Siblings siblings = siblings_find(&editing->document);
    EDIT_WITH(editing, match_first, &siblings);
    assert_false(editing->document.edited);
    siblings_free(&siblings);
    editing_close(editing);
}

TEST(a_new_difficulty_keeps_the_music_of_the_notes_that_it_lacks)
{
    Editing *editing =
        editing_open("a.json", "{'format': 1, 'lanes': 2, 'samples': ['a'], 'notes': "
                               "[{'ms': 5, 'lane': 1, 'sound': 0}]}");
    Error err;
    g_autofree char *path =
        details_write_difficulty(editing_draft(editing), (Difficulty){"Easy", 1, true}, &err);
    assert_ok(path, &err);
    const Chart *easy = test_import_file(path)->items;
    assert_int_equal(easy->notes.count, 0);
    assert_int_equal(easy->sounds.count, 1);
    assert_near(easy->sounds.items->ms, 5, 0);
    editing_close(editing);
}

TEST(a_match_allows_for_where_each_chart_starts_its_song)
{
    Editing *editing = editing_open(
        "a.json", "{'format': 1, 'lanes': 1, 'audio': 's', 'audio_offset_ms': 500, 'notes': []}");
    write_beside(
        editing, "b.json",
        "{'format': 1, 'lanes': 1, 'audio': 's', 'first_beat_ms': 20, "
        "'bpm': [{'beat': 0, 'bpm': 90}], 'meters': [{'ms': 20, 'beats': 3}], 'notes': []}");
    Siblings siblings = siblings_find(&editing->document);
    EDIT_WITH(editing, match_first, &siblings);
    assert_near(editing->chart.audio_offset_ms, 500, 0);
    assert_near(editing->chart.tempo.first_beat_ms, 520, 0);
    assert_near(editing->chart.meters.items->ms, 520, 0);
    siblings_free(&siblings);
    editing_close(editing);
}

TEST(charts_with_no_song_are_one_set_only_under_one_title)
{
    Editing *editing = editing_open("a.json", CHART("Normal", 4, "", TAP));
    write_beside(editing, "b.json", CHART("Hard", 4, "", TAP));
    write_beside(editing, "c.json", "{'format': 1, 'title': 'Other', 'lanes': 4, 'notes': []}");
    assert_siblings(editing, "4K Hard #0");
    Warnings warnings = {0};
    EDIT_WITH(editing, details_set_text, "difficulty", "Hard");
    g_free(export_as(editing, "twins.zip", false, &warnings));
    assert_string_equal(ARRAY_LAST(&warnings).code, "same-name");
    warnings_free(&warnings);
    editing_close(editing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_export_beside_its_chart_is_no_further_difficulty),
        cmocka_unit_test(the_charts_of_one_file_are_siblings),
        cmocka_unit_test(a_set_has_each_chart_and_the_song_once),
        cmocka_unit_test(a_chart_that_cannot_go_is_named_and_nothing_is_written),
        cmocka_unit_test(a_copy_out_of_an_archive_stays_in_its_set),
        cmocka_unit_test(timing_that_differs_is_told_and_can_be_matched),
        cmocka_unit_test(a_new_difficulty_keeps_the_music_of_the_notes_that_it_lacks),
        cmocka_unit_test(a_match_allows_for_where_each_chart_starts_its_song),
        cmocka_unit_test(charts_with_no_song_are_one_set_only_under_one_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
