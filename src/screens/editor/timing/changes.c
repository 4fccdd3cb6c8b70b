#include "screens/editor/timing/changes.h"

#include "author/edit/timing.h"
#include "author/snap.h"
#include "screens/editor/rows.h"
#include "screens/editor/timing/actions.h"

#define LIST_ROW_HEIGHT 27.0

static void refresh(TimingChanges *changes, const Desk *desk)
{
    const Chart *chart = desk->session->chart;
    double ms = desk->session->transport.ms;
    if (changes->revision != desk->chart_revision) {
        changes->revision = desk->chart_revision;
        changes->followed_ms = NAN;
        changes->all.count = 0;
        for (size_t i = 0; i < chart->tempo.points.count; i++)
            ARRAY_PUSH(&changes->all,
                       (TimingChange){chart->tempo.points.items[i].start_ms, i, false});
        for (size_t i = 0; i < chart->meters.count; i++)
            ARRAY_PUSH(&changes->all, (TimingChange){chart->meters.items[i].ms, i, true});
        ARRAY_SORT(&changes->all, compare_leading_double);
    }
    if (changes->followed_ms != ms)
        changes->list.selected = MAX(ARRAY_COUNT_UP_TO(&changes->all, ms + 1e-3), 1) - 1;
    changes->followed_ms = ms;
}

// Between the beats only if the playhead was put on such a line.
static double place_for_change(const Grid *grid, const Desk *desk)
{
    double ms = desk->session->transport.ms, line_ms = grid_cursor_ms(grid, desk);
    return fabs(line_ms - ms) < 1e-3 ? line_ms : snap_nearest(desk->session->chart, ms, 1);
}

static AddedChange button_row(const TimingChanges *changes, const Grid *grid, Desk *desk, Rect row)
{
    const Chart *chart = desk->session->chart;
    double ms = place_for_change(grid, desk);
    const TimingChange *marked =
        changes->all.count ? &changes->all.items[changes->list.selected] : NULL;
    AddedChange added = ADDED_NOTHING;
    bool can_go = marked && (marked->is_meter || marked->index > 0);
    if (ui_action_button(desk->ui, rows_cut_part(&row, 3),
                         action_as(TIMING[TIMING_ADD_TEMPO], "+ Tempo"))) {
        timing_add_tempo(desk_draft(desk), ms, timing_bpm_at(chart, ms));
        desk_commit(desk, "add tempo");
        added = ADDED_TEMPO;
    }
    if (ui_action_button(desk->ui, rows_cut_part(&row, 2),
                         action_as(TIMING[TIMING_ADD_METER], "+ Meter"))) {
        timing_set_meter(desk_draft(desk), ms, grid_bars_at(chart, ms).beats);
        desk_commit(desk, "add meter");
        added = ADDED_METER;
    }
    if (added != ADDED_NOTHING)
        transport_seek(&desk->session->transport, ms);
    if (ui_action_button(desk->ui, row, action_if(TIMING[TIMING_REMOVE], can_go)) && marked) {
        (marked->is_meter ? timing_remove_meter : timing_remove_tempo)(desk_draft(desk),
                                                                       marked->index);
        desk_commit(desk, "remove change");
    }
    return added;
}

static void draw_change(Canvas *canvas, const Chart *chart, const TimingChange *change, Rect row)
{
    ShortText text;
    if (change->is_meter)
        g_snprintf(text.text, sizeof text.text, "%g beats",
                   chart->meters.items[change->index].beats);
    else
        g_snprintf(text.text, sizeof text.text, "%.6g BPM",
                   chart->tempo.points.items[change->index].bpm);
    row = rect_inset(row, 8, 0);
    text_draw_in(canvas, text_clock_exact(change->ms).text, row,
                 (TextStyle){TYPE_CAPTION, THEME_MUTED, .tabular = true});
    text_draw_in(canvas, text.text, row,
                 (TextStyle){TYPE_CAPTION, change->is_meter ? THEME_VIOLET : THEME_ROSE,
                             WEIGHT_BOLD, .align = ALIGN_RIGHT});
}

AddedChange timing_changes_frame(TimingChanges *changes, const Grid *grid, Desk *desk, Rect area)
{
    refresh(changes, desk);
    AddedChange added = button_row(changes, grid, desk, rows_cut(&area));
    refresh(changes, desk);
    List *list = &changes->list;
    ui_list_begin(desk->ui, list, area, changes->all.count, LIST_ROW_HEIGHT);
    for (size_t row = list->first; row < list->end; row++) {
        const TimingChange *change = &changes->all.items[row];
        if (ui_list_row(desk->ui, list, row)) {
            transport_seek(&desk->session->transport, change->ms);
            changes->followed_ms = change->ms;
        }
        draw_change(ui_canvas(desk->ui), desk->session->chart, change, ui_list_row_rect(list, row));
    }
    ui_list_end(desk->ui);
    return added;
}
