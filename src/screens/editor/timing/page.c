#include "screens/editor/timing/page.h"

#include "author/edit/timing.h"
#include "author/snap.h"
#include "screens/editor/grid/bookmarks.h"
#include "screens/editor/rows.h"
#include "screens/editor/timing/actions.h"

#define LABEL_WIDTH 96.0
#define LEAST_DRAG 4.0
#define TAPPING_ENDS_MS 2000.0

void timing_page_free(TimingPage *page)
{
    ARRAY_FREE(&page->changes.all);
}

void timing_page_event(TimingPage *page, const Desk *desk, const SDL_Event *event, double stamp_ms)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN)
        page->pressed_ms = desk_heard_ms(desk, stamp_ms);
}

static size_t tempo_in_force(const Desk *desk)
{
    return timing_tempo_at(desk->session->chart, desk->session->transport.ms);
}

static void tell_of_notes_left(Desk *desk)
{
    if (desk->told_of_notes_left)
        return;
    size_t left = 0;
    ARRAY_EACH (note, &desk->document.compiled.written)
        left += isnan(note->head.beat) != 0;
    desk->told_of_notes_left = left > 0;
    if (left > 0)
        ui_toast(desk->ui, TOAST_INFO,
                 "Notes written in ms (%s) stay where they are. Q on Notes resnaps a selection.",
                 text_grouped(left).text);
}

// A playhead that would be left before the tempo goes with it, so that the next nudge is of the
// same.
static void nudge(Desk *desk, double by_ms)
{
    size_t index = tempo_in_force(desk);
    if (by_ms == 0)
        return;
    tell_of_notes_left(desk);
    timing_nudge(desk_draft(desk), index, by_ms);
    if (desk_commit(desk, "move the beats") && tempo_in_force(desk) != index)
        transport_seek(&desk->session->transport,
                       timing_start_ms(&desk->session->chart->tempo, index));
}

static bool number_row(Ui *ui, const char *label, Rect row, double *value, SliderRange range,
                       bool opens)
{
    text_draw_in(ui_canvas(ui), label, rect_cut_left(&row, LABEL_WIDTH),
                 (TextStyle){.size = TYPE_CAPTION, .colour = THEME_MUTED});
    // A form that lasted would keep the arrows from the grid.
    Form form = {.enters = true};
    if (opens)
        ui_form_begin(ui, &form);
    bool changed = ui_number_field(ui, label, row, value, range);
    if (opens)
        ui_form_end(ui);
    return changed;
}

static void tempo_rows(Desk *desk, Rect *panel, bool opens)
{
    Ui *ui = desk->ui;
    double bpm = timing_bpm_at(desk->session->chart, desk->session->transport.ms);
    int steps = ui_action_steps(ui, TIMING[TIMING_FINE_BPM]);
    if (steps != 0)
        bpm = fmax(1, (round(bpm * 100) + steps) / 100);
    if (number_row(ui, "BPM", rows_cut(panel), &bpm, (SliderRange){1, 10000, 0.001}, opens) ||
        steps != 0) {
        tell_of_notes_left(desk);
        timing_set_bpm(desk_draft(desk), tempo_in_force(desk), bpm);
        desk_commit(desk, "change tempo");
    }
    Rect row = rows_cut(panel);
    bool halves = ui_action_button(ui, rows_cut_part(&row, 2), TIMING[TIMING_HALVE]);
    if (ui_action_button(ui, row, TIMING[TIMING_DOUBLE]) || halves) {
        timing_scale(desk_draft(desk), halves ? 0.5 : 2);
        desk_commit(desk, halves ? "halve tempo" : "double tempo");
    }
}

static double nearest_bar_ms(const Chart *chart, double ms)
{
    Bars bars = grid_bars_at(chart, ms);
    double beat = tempo_beat_at(&chart->tempo, ms);
    return tempo_ms_at(&chart->tempo,
                       beat - remainder(beat - bars.first_beat, fmax(bars.beats, 1)));
}

static void offset_rows(const Grid *grid, Desk *desk, Rect *panel)
{
    static const struct {
        UiAction action;
        double ms;
    } NUDGES[] = {{{"−10", .help = "Move the beats 10 ms earlier"}, -10},
                  {{"−1", .help = "1 ms earlier"}, -1},
                  {{"+1", .help = "1 ms later"}, 1},
                  {{"+10", .help = "10 ms later"}, 10}};
    Ui *ui = desk->ui;
    const Chart *chart = desk->session->chart;
    size_t index = tempo_in_force(desk);
    double ms = desk->session->transport.ms, start_ms = timing_start_ms(&chart->tempo, index);
    if (number_row(ui, index == 0 ? "Beat 0 at, ms" : "Starts at, ms", rows_cut(panel), &start_ms,
                   (SliderRange){-LIMIT_TIME_MS, LIMIT_TIME_MS, 0.1}, false))
        nudge(desk, start_ms - timing_start_ms(&chart->tempo, index));
    Rect row = rows_cut(panel);
    for (int i = 0; i < (int)G_N_ELEMENTS(NUDGES); i++)
        if (ui_action_button(ui, rows_cut_part(&row, (int)G_N_ELEMENTS(NUDGES) - i),
                             NUDGES[i].action))
            nudge(desk, NUDGES[i].ms);
    nudge(desk, -grid->later * (ui_action_steps(ui, TIMING[TIMING_NUDGE]) +
                                10 * ui_action_steps(ui, TIMING[TIMING_NUDGE_FAR])));
    row = rows_cut(panel);
    if (ui_action_button(ui, rows_cut_part(&row, 2), TIMING[TIMING_BEAT_HERE]))
        nudge(desk, ms - snap_nearest(chart, ms, 1));
    if (ui_action_button(ui, row, TIMING[TIMING_BAR_HERE]))
        nudge(desk, ms - nearest_bar_ms(chart, ms));
}

static void use_taps(Desk *desk, double bpm, double beat_ms)
{
    size_t index = timing_tempo_at(desk->session->chart, beat_ms);
    tell_of_notes_left(desk);
    timing_set_bpm(desk_draft(desk), index, bpm);
    desk_commit_part(desk, "use taps");
    timing_nudge(desk_draft(desk), index,
                 round(beat_ms - snap_nearest(desk->session->chart, beat_ms, 1)));
    desk_commit_part(desk, "use taps");
    desk_end_step(desk);
}

static void tap_row(TimingPage *page, Desk *desk, Rect row)
{
    Transport *transport = &desk->session->transport;
    ShortText label = {"Tap the beat"};
    if (page->taps.count > 0)
        g_snprintf(label.text, sizeof label.text, "Tap %zu", page->taps.count + 1);
    if (ui_action_button(desk->ui, rows_cut_part(&row, 2),
                         action_as(TIMING[TIMING_TAP], label.text))) {
        if (transport->paused)
            transport_resume(transport);
        else
            tap_tempo_add(&page->taps, page->pressed_ms);
    }
    const TapTempo *taps = &page->taps;
    page->tapping =
        taps->count > 0 && fabs(transport->ms - taps->ms[taps->count - 1]) < TAPPING_ENDS_MS;
    double bpm = 0, beat_ms = 0;
    bool fits = tap_tempo_fit(&page->taps, &bpm, &beat_ms);
    g_snprintf(label.text, sizeof label.text, "Use %.5g", bpm);
    UiAction use = fits ? action_as(TIMING[TIMING_USE_TAPS], label.text) : TIMING[TIMING_USE_TAPS];
    if (ui_action_button(desk->ui, row, action_lit(action_if(use, fits), fits))) {
        use_taps(desk, bpm, beat_ms);
        page->taps.count = 0;
    }
}

static void meter_row(Desk *desk, Rect row, bool opens)
{
    const Chart *chart = desk->session->chart;
    Bars bars = grid_bars_at(chart, desk->session->transport.ms);
    if (!number_row(desk->ui, "Beats to a bar", row, &bars.beats,
                    (SliderRange){0, 64, bars.beats == floor(bars.beats) ? 1 : 0.01}, opens))
        return;
    timing_set_meter(desk_draft(desk),
                     bars.meter < 0 ? chart->tempo.first_beat_ms
                                    : chart->meters.items[bars.meter].ms,
                     bars.beats);
    desk_commit(desk, "change meter");
}

void timing_page_panel(TimingPage *page, const Grid *grid, Desk *desk, Rect panel)
{
    tempo_rows(desk, &panel, page->added == ADDED_TEMPO);
    tap_row(page, desk, rows_cut(&panel));
    offset_rows(grid, desk, &panel);
    meter_row(desk, rows_cut(&panel), page->added == ADDED_METER);
    page->added = timing_changes_frame(&page->changes, grid, desk, panel);
    bookmarks_follow_keys(grid, desk);
}

void timing_page_follow_mouse(TimingPage *page, const Grid *grid, Desk *desk)
{
    Transport *transport = &desk->session->transport;
    double ms = round(grid_ms_at(grid, ui_mouse(desk->ui).y));
    bool was_dragging = page->dragging;
    page->dragging = ui_dragging(desk->ui, page, grid->area);
    if (!page->dragging) {
        if (was_dragging && page->moved) {
            desk_end_step(desk);
            tell_of_notes_left(desk);
        } else if (was_dragging) {
            transport_seek(transport, page->held_ms);
        }
        return;
    }
    if (!was_dragging) {
        transport_pause(transport);
        page->moved = false;
        page->held_ms = ms;
        page->held_tempo = timing_tempo_at(desk->session->chart, ms);
    }
    page->moved |= fabs(ms - page->held_ms) * grid->zoom >= LEAST_DRAG;
    if (page->moved && ms != page->held_ms) {
        timing_nudge(desk_draft(desk), page->held_tempo, ms - page->held_ms);
        desk_commit_part(desk, "move the beats");
        page->held_ms = ms;
    }
}
