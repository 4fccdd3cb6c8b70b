#include "screens/editor/grid/bookmarks.h"

#include "author/edit/timing.h"
#include "screens/editor/grid/actions.h"

#define RUN_ON_MS 500.0 // A bookmark passed this recently is not the one before.

static bool is_on_one(const Desk *desk)
{
    const Chart *chart = desk->session->chart;
    double ms = desk->session->transport.ms;
    size_t started = ARRAY_COUNT_UP_TO(&chart->bookmarks, ms);
    return started > 0 && chart->bookmarks.items[started - 1] == ms;
}

static void toggle(const Grid *grid, Desk *desk)
{
    timing_toggle_bookmark(desk_draft(desk), is_on_one(desk) ? desk->session->transport.ms
                                                             : grid_cursor_ms(grid, desk));
    desk_commit(desk, "change bookmark");
}

static void go(Desk *desk, int step)
{
    const Chart *chart = desk->session->chart;
    Transport *transport = &desk->session->transport;
    if (step == 0)
        return;
    double slack_ms = step < 0 && !transport->paused ? RUN_ON_MS : 1;
    size_t next =
        ARRAY_COUNT_UP_TO(&chart->bookmarks, transport->ms + step * slack_ms) - (step < 0);
    if (next < chart->bookmarks.count)
        transport_seek(transport, chart->bookmarks.items[next]);
    else
        ui_toast(desk->ui, TOAST_INFO, "There is no bookmark that way. %s adds one.",
                 ui_action_keys(desk->ui, GRID[GRID_BOOKMARK]).text);
}

void bookmarks_follow_keys(const Grid *grid, Desk *desk)
{
    if (ui_action(desk->ui, GRID[GRID_BOOKMARK]))
        toggle(grid, desk);
    go(desk, ui_action(desk->ui, GRID[GRID_NEXT_BOOKMARK]) -
                 ui_action(desk->ui, GRID[GRID_PREVIOUS_BOOKMARK]));
}

void bookmarks_frame(const Grid *grid, Desk *desk, Rect row)
{
    Ui *ui = desk->ui;
    go(desk, -ui_action_button(ui, rows_cut_part(&row, 3),
                               action_as(GRID[GRID_PREVIOUS_BOOKMARK], "Previous")));
    if (ui_action_button(ui, rows_cut_part(&row, 2),
                         action_as(GRID[GRID_BOOKMARK], is_on_one(desk) ? "Remove" : "Add")))
        toggle(grid, desk);
    go(desk, ui_action_button(ui, row, action_as(GRID[GRID_NEXT_BOOKMARK], "Next")));
}
