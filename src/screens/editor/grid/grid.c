#include "screens/editor/grid/grid.h"

#include "author/snap.h"

#define GUTTER_WIDTH 50.0
#define WIDEST_LANE 84.0
#define LINE_HEIGHT_SHARE 0.22 // From the near edge.

Grid grid_make(void)
{
    return (Grid){.division = 4, .zoom = 0.24};
}

void grid_place(Grid *grid, const Desk *desk, Rect area, double wave_share)
{
    const Session *session = desk->session;
    grid->area = area;
    grid->lane_count = session->chart->lanes;
    rect_cut_left(&area, GUTTER_WIDTH);
    grid->lanes =
        rect_cut_left(&area, fmin(area.w * (1 - wave_share), grid->lane_count * WIDEST_LANE));
    grid->wave = area;
    grid->later = session->context->settings->appearance.upscroll ? 1 : -1;
    grid->line_y = area.y + area.h * (grid->later > 0 ? LINE_HEIGHT_SHARE : 1 - LINE_HEIGHT_SHARE);
    grid->ms = session->transport.ms;
}

double grid_y(const Grid *grid, double ms)
{
    const double far = 1e4; // A hold may be an hour long.
    return grid->line_y + grid->later * CLAMP((ms - grid->ms) * grid->zoom, -far, far);
}

double grid_ms_at(const Grid *grid, double y)
{
    return grid->ms + grid->later * (y - grid->line_y) / grid->zoom;
}

int grid_lane_at(const Grid *grid, double x)
{
    int lane = (int)floor((x - grid->lanes.x) / grid->lanes.w * grid->lane_count);
    return CLAMP(lane, 0, grid->lane_count - 1);
}

Rect grid_cell(const Grid *grid, int lane, double ms)
{
    double width = grid->lanes.w / grid->lane_count;
    Point centre = {grid->lanes.x + (lane + 0.5) * width, grid_y(grid, ms)};
    return rect_around(centre, width - fmin(6, width / 8), GRID_NOTE_HEIGHT);
}

Range grid_span(const Grid *grid)
{
    Rect reach = rect_inset(grid->area, 0, -GRID_NOTE_HEIGHT);
    return range_between(grid_ms_at(grid, reach.y), grid_ms_at(grid, reach.y + reach.h));
}

static const uint32_t *first_after(const Chart *chart, double ms)
{
    return chart->time_order + note_rank(chart, ms, LIMIT_LANES); // After every lane.
}

NoteRun grid_notes_near(const Chart *chart, Range ms)
{
    if (chart->notes.count == 0)
        return (NoteRun){0};
    return (NoteRun){first_after(chart, ms.low - chart->longest_ms - 1),
                     first_after(chart, ms.high)};
}

double grid_cursor_ms(const Grid *grid, const Desk *desk)
{
    return snap_nearest(desk->session->chart, desk->session->transport.ms, grid->division);
}

Bars grid_bars_at(const Chart *chart, double ms)
{
    size_t started = ARRAY_COUNT_UP_TO(&chart->meters, ms + 1e-3);
    if (started == 0)
        return (Bars){-1, 0, 4};
    const Meter *meter = &chart->meters.items[started - 1];
    return (Bars){(ptrdiff_t)started - 1, tempo_beat_at(&chart->tempo, meter->ms), meter->beats};
}
