#include "screens/editor/grid/controls.h"

#include "author/snap.h"
#include "screens/editor/grid/actions.h"
#include "screens/editor/rows.h"
#include "screens/editor/snap_menu.h"
#include "screens/editor/watch/actions.h"
#include "screens/editor/watch/seeking.h"

#define ZOOM_STEP 1.25
#define LEAST_ZOOM 0.03
#define MOST_ZOOM 4.0

static void go_to_line(Desk *desk, double ms, int division, int lines)
{
    const Chart *chart = desk->session->chart;
    Transport *transport = &desk->session->transport;
    for (int step = lines > 0 ? 1 : -1; lines != 0; lines -= step) {
        double next_ms = snap_step(chart, ms, division, step);
        if (step > 0 ? next_ms <= transport->end_ms : next_ms >= transport->start_ms)
            ms = next_ms;
    }
    transport_seek(transport, ms);
}

void grid_step(const Grid *grid, Desk *desk, int lines)
{
    const Transport *transport = &desk->session->transport;
    // While the music runs, a fine line back would be made up at once.
    if (lines != 0)
        go_to_line(desk, transport->ms, transport->paused ? grid->division : 1,
                   -grid->later * lines);
}

static void step_bar(const Grid *grid, Desk *desk, int step)
{
    double ms = desk->session->transport.ms;
    int beats = (int)CLAMP(grid_bars_at(desk->session->chart, ms).beats, 1, 64);
    if (step != 0)
        go_to_line(desk, ms, 1, -grid->later * step * beats);
}

static void zoom_by(Grid *grid, double steps)
{
    grid->zoom = CLAMP(grid->zoom * pow(ZOOM_STEP, steps), LEAST_ZOOM, MOST_ZOOM);
}

static void follow_wheel(Grid *grid, Desk *desk, Rect area)
{
    double notches = ui_wheel(desk->ui, area);
    if (ui_modifiers(desk->ui) & KMOD_CTRL) {
        zoom_by(grid, notches);
        return;
    }
    grid->wheel += notches;
    grid_step(grid, desk, (int)grid->wheel);
    grid->wheel -= trunc(grid->wheel);
}

static void snap_row(Grid *grid, Desk *desk, Rect row)
{
    Ui *ui = desk->ui;
    int index = 0;
    while (SNAP_DIVISIONS[index] < grid->division)
        index++;
    index -=
        ui_action_button(ui, rect_cut_left(&row, ROW_HEIGHT), action_as(GRID[GRID_COARSER], "←"));
    index +=
        ui_action_button(ui, rect_cut_right(&row, ROW_HEIGHT), action_as(GRID[GRID_FINER], "→"));
    grid->division = SNAP_DIVISIONS[CLAMP(index, 0, SNAP_DIVISION_COUNT - 1)];

    row = rect_inset(row, 2, 0);
    snap_menu_button(ui, row, "", &grid->division);
    bool safe = desk->session->context->settings->appearance.colour_blind_safe;
    text_draw_in(ui_canvas(ui), snap_menu_name(grid->division).text, row,
                 (TextStyle){TYPE_SMALL, theme_division_colour(grid->division, safe), WEIGHT_BOLD,
                             .align = ALIGN_CENTRE});
}

static void hearing_row(Desk *desk, Rect row, bool *metronome)
{
    const double narrow = 58;
    Session *session = desk->session;
    ShortText pace;
    g_snprintf(pace.text, sizeof pace.text, "%.0f%%", 100 * session->slow_motion);
    UiAction slow = action_lit(action_as(WATCH[WATCH_SLOW], pace.text), session->slow_motion != 1);
    if (ui_action_button(desk->ui, rect_cut_right(&row, narrow), slow))
        session->slow_motion = seeking_slower(session->slow_motion);
    rect_cut_right(&row, ROW_GAP);
    bool *silent = &session->hearing.no_hit_sound;
    *silent ^= ui_action_button(desk->ui, rect_cut_right(&row, narrow),
                                action_lit(action_as(GRID[GRID_TICKS], "Ticks"), !*silent));
    rect_cut_right(&row, ROW_GAP);
    *metronome ^= ui_action_button(desk->ui, row, action_lit(GRID[GRID_METRONOME], *metronome));
}

void grid_controls_frame(Grid *grid, Desk *desk, Rect *panel, Rect wheel_area, bool *metronome)
{
    Ui *ui = desk->ui;
    Rect captions = rect_cut_top(panel, CAPTION_HEIGHT), row = rows_cut(panel);
    Rect zoom = rect_cut_right(&row, 2 * ROW_HEIGHT + 2);
    rect_cut_right(&row, 2 * ROW_GAP);
    ui_caption(ui, rect_cut_right(&captions, zoom.w), "Zoom");
    ui_caption(ui, captions, "Snap");
    snap_row(grid, desk, row);
    zoom_by(grid, ui_action_button(ui, rect_cut_right(&zoom, ROW_HEIGHT),
                                   action_as(GRID[GRID_ZOOM_IN], "+")));
    zoom_by(grid, -ui_action_button(ui, rect_cut_left(&zoom, ROW_HEIGHT),
                                    action_as(GRID[GRID_ZOOM_OUT], "−")));
    hearing_row(desk, rows_cut(panel), metronome);

    grid_step(grid, desk, ui_action_steps(ui, GRID[GRID_LINE]));
    step_bar(grid, desk, ui_action_steps(ui, GRID[GRID_BAR]));
    follow_wheel(grid, desk, wheel_area);
}
