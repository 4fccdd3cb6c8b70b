#include "screens/editor/pages.h"

#include "screens/editor/grid/controls.h"
#include "screens/editor/grid/drawing.h"

#define GRID_PANEL_WIDTH 252.0
#define LEAST_FIELD_WIDTH 230.0

void pages_init(Pages *pages, Page first)
{
    *pages = (Pages){.shown = first, .grid = grid_make(), .timing.metronome = true};
}

void pages_free(Pages *pages)
{
    waveform_free(pages->waveform);
    timing_page_free(&pages->timing);
    motion_page_free(&pages->motion);
    song_page_free(&pages->song);
}

bool pages_show_grid(const Pages *pages)
{
    return pages->shown == PAGE_NOTES || pages->shown == PAGE_TIMING;
}

bool pages_want_metronome(const Pages *pages)
{
    return (pages->shown == PAGE_NOTES && pages->notes.metronome) ||
           (pages->shown == PAGE_TIMING && pages->timing.metronome && !pages->timing.tapping);
}

bool pages_event(Pages *pages, Desk *desk, const SDL_Event *event, double stamp_ms)
{
    timing_page_event(&pages->timing, desk, event, stamp_ms);
    return pages->shown == PAGE_NOTES && notes_page_event(&pages->notes, desk, event, stamp_ms);
}

static void grid_page_frame(Pages *pages, Desk *desk, Findings *findings, Rect *field)
{
    const Chart *chart = desk->session->chart;
    Grid *grid = &pages->grid;
    bool is_notes = pages->shown == PAGE_NOTES;
    if (!waveform_is_of(pages->waveform, chart)) {
        waveform_free(pages->waveform);
        pages->waveform = waveform_start(chart);
    }
    Rect panel = rows_ground(desk->ui, rect_cut_left(field, GRID_PANEL_WIDTH));
    double wanted = fmax(0.55 * field->w, 150 + 44 * chart->lanes);
    Rect wheel_area = *field,
         area = rect_cut_left(field, round(fmin(wanted, field->w - LEAST_FIELD_WIDTH)));
    double wave_share = is_notes ? 0.2 : 0.7;
    grid_place(grid, desk, area, wave_share);
    grid_controls_frame(grid, desk, &panel, wheel_area,
                        is_notes ? &pages->notes.metronome : &pages->timing.metronome);
    if (is_notes) {
        notes_page_panel(&pages->notes, grid, desk, &panel);
        findings_panel_frame(findings, desk, &panel);
    } else {
        timing_page_panel(&pages->timing, grid, desk, panel);
        timing_page_follow_mouse(&pages->timing, grid, desk);
    }
    grid_place(grid, desk, area, wave_share); // The time or the chart may have changed.
    grid_draw_begin(grid, desk, pages->waveform);
    if (is_notes)
        notes_page_over_grid(&pages->notes, grid, desk);
    grid_draw_end(grid, desk);
}

static Range sight_of(const Pages *pages, const Desk *desk)
{
    if (pages_show_grid(pages))
        return grid_span(&pages->grid);
    if (pages->shown == PAGE_MOTION && pages->motion.view != VIEW_TEMPLATES)
        return pages->motion.keys.graph.plot.x;
    double ms = desk->session->transport.ms;
    return (Range){ms - HIT_SHOWN_MS, ms + TAPE_PER_TRACK / desk_scale(desk)};
}

void pages_frame(Pages *pages, Desk *desk, Findings *findings, Rect *field)
{
    if (pages_show_grid(pages))
        grid_page_frame(pages, desk, findings, field);
    else if (pages->shown == PAGE_MOTION)
        motion_page_frame(&pages->motion, desk, findings, &pages->grid.division, field);
    else
        song_page_frame(&pages->song, desk,
                        rows_ground(desk->ui, rect_cut_left(field, fmin(0.72 * field->w, 780))));
    desk->sight_ms = sight_of(pages, desk);
    pages->song.difficulties.listed &= pages->shown == PAGE_SONG;
}

void pages_modals(Pages *pages, Desk *desk)
{
    template_panel_modals(&pages->motion.templates, desk);
    song_page_modals(&pages->song, desk);
}
