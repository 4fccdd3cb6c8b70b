// Seeded runs of every edit.
#include "author/edit/carriers.h"
#include "author/edit/clipboard.h"
#include "author/edit/details.h"
#include "author/edit/effects.h"
#include "author/edit/keys.h"
#include "author/edit/notes.h"
#include "author/edit/templates.h"
#include "author/edit/timing.h"
#include "author/snap.h"
#include "support/editing.h"

#define SEEDS 12
#define STEPS 60

typedef struct {
    GRand *random;
    Draft *draft;
    Selection notes; // Never empty, unless the chart is.
    double ms;
    int division;
} Turn;

static size_t below(const Turn *turn, size_t count)
{
    return (size_t)g_rand_int_range(turn->random, 0, (int)count);
}

static double some_beats(const Turn *turn)
{
    return ((double)below(turn, 41) - 20) / turn->division;
}

static void edit_notes(const Turn *turn)
{
    Draft *draft = turn->draft;
    const Selection *notes = &turn->notes;
    NoteKind kind = (NoteKind)below(turn, NOTE_KIND_COUNT);
    switch (notes->count > 0 ? below(turn, 10) : 0) {
    case 1:
        notes_delete(draft, notes);
        break;
    case 2:
        notes_move(draft, notes, some_beats(turn), (int)below(turn, 3) - 1);
        break;
    case 3:
    case 4:
        notes_resize(draft, notes, some_beats(turn));
        break;
    case 5:
        notes_set_kind(draft, notes, kind);
        break;
    case 6:
        notes_mirror(draft, notes);
        break;
    case 7:
        notes_resnap(draft, notes, turn->division);
        break;
    case 8: {
        g_autofree char *text = clipboard_copy(draft, notes);
        Error err;
        assert_ok(clipboard_paste(draft, text, turn->ms, &err), &err);
        break;
    }
    default:
        notes_place(draft, (NotePlan){turn->ms, turn->ms + 100 * some_beats(turn),
                                      (int)below(turn, (size_t)draft->chart->lanes), kind});
    }
}

static void edit_timing(const Turn *turn)
{
    Draft *draft = turn->draft;
    size_t tempo = timing_tempo_at(draft->chart, turn->ms);
    switch (below(turn, 8)) {
    case 0:
        timing_add_tempo(draft, turn->ms, 60 + (double)below(turn, 200));
        break;
    case 1:
        timing_remove_tempo(draft, tempo);
        break;
    case 2:
        timing_nudge(draft, tempo, some_beats(turn));
        break;
    case 3:
        timing_scale(draft, below(turn, 2) ? 2 : 0.5);
        break;
    case 4:
        timing_set_meter(draft, turn->ms, 3);
        break;
    case 5:
        timing_toggle_bookmark(draft, turn->ms);
        break;
    case 6:
        details_set_text(draft, "title", below(turn, 2) ? "Another" : "");
        break;
    default:
        timing_set_bpm(draft, tempo, 60 + (double)below(turn, 200));
    }
}

static void edit_templates(const Turn *turn)
{
    Draft *draft = turn->draft;
    size_t count = draft->chart->templates.count, template = below(turn, MAX(count, 1));
    const Preset *preset = &PRESETS[below(turn, PRESET_COUNT)];
    Curve curve = preset_curve(preset);
    switch (count > 0 && turn->notes.count > 0 ? below(turn, 7) : 0) {
    case 1:
        templates_copy(draft, template);
        break;
    case 2:
        templates_rename(draft, template, preset->name);
        break;
    case 3:
        templates_delete(draft, template);
        break;
    case 4:
        templates_assign(draft, &turn->notes, (int32_t) template - (int32_t)below(turn, 2));
        break;
    case 5:
        templates_sync(draft, &turn->notes, (int32_t) template, turn->notes.items[0]);
        break;
    case 6:
        templates_set_curve(draft, template, AXIS_Y, CHANNEL_VELOCITY, &curve);
        break;
    default:
        templates_add(draft, preset);
    }
}

static void edit_keys(const Turn *turn)
{
    Draft *draft = turn->draft;
    const Chart *chart = draft->chart;
    KeyLine line = {.kind = (LineKind)below(turn, LINE_TRACK + 1), .axis = (Axis)below(turn, 2)};
    size_t owners = line.kind == LINE_DRIFT   ? MIN(chart->notes.count, 3)
                    : line.kind == LINE_TRACK ? chart->tracks.count
                                              : MAX(chart->scrolls.count, 1);
    if (owners == 0) {
        tracks_add(draft, 1U << below(turn, (size_t)chart->lanes));
        return;
    }
    line.owner = below(turn, owners);
    Keyframes keys = {0};
    keys_list(chart, line, &keys);
    Keyframe key = {turn->ms, some_beats(turn) + 0.01, (Ease)below(turn, EASE_COUNT)};
    if (keys.count == 0)
        keys_replace(draft, line.kind >= LINE_ZOOM ? line : (KeyLine){.kind = LINE_ZOOM},
                     &(Keyframes){&key, 1, 1});
    if (keys.count == 0 || below(turn, 3) == 0)
        keys_add(draft, line, key);
    else if (below(turn, 6) == 0)
        keys_clear(draft, line, (Range){turn->ms - 5000, turn->ms});
    else if (below(turn, 5) == 0)
        keys_paste(draft, line, &keys, some_beats(turn));
    else if (below(turn, 2))
        keys_change(draft, line, below(turn, keys.count), key);
    else
        keys_remove(draft, line, below(turn, keys.count));
    ARRAY_FREE(&keys);
}

static void write_effect(const Turn *turn)
{
    Draft *draft = turn->draft;
    size_t scroll = below(turn, MAX(draft->chart->scrolls.count, 1));
    Hits hits = {0};
    effects_list_hits(draft->chart, &turn->notes, &hits);
    switch (below(turn, scroll > 0 ? 8 : 7)) {
    case 0:
        effects_ramp(draft, scroll, &hits, (Ramp){1, some_beats(turn), EASE_IN, 4});
        break;
    case 1:
        effects_stutter(draft, scroll, &hits, (Stutter){2, 0.25});
        break;
    case 2:
        effects_teleport(draft, scroll, &hits, some_beats(turn));
        break;
    case 3:
        effects_cancel_tempo(draft, scroll, &hits);
        break;
    case 4:
        scrolls_add(draft);
        scrolls_assign(draft, &turn->notes, scroll + 1);
        break;
    case 5:
        scrolls_rename(draft, scroll, draft_place("s%zu", below(turn, 50)).text);
        break;
    case 6:
        scrolls_set_initial_speed(draft, scroll, some_beats(turn));
        break;
    default:
        scrolls_delete(draft, scroll);
    }
    ARRAY_FREE(&hits);
}

// Returns whether the edit was taken; a name that is in use is not, for one.
static bool edit_at_random(Editing *editing, GRand *random)
{
    static void (*const EDITS[])(const Turn *) = {
        edit_notes, edit_notes, edit_notes, edit_timing, edit_templates, edit_keys, write_effect};
    const Chart *chart = &editing->chart;
    Turn turn = {.random = random, .draft = editing_draft(editing)};
    turn.division = SNAP_DIVISIONS[below(&turn, SNAP_DIVISION_COUNT)];
    turn.ms = (double)below(&turn, 20000);
    turn.ms = below(&turn, 4) ? snap_nearest(chart, turn.ms, turn.division) : turn.ms;
    for (size_t left = chart->notes.count > 0 ? 1 + below(&turn, 6) : 0; left > 0; left--)
        selection_add(&turn.notes, (uint32_t)below(&turn, chart->notes.count));
    EDITS[below(&turn, G_N_ELEMENTS(EDITS))](&turn);
    ARRAY_FREE(&turn.notes);
    return document_commit(&editing->document, "edit", STEP_WHOLE, &(Error){0});
}

static char *text_of(const Editing *editing)
{
    return g_string_free(node_file_text(editing->document.compiled.root), false);
}

static void run_edits(const char *text, uint32_t seed)
{
    print_message("seed %u\n", seed);
    GRand *random = g_rand_new_with_seed(seed);
    Editing *editing = editing_open("a.json", text);
    Document *document = &editing->document;
    int taken = 0;
    for (int step = 0; step < STEPS; step++) {
        if (g_rand_int_range(random, 0, 8) == 0)
            document_undo(document);
        taken += edit_at_random(editing, random);
        editing_require_compiled(editing);
    }
    assert_true(taken > STEPS * 3 / 4);
    g_autofree char *last = text_of(editing);
    Error err;
    assert_ok(document_save(document, &err), &err);
    while (document_undo(document))
        editing_require_compiled(editing);
    assert_ok(document_save(document, &err), &err);
    g_autofree char *saved = NULL;
    g_autofree char *first = editing_quoted(text);
    require(g_file_get_contents(editing->path, &saved, NULL, NULL));
    assert_string_equal(saved, first);
    while (document_redo(document))
        continue;
    assert_edited_text(editing, last);
    editing_require_compiled(editing);
    editing_close(editing);
    g_rand_free(random);
}

static char *untidy_chart(void)
{
    GString *text = g_string_new("\xEF\xBB\xBF \r\n{ 'notes' : [");
    for (int i = 0; i < 700; i++)
        g_string_append_printf(text, "%s{'lane':%d , 'beat' : %d.250%s}",
                               i == 0  ? ""
                               : i % 3 ? " ,\r\n\r\n\t"
                                       : ",",
                               i % 4, i * 37 % 700, i % 50 ? "" : ", 'odd': null, 'tail': null");
    g_string_append(
        text,
        "],'bpm':[{'beat':[0,0,1],'bpm':1.8e2}], 'lanes':4,'templates':null,'format':1}\r\n\r\n");
    return g_string_free(text, false);
}

TEST(any_run_of_edits_undone_gives_the_first_file)
{
    char *texts[] = {NULL, NULL, untidy_chart(), g_strdup("{'format':1,'lanes':1,'notes':[]}")};
    require(g_file_get_contents("tests/data/every-key.json", &texts[0], NULL, NULL));
    require(g_file_get_contents("tests/data/every-later-key.json", &texts[1], NULL, NULL));
    for (uint32_t seed = 0; seed < SEEDS; seed++)
        run_edits(texts[seed % G_N_ELEMENTS(texts)], seed);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

TEST(any_edit_from_outside_is_read_as_the_whole_file_would_be)
{
    GRand *random = g_rand_new_with_seed(1);
    g_autofree char *text = NULL;
    require(g_file_get_contents("tests/data/every-key.json", &text, NULL, NULL));
    Editing *here = editing_open("a.json", text), *there = editing_open("a.json", text);
    for (int step = 0; step < 3 * STEPS; step++) {
        edit_at_random(there, random);
        g_autofree char *saved = text_of(there);
        editing_save_outside(here, saved);
        assert_edited_text(here, saved);
    }
    editing_close(here);
    editing_close(there);
    g_rand_free(random);
}

TEST(the_keys_of_sounds_and_other_games_outlast_edits)
{
    g_autofree char *text = NULL;
    require(g_file_get_contents("tests/data/every-later-key.json", &text, NULL, NULL));
    Editing *editing = editing_open("a.json", text);
    EDIT_WITH(editing, notes_move, SELECTED(2), -4, -1);
    EDIT_WITH(editing, timing_set_bpm, 0, 60);
    const Chart *chart = &editing->chart;
    assert_true(chart->swept_holds && chart->one_voice && chart->scratch &&
                chart->game == GAME_QUAVER);
    assert_near(chart->sounds.items[1].ms, 1000, 0);
    assert_edited_part(
        editing,
        "{'ms': 0, 'lane': 2, 'tail': {'ms': 1000}, 'sound': [0, {'sample': 1, 'volume': 2}]}");
    editing_close(editing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_run_of_edits_undone_gives_the_first_file),
        cmocka_unit_test(any_edit_from_outside_is_read_as_the_whole_file_would_be),
        cmocka_unit_test(the_keys_of_sounds_and_other_games_outlast_edits),
    };
    return cmocka_run_group_tests_name("history", tests, NULL, NULL);
}
