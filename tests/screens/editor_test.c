// editor_test.c: notes, timing, details and export, through the screen's own input.
#include <SDL.h>

#include "author/snap.h"
#include "formats/formats.h"
#include "support/disk.h"
#include "support/preview_rig.h"
#include "support/sounds.h"

// At 120 BPM a line of the first snap is 125 ms, and these notes are at 5, 5.25, 10 to 12 and 60 s.
#define RIG_NOTES "0@5000 1@5250 2@10000-12000 3@60000"
#define LATER_NOTES " 2@10000-12000 3@60000"

static PreviewRig *open_page(void **state, Page page)
{
    PreviewRig *rig = *state;
    game_press_with(&rig->app, SDLK_1 + (int)page, KMOD_CTRL);
    return rig;
}

static void assert_notes(const PreviewRig *rig, const char *expected)
{
    const Chart *chart = rig->transport->chart;
    g_autoptr(GString) text = g_string_new("");
    for (size_t i = 0; i < chart->notes.count; i++) {
        const Note *note = &chart->notes.items[chart->time_order[i]];
        g_string_append_printf(text, "%s%d@%g", i ? " " : "", note->lane, note->head.ms);
        if (note->has_tail)
            g_string_append_printf(text, "-%g", note->tail.ms);
        if (note->kind > NOTE_HOLD)
            g_string_append_printf(text, ":%s", NOTE_KIND_NAMES[note->kind]);
    }
    assert_string_equal(text->str, expected);
}

static Point cell(const PreviewRig *rig, int lane, double ms)
{
    return rect_centre(grid_cell(&rig->preview->pages.grid, lane, ms));
}

static void drag(PreviewRig *rig, Point from, Point to)
{
    game_mouse_down(&rig->app, from, SDL_BUTTON_LEFT, 1);
    game_mouse_move(&rig->app, to);
    game_mouse_up(&rig->app, to);
}

static void send_key(PreviewRig *rig, Uint32 type, SDL_Scancode place, Uint16 modifiers)
{
    SDL_Keysym key = {place, SDL_GetKeyFromScancode(place), modifiers, 0};
    game_send(&rig->app, (SDL_Event){.key = {.type = type, .keysym = key}});
}

static void undo(PreviewRig *rig)
{
    game_press_with(&rig->app, SDLK_z, KMOD_CTRL);
}

static void the_mouse_places_moves_resizes_and_deletes(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    game_click(&rig->app, cell(rig, 2, 5480));
    drag(rig, cell(rig, 3, 5010), cell(rig, 3, 5760));
    assert_notes(rig, "0@5000 3@5000-5750 1@5250 2@5500" LATER_NOTES);

    drag(rig, cell(rig, 2, 5500), cell(rig, 0, 5860));
    drag(rig, cell(rig, 3, 5750), cell(rig, 3, 5380));
    game_mouse_down(&rig->app, cell(rig, 1, 5250), SDL_BUTTON_RIGHT, 1);
    assert_notes(rig, "0@5000 3@5000-5375 0@5875" LATER_NOTES);

    for (int edit = 0; edit < 5; edit++)
        undo(rig);
    assert_notes(rig, RIG_NOTES);
}

static void a_hold_replaces_what_it_covers_and_a_click_replaces_nothing(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    game_click(&rig->app, cell(rig, 0, 5050)); // Beside the note, but nearest to its line.
    assert_int_equal(rig->preview->desk.focus, 0);
    assert_false(rig->preview->desk.document.edited);
    drag(rig, cell(rig, 1, 4875), cell(rig, 1, 5500));
    assert_notes(rig, "1@4875-5500 0@5000" LATER_NOTES);
    undo(rig);
    assert_notes(rig, RIG_NOTES);
}

static void every_snap_has_a_colour_that_shows(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    for (int i = 0; i < SNAP_DIVISION_COUNT; i++) {
        game_press(&rig->app, SDLK_RIGHT);
        for (int safe = 0; safe < 2; safe++)
            assert_int_equal(theme_division_colour(SNAP_DIVISIONS[i], safe).a, 255);
    }
    assert_int_equal(rig->preview->pages.grid.division, 48);
}

static void the_snap_is_picked_from_its_menu(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    game_click(&rig->app, (Point){100, 97});
    game_press(&rig->app, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN);
    assert_int_equal(rig->preview->pages.grid.division, 3);
}

// Of the first click from this time on, or -1.
static double click_ms(const PreviewRig *rig, double from_ms)
{
    ARRAY_EACH (strike, &rig->preview->session.heard.schedule.strikes)
        if (strike->kind == STRIKE_EFFECT && strike->sound != EFFECT_HIT && strike->ms >= from_ms)
            return strike->ms;
    return -1;
}

static void the_metronome_sounds_while_timing_and_follows_a_nudge(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_TIMING);
    transport_set_loop(rig->transport, (Range){4000, 8000}); // So that the song cannot run out.
    game_press(&rig->app, SDLK_SPACE);
    assert_near(click_ms(rig, 29900), 30000, 0);
    game_press_with(&rig->app, SDLK_UP, KMOD_ALT);
    assert_near(click_ms(rig, 29900), 30010, 0);
    game_press(&rig->app, SDLK_SLASH);
    assert_near(click_ms(rig, 30100), 31010, 0);
    open_page(state, PAGE_NOTES);
    assert_near(click_ms(rig, 0), -1, 0);
    game_press(&rig->app, SDLK_c);
    assert_near(click_ms(rig, 29900), 30010, 0);
}

static void the_grid_follows_upscroll(void **state)
{
    PreviewRig *rig = *state;
    rig->app.settings.appearance.upscroll = true;
    open_page(state, PAGE_NOTES);
    require(cell(rig, 0, 5500).y > cell(rig, 0, 5000).y);
    game_press(&rig->app, SDLK_DOWN, SDLK_x);
    assert_near(rig->transport->ms, 4875, 0);
    game_click(&rig->app, cell(rig, 3, 5500));
    assert_notes(rig, "0@5000 1@5250 3@5500:mine" LATER_NOTES);
}

static void digits_toggle_notes_and_a_held_one_makes_a_hold(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    game_press(&rig->app, SDLK_UP, SDLK_UP, SDLK_1, SDLK_4, SDLK_LEFT, SDLK_UP);
    assert_near(rig->transport->ms, 5000 + 500.0 / 3, 1e-3);
    game_press(&rig->app, SDLK_LEFT, SDLK_LEFT, SDLK_UP);
    send_key(rig, SDL_KEYDOWN, SDL_SCANCODE_3, 0);
    game_press(&rig->app, SDLK_UP, SDLK_UP);
    send_key(rig, SDL_KEYUP, SDL_SCANCODE_3, 0);
    assert_notes(rig, "3@5000 1@5250 2@5500-6500" LATER_NOTES);

    game_press_with(&rig->app, SDLK_s, KMOD_CTRL);
    g_autofree char *saved = disk_text(rig->home, "chart.json");
    assert_contains(saved, "\"x_tool\": [1.50]");
    assert_contains(saved, "\"lane\": 2, \"tail\": {\"beat\": 13}");
}

static void a_key_held_as_the_grid_goes_places_nothing_later(void **state)
{
    const Shortcut ways_out[] = {{SDLK_4, KMOD_CTRL}, {SDLK_w, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(ways_out); i++) {
        PreviewRig *rig = open_page(state, PAGE_NOTES);
        transport_seek(rig->transport, RIG_START_MS);
        send_key(rig, SDL_KEYDOWN, SDL_SCANCODE_3, 0);
        game_press_with(&rig->app, ways_out[i].code, ways_out[i].modifiers);
        send_key(rig, SDL_KEYUP, SDL_SCANCODE_3, 0);
        transport_seek(rig->transport, 30000);
        assert_notes(open_page(state, PAGE_NOTES), RIG_NOTES);
    }
}

static void recording_writes_the_players_keys_on_the_grid(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    const Chart *chart = rig->transport->chart;
    transport_seek(rig->transport, 20000);
    game_press(&rig->app, SDLK_RETURN);
    double from_ms = rig->transport->ms;
    game_press(&rig->app, SDLK_d, SDLK_ESCAPE);
    assert_true(rig->transport->paused);
    assert_true(rig->preview->panels_open);
    assert_false(rig->preview->debug.open);
    assert_int_equal(chart->notes.count, 5);
    const Note *note = &chart->notes.items[3];
    assert_int_equal(note->lane, 0);
    assert_near(fmod(note->head.ms, 125), 0, 0);
    require(note->head.ms > from_ms - 125 && note->head.ms < rig->transport->ms + 125);
}

static void a_box_is_copied_pasted_mirrored_and_shifted(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    App *app = &rig->app;
    send_key(rig, SDL_KEYDOWN, SDL_SCANCODE_LSHIFT, KMOD_LSHIFT);
    drag(rig, cell(rig, 0, 4900), cell(rig, 2, 5400));
    send_key(rig, SDL_KEYUP, SDL_SCANCODE_LSHIFT, 0);
    assert_int_equal(rig->preview->desk.selection.count, 2);
    game_press_with(app, SDLK_c, KMOD_CTRL);
    game_press(app, SDLK_PAGEUP);
    game_press_with(app, SDLK_v, KMOD_CTRL);
    assert_notes(rig, "0@5000 1@5250 0@6500 1@6750" LATER_NOTES);

    game_press(app, SDLK_m);
    game_press_with(app, SDLK_UP, KMOD_CTRL);
    game_press_with(app, SDLK_RIGHT, KMOD_CTRL); // There is no room for that.
    assert_notes(rig, "0@5000 1@5250 3@6625 2@6875" LATER_NOTES);
    game_press(app, SDLK_LEFT, SDLK_LEFT, SDLK_LEFT, SDLK_q, SDLK_k);
    assert_notes(rig, "0@5000 1@5250 3@6500:mine 2@7000:mine" LATER_NOTES);

    game_mouse_down(app, cell(rig, 0, 7500), SDL_BUTTON_RIGHT, 1);
    game_press(app, SDLK_DOWN, SDLK_RETURN); // Cut is the menu's first.
    game_settle(app);
    assert_notes(rig, RIG_NOTES);
}

static void bookmarks_are_set_and_gone_to(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    game_press_with(&rig->app, SDLK_b, KMOD_CTRL);
    game_press(&rig->app, SDLK_END, SDLK_LEFTBRACKET);
    assert_near(rig->transport->ms, 4750, 0);
    game_press_with(&rig->app, SDLK_b, KMOD_CTRL);
    assert_int_equal(rig->transport->chart->bookmarks.count, 0);
}

static void a_test_play_comes_back_to_where_it_began(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    game_press(&rig->app, SDLK_TAB);
    game_await_title(&rig->app, "* - taken over");
    game_press(&rig->app, SDLK_1, SDLK_ESCAPE);
    game_await_title(&rig->app, "* Rig - paused at 0:04.800");
    assert_true(editor_shows_panels(rig->preview));
}

static void the_beats_are_dragged_in_one_step_and_nudged(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_TIMING);
    const Tempo *tempo = &rig->transport->chart->tempo;
    const double pixel_ms = 6;
    game_mouse_down(&rig->app, cell(rig, 3, 5500), SDL_BUTTON_LEFT, 1);
    game_mouse_move(&rig->app, cell(rig, 3, 5550));
    game_mouse_up(&rig->app, cell(rig, 3, 5600));
    assert_near(tempo->first_beat_ms, 100, pixel_ms);
    undo(rig);
    assert_notes(rig, RIG_NOTES);

    game_press_with(&rig->app, SDLK_UP, KMOD_ALT);
    game_press_with(&rig->app, SDLK_DOWN, KMOD_CTRL);
    assert_near(tempo->first_beat_ms, 9, 0);
    game_click(&rig->app, cell(rig, 3, 5450));
    assert_near(rig->transport->ms, 5450, pixel_ms);
    game_press(&rig->app, SDLK_e);
    assert_near(tempo_beat_at(tempo, rig->transport->ms), 11, 1e-6);
}

static void a_tempo_is_added_changed_and_removed(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_TIMING);
    const Tempo *tempo = &rig->transport->chart->tempo;
    game_press(&rig->app, SDLK_PAGEUP, SDLK_INSERT);
    game_type(&rig->app, "150");
    game_press(&rig->app, SDLK_RETURN);
    game_press_with(&rig->app, SDLK_RIGHT, KMOD_CTRL);
    assert_near(tempo_bpm_at(tempo, 6400), 120, 0);
    assert_near(tempo_bpm_at(tempo, 6600), 150.01, 0);
    game_press(&rig->app, SDLK_DELETE);
    assert_int_equal(tempo->points.count, 1);

    transport_seek(rig->transport, 7130);
    game_press_with(&rig->app, SDLK_INSERT, KMOD_SHIFT);
    assert_near(rig->transport->chart->meters.items[0].ms, 7000, 0);
    game_type(&rig->app, "3");
    game_press(&rig->app, SDLK_RETURN);
    assert_near(rig->transport->chart->meters.items[0].beats, 3, 0);
}

static void a_tempo_is_in_force_on_its_own_line_however_that_rounds(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_TIMING);
    const Tempo *tempo = &rig->transport->chart->tempo;
    for (int change = 1; change <= 8; change++) {
        game_press(&rig->app, SDLK_PAGEUP, SDLK_INSERT);
        game_type(&rig->app, change % 2 ? "126" : "104");
        game_press(&rig->app, SDLK_RETURN);
        game_press_with(&rig->app, SDLK_RIGHT, KMOD_CTRL);
        assert_near(tempo->points.items[change].bpm, change % 2 ? 126.01 : 104.01, 0);
    }
}

static void undo_goes_to_an_edit_that_is_out_of_sight(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    game_click(&rig->app, cell(rig, 2, 5500));
    undo(rig);
    assert_near(rig->transport->ms, RIG_START_MS, 0);
    transport_seek(rig->transport, 30000);
    game_settle(&rig->app);
    game_press_with(&rig->app, SDLK_y, KMOD_CTRL);
    assert_near(rig->transport->ms, 5500, 0);
}

static void taps_give_the_tempo_and_the_beat(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_TIMING);
    const Tempo *tempo = &rig->transport->chart->tempo;
    TapTempo *taps = &rig->preview->pages.timing.taps;
    game_press(&rig->app, SDLK_t, SDLK_t, SDLK_SPACE); // The first starts the music.
    assert_int_equal(taps->count, 1);
    transport_seek(rig->transport, taps->ms[0] + 1900);
    game_settle(&rig->app);
    assert_false(rig->preview->session.hearing.metronome);
    transport_seek(rig->transport, taps->ms[0] + 2100);
    game_settle(&rig->app);
    assert_true(rig->preview->session.hearing.metronome);
    taps->count = 0;
    for (int beat = 0; beat < 8; beat++)
        tap_tempo_add(taps, 4030 + 400 * beat);
    game_press(&rig->app, SDLK_RETURN);
    assert_near(tempo_bpm_at(tempo, 0), 150, 0);
    assert_near(tempo->first_beat_ms, 30, 0);
    undo(rig);
    assert_notes(rig, RIG_NOTES);
}

static void typing_a_title_sets_off_no_shortcut(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_SONG);
    game_press(&rig->app, SDLK_RETURN, SDLK_w, SDLK_SPACE);
    game_type(&rig->app, "Night \"Run\"");
    game_press(&rig->app, SDLK_RETURN, SDLK_e);
    game_await_title(&rig->app, "* Night \"Run\" (unsaved) - paused at *");
    assert_true(rig->preview->panels_open);
    assert_near(rig->transport->chart->preview_ms, RIG_START_MS, 0);
}

static void tabbing_through_text_that_no_field_can_hold_changes_none(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_SONG);
    g_autofree char *tags = g_strnfill(2000, 'a');
    g_autofree char *details =
        g_strdup_printf("\"Long\", \"artist\": \"A\\tB\", \"tags\": \"%s\"", tags);
    preview_rig_save(rig, "\"Rig\"", details, "* Long - *");
    for (int field = 0; field < 7; field++)
        game_press(&rig->app, SDLK_TAB);
    assert_string_equal(rig->transport->chart->artist, "A\tB");
    assert_int_equal(strlen(rig->transport->chart->tags), 2000);
    assert_false(rig->preview->desk.document.edited);
}

static void saving_while_typing_saves_what_was_typed(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_SONG);
    game_press(&rig->app, SDLK_TAB);
    game_type(&rig->app, "The Band");
    game_press_with(&rig->app, SDLK_s, KMOD_CTRL);
    g_autofree char *saved = disk_text(rig->home, "chart.json");
    assert_contains(saved, "\"artist\": \"The Band\"");
}

static void keys_can_be_added_but_not_taken_from_under_notes(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_SONG);
    game_press_with(&rig->app, SDLK_TAB, KMOD_SHIFT);
    game_type(&rig->app, "7");
    game_press(&rig->app, SDLK_RETURN, SDLK_RETURN);
    assert_int_equal(rig->transport->chart->lanes, 7);
    game_type(&rig->app, "3");
    game_press(&rig->app, SDLK_RETURN);
    assert_int_equal(rig->transport->chart->lanes, 7);
    assert_notes(rig, RIG_NOTES);
}

static void a_new_difficulty_opens_once_the_edits_are_seen_to(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_SONG);
    game_press(&rig->app, SDLK_e);
    game_press_with(&rig->app, SDLK_n, KMOD_CTRL);
    game_type(&rig->app, "Expert");
    game_press(&rig->app, SDLK_RETURN);
    assert_int_equal(rig->preview->filing.question, ASK_UNSAVED);
    game_press(&rig->app, SDLK_RETURN);
    game_await_title(&rig->app, "* - Editor - Rig - paused at 0:04.800");
    const Editor *editor = ARRAY_LAST(&rig->app.stack.screens).self;
    assert_string_equal(editor->session.chart->difficulty, "Expert");
    assert_int_equal(editor->session.chart->notes.count, 0);
    g_autofree char *first = disk_text(rig->home, "chart.json");
    assert_contains(first, "\"preview_ms\": 4800");
}

static void an_export_has_the_unsaved_edits_and_tells_its_warnings(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    const Exporting *exporting = &rig->preview->exporting;
    g_autofree char *path = g_build_filename(rig->home, "chart-2.osz", NULL);
    disk_write(rig->home, "chart.osz", "theirs");
    game_press_with(&rig->app, SDLK_e, KMOD_CTRL);
    game_press(&rig->app, SDLK_DOWN, SDLK_RETURN, SDLK_RETURN, SDLK_4);
    game_press_with(&rig->app, SDLK_e, KMOD_CTRL);
    game_press(&rig->app, SDLK_RETURN);
    assert_int_equal(exporting->step, EXPORT_REPLACING);
    disk_write(rig->home, "chart-2.osz", "earlier");
    game_press(&rig->app, SDLK_ESCAPE);
    g_autofree char *declined = disk_text(rig->home, "chart-2.osz");
    assert_string_equal(declined, "earlier");
    game_press(&rig->app, SDLK_RETURN, SDLK_RETURN);
    g_autofree char *kept = disk_text(rig->home, "chart.osz");
    assert_string_equal(kept, "theirs");
    assert_int_equal(exporting->step, EXPORT_DONE);
    bool names_the_template = false;
    ARRAY_EACH (warning, &exporting->warnings)
        names_the_template |= warning->note == 1;
    assert_true(names_the_template);
    Chart read;
    Error err;
    assert_ok(formats_read_one(path, 0, &read, &err), &err);
    assert_int_equal(read.notes.count, 5);
    chart_free(&read);
}

static bool count_charts(ChartFile *file, void *count)
{
    *(size_t *)count += file->charts.count;
    return true;
}

static size_t charts_in(const PreviewRig *rig, const char *name)
{
    g_autofree char *path = g_build_filename(rig->home, name, NULL);
    size_t count = 0;
    formats_read_each(path, NULL, count_charts, &count);
    return count;
}

static void an_archive_takes_every_difficulty_unless_told_not_to(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    disk_write(rig->home, "second.json", RIG_CHART);
    game_press_with(&rig->app, SDLK_e, KMOD_CTRL);
    game_press(&rig->app, SDLK_RETURN, SDLK_RETURN);
    assert_int_equal(charts_in(rig, "Rig.qp"), 2);
    game_press_with(&rig->app, SDLK_e, KMOD_CTRL);
    game_press(&rig->app, SDLK_TAB, SDLK_RETURN);
    assert_int_equal(charts_in(rig, "chart.qp"), 1);
}

static void act_at_random(PreviewRig *rig, GRand *random)
{
    static const SDL_Keycode KEYS[] = {
        SDLK_1, SDLK_2, SDLK_a,  SDLK_b,    SDLK_c,     SDLK_k,    SDLK_m,      SDLK_q,     SDLK_v,
        SDLK_x, SDLK_z, SDLK_UP, SDLK_DOWN, SDLK_RIGHT, SDLK_LEFT, SDLK_INSERT, SDLK_DELETE};
    static const int MODIFIERS[] = {0, 0, KMOD_CTRL, KMOD_ALT, KMOD_SHIFT};
    const Rect area = rig->preview->pages.grid.area;
    Point ends[2];
    for (int i = 0; i < 2; i++)
        ends[i] = (Point){area.x + area.w * g_rand_double(random),
                          area.y + area.h * g_rand_double(random)};
    bool drags = g_rand_int_range(random, 0, 3) == 0;
    if (drags)
        game_mouse_down(&rig->app, ends[0], SDL_BUTTON_LEFT, 1);
    SDL_Keycode key = KEYS[g_rand_int_range(random, 0, G_N_ELEMENTS(KEYS))];
    game_press_with(&rig->app, key,
                    MODIFIERS[g_rand_int_range(random, 0, G_N_ELEMENTS(MODIFIERS))]);
    if (drags)
        game_mouse_up(&rig->app, ends[1]);
}

static void any_input_on_the_grid_can_be_undone_to_the_same_bytes(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    const Document *document = &rig->preview->desk.document;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 90; i++)
        act_at_random(rig, random);
    require(document->history.done >= 10);
    for (size_t edits = document->history.done; edits > 0; edits--)
        undo(rig);
    g_autoptr(GString) text = node_file_text(document->compiled.root);
    assert_string_equal(text->str, RIG_CHART);
}

static void the_file_that_is_open_is_never_exported_over(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    game_press_with(&rig->app, SDLK_e, KMOD_CTRL);
    game_press(&rig->app, SDLK_RETURN);
    g_autofree char *path = g_build_filename(rig->home, "chart.qp", NULL);
    preview_rig_reopen(rig, chart_request_make(path, 0));
    open_page(state, PAGE_NOTES);
    game_press_with(&rig->app, SDLK_e, KMOD_CTRL);
    Exporting *exporting = &rig->preview->exporting;
    assert_string_not_equal(exporting->path.text, path);
    text_field_set(&exporting->path, "chart.qp");
    game_press(&rig->app, SDLK_RETURN);
    assert_int_equal(exporting->step, EXPORT_CHOOSING);
    assert_contains(exporting->problem.message, "being edited");
}

static void a_note_dropped_on_another_takes_its_place_in_one_step(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    drag(rig, cell(rig, 0, 5000), cell(rig, 1, 5250));
    assert_notes(rig, "1@5250" LATER_NOTES);
    assert_int_equal(rig->preview->desk.selection.count, 1);
    undo(rig);
    assert_notes(rig, RIG_NOTES);
}

static void a_shortcut_is_no_note_while_recording(void **state)
{
    PreviewRig *rig = open_page(state, PAGE_NOTES);
    transport_seek(rig->transport, 20000);
    game_press(&rig->app, SDLK_RETURN);
    game_press_with(&rig->app, SDLK_k, KMOD_CTRL);
    game_press(&rig->app, SDLK_ESCAPE);
    assert_notes(rig, RIG_NOTES);
}

static const Waveform *measured_waveform(void **state, const char *music)
{
    PreviewRig *rig = *state;
    g_autofree char *text = g_strdup_printf("{\"format\": 1, \"lanes\": 1, %s}", music);
    g_autofree char *path = test_write_file(rig->home, "sounding.json", text);
    preview_rig_reopen(rig, chart_request_make(path, 0));
    open_page(state, PAGE_NOTES);
    while (waveform_is_growing(rig->preview->pages.waveform))
        game_settle(&rig->app);
    return rig->preview->pages.waveform;
}

static void the_waveform_is_the_song_or_else_the_samples(void **state)
{
    PreviewRig *rig = *state;
    Sound click = test_silence(USUAL_HZ, 200);
    click.samples[(size_t)CHANNELS * (USUAL_HZ / 10 + 20)] = 20000;
    test_write_wav(rig->home, "click.wav", click);
    const Waveform *song = measured_waveform(
        state, "\"audio\": \"click.wav\", \"audio_offset_ms\": 70, \"samples\": [\"click.wav\"], "
               "\"notes\": [{\"ms\": 300, \"lane\": 0, \"sound\": 0}]");
    assert_near(waveform_peak(song, (Range){100, 101}).all, 1, 0.01);
    assert_near(waveform_peak(song, (Range){0, 100}).all, 0, 0.01);
    assert_near(waveform_peak(song, (Range){101, 1000}).all, 0, 0.01);
    const Waveform *samples = measured_waveform(
        state,
        "\"samples\": [\"click.wav\"], \"notes\": [{\"ms\": 300, \"lane\": 0, \"sound\": 0}]");
    assert_near(waveform_peak(samples, (Range){400, 401}).all, 1, 0.01);
    assert_near(waveform_peak(samples, (Range){0, 400}).all, 0, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PREVIEW_TEST(the_mouse_places_moves_resizes_and_deletes),
        PREVIEW_TEST(a_hold_replaces_what_it_covers_and_a_click_replaces_nothing),
        PREVIEW_TEST(every_snap_has_a_colour_that_shows),
        PREVIEW_TEST(the_snap_is_picked_from_its_menu),
        PREVIEW_TEST(the_metronome_sounds_while_timing_and_follows_a_nudge),
        PREVIEW_TEST(the_grid_follows_upscroll),
        PREVIEW_TEST(digits_toggle_notes_and_a_held_one_makes_a_hold),
        PREVIEW_TEST(a_key_held_as_the_grid_goes_places_nothing_later),
        PREVIEW_TEST(recording_writes_the_players_keys_on_the_grid),
        PREVIEW_TEST(a_box_is_copied_pasted_mirrored_and_shifted),
        PREVIEW_TEST(bookmarks_are_set_and_gone_to),
        PREVIEW_TEST(a_test_play_comes_back_to_where_it_began),
        PREVIEW_TEST(the_beats_are_dragged_in_one_step_and_nudged),
        PREVIEW_TEST(a_tempo_is_added_changed_and_removed),
        PREVIEW_TEST(taps_give_the_tempo_and_the_beat),
        PREVIEW_TEST(typing_a_title_sets_off_no_shortcut),
        PREVIEW_TEST(tabbing_through_text_that_no_field_can_hold_changes_none),
        PREVIEW_TEST(saving_while_typing_saves_what_was_typed),
        PREVIEW_TEST(keys_can_be_added_but_not_taken_from_under_notes),
        PREVIEW_TEST(a_new_difficulty_opens_once_the_edits_are_seen_to),
        PREVIEW_TEST(an_export_has_the_unsaved_edits_and_tells_its_warnings),
        PREVIEW_TEST(an_archive_takes_every_difficulty_unless_told_not_to),
        PREVIEW_TEST(a_tempo_is_in_force_on_its_own_line_however_that_rounds),
        PREVIEW_TEST(undo_goes_to_an_edit_that_is_out_of_sight),
        PREVIEW_TEST(any_input_on_the_grid_can_be_undone_to_the_same_bytes),
        PREVIEW_TEST(the_file_that_is_open_is_never_exported_over),
        PREVIEW_TEST(a_note_dropped_on_another_takes_its_place_in_one_step),
        PREVIEW_TEST(a_shortcut_is_no_note_while_recording),
        PREVIEW_TEST(the_waveform_is_the_song_or_else_the_samples),
    };
    return cmocka_run_group_tests_name("editor", tests, NULL, NULL);
}
