#include "author/edit/timing.h"

#include "author/edit/details.h"
#include "author/tap_tempo.h"
#include "formats/formats.h"
#include "support/editing.h"

#define CHART                                                                                      \
    "{\n  'format': 1,\n  'lanes': 4,\n  'difficulty': 'Easy',\n  'bpm': [{'beat': 0, 'bpm': "     \
    "120}],\n"                                                                                     \
    "  'x_tool': {'beat': 3},\n  'tracks': [{'lanes': [3]}],\n"                                    \
    "  'notes': [{'beat': [8, 1, 3], 'lane': 0, 'sync': {'beat': 9}}, {'ms': 5000, 'lane': 3}]\n}"

TEST(beats_follow_the_tempo_and_ms_do_not)
{
    Editing *editing = editing_open("a.json", CHART);
    const Chart *chart = &editing->chart;
    EDIT_WITH(editing, timing_nudge, 0, 10);
    EDIT_WITH(editing, timing_add_tempo, 2010, 60);
    assert_edited_part(
        editing,
        "'first_beat_ms': 10,\n  'bpm': [{'beat': 0, 'bpm': 120}, {'beat': 4, 'bpm': 60}]");
    assert_near(chart->notes.items[0].head.anchor_ms, 7010, 0);
    assert_near(chart->notes.items[1].head.ms, 5000, 0);
    assert_int_equal(timing_tempo_at(chart, 2010), 1);
    EDIT_WITH(editing, timing_nudge, 1, -5);
    assert_near(chart->notes.items[0].head.anchor_ms, 7005, 1e-4);
    EDIT_WITH(editing, timing_nudge, 1, -3000);
    EDIT_WITH(editing, timing_add_tempo, 2005, 30);
    assert_near(chart->notes.items[0].head.anchor_ms, 12005, 1e-4);
    EDIT_WITH(editing, timing_remove_tempo, 1);
    EDIT_WITH(editing, timing_set_bpm, 0, 240);
    assert_near(chart->notes.items[0].head.anchor_ms, 2260, 0);
    editing_close(editing);
}

TEST(doubling_the_tempo_moves_nothing)
{
    Editing *editing = editing_open("a.json", CHART);
    EDIT_WITH(editing, timing_scale, 2);
    assert_edited_part(editing, "'bpm': 240}],\n  'x_tool': {'beat': 3}");
    assert_edited_part(editing,
                       "{'beat': [16, 2, 3], 'lane': 0, 'sync': {'beat': 18}}, {'ms': 5000");
    EDIT_WITH(editing, timing_scale, 0.5);
    assert_edited_text(editing, CHART);
    editing_close(editing);
}

TEST(meters_and_bookmarks_come_and_go)
{
    Editing *editing = editing_open("a.json", CHART);
    EDIT_WITH(editing, timing_set_meter, 4000, 3);
    EDIT_WITH(editing, timing_set_meter, 2000, 5);
    EDIT_WITH(editing, timing_set_meter, 4000, 7);
    EDIT_WITH(editing, timing_toggle_bookmark, 250);
    assert_edited_part(
        editing,
        "  'meters': [\n    {'beat': 4, 'beats': 5},\n    {'beat': 8, 'beats': 7}\n  ],\n");
    assert_near(editing->chart.bookmarks.items[0], 250, 0);
    EDIT_WITH(editing, timing_toggle_bookmark, 250);
    EDIT_WITH(editing, timing_remove_meter, 1);
    EDIT_WITH(editing, timing_remove_meter, 0);
    assert_edited_text(editing, CHART);
    editing_close(editing);
}

TEST(uneven_taps_with_a_beat_left_out_give_the_tempo)
{
    GRand *random = g_rand_new_with_seed(14);
    TapTempo taps = {0};
    double bpm = 0, beat_ms = 0;
    tap_tempo_add(&taps, 90000);
    for (int beat = 0; beat < 32; beat++) {
        assert_int_equal(tap_tempo_fit(&taps, &bpm, &beat_ms), beat >= 4);
        if (beat != 9)
            tap_tempo_add(&taps,
                          1000 + beat * 60000.0 / 174 + g_rand_double_range(random, -25, 25));
    }
    assert_true(tap_tempo_fit(&taps, &bpm, &beat_ms));
    assert_near(bpm, 174, 0);
    assert_near(beat_ms, 1000, 8);
    g_rand_free(random);
}

TEST(a_cover_is_copied_beside_the_chart_and_never_over_a_file)
{
    Editing *editing = editing_open("a.json", CHART);
    g_autofree char *picture =
        test_write_file(editing->folder, "far/cover.png", "\x89PNG\r\n\x1a\n and so on");
    g_autofree char *other = test_write_file(editing->folder, "cover.png", "some words");
    Error err;
    assert_false(details_set_cover(editing_draft(editing), other, &err));
    for (int i = 0; i < 2; i++) {
        assert_ok(details_set_cover(editing_draft(editing), picture, &err), &err);
        editing_commit(editing);
        assert_string_equal(editing->chart.background, "cover-2.png");
    }
    EDIT_WITH(editing, details_set_text, "title", "A \"%s\" \\ é");
    EDIT_WITH(editing, details_set_preview, 1200.4);
    assert_string_equal(editing->chart.title, "A \"%s\" \\ é");
    assert_near(editing->chart.preview_ms, 1200, 0);
    editing_close(editing);
}

TEST(a_further_difficulty_shares_all_but_the_notes)
{
    Editing *editing = editing_open("song-easy.json", CHART);
    for (int with_notes = 0; with_notes < 2; with_notes++) {
        Error err;
        g_autofree char *path = details_write_difficulty(editing_draft(editing),
                                                         (Difficulty){"Hard", 3, with_notes}, &err);
        assert_ok(path, &err);
        assert_true(g_str_has_suffix(path, with_notes ? "/song-hard-2.json" : "/song-hard.json"));
        Chart chart;
        assert_ok(formats_read_one(path, 0, &chart, &err), &err);
        assert_string_equal(chart.difficulty, "Hard");
        assert_int_equal(chart.notes.count, with_notes);
        assert_int_equal(chart.tempo.points.count, 1);
        chart_free(&chart);
    }
    assert_edited_text(editing, CHART);
    editing_close(editing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(beats_follow_the_tempo_and_ms_do_not),
        cmocka_unit_test(doubling_the_tempo_moves_nothing),
        cmocka_unit_test(meters_and_bookmarks_come_and_go),
        cmocka_unit_test(uneven_taps_with_a_beat_left_out_give_the_tempo),
        cmocka_unit_test(a_cover_is_copied_beside_the_chart_and_never_over_a_file),
        cmocka_unit_test(a_further_difficulty_shares_all_but_the_notes),
    };
    return cmocka_run_group_tests_name("timing", tests, NULL, NULL);
}
