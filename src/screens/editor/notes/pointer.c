#include "screens/editor/notes/pointer.h"

#include "author/snap.h"
#include "screens/editor/grid/drawing.h"
#include "screens/editor/notes/arranging.h"
#include "screens/editor/notes/placing.h"
#include "screens/editor/picking.h"

#define LEAST_DRAG 5.0
#define EDGE_PACE 0.15 // Of the way that the mouse is past the edge, scrolled in each frame.
#define GHOST_OPACITY 0.65
#define HOVER_OPACITY 0.3

typedef struct {
    int32_t note;
    bool on_tail;
} Hit;

typedef struct {
    double beats;
    int lanes;
} Shift;

NoteKind note_tool_kind(NoteTool tool)
{
    return tool == TOOL_MINE ? NOTE_MINE : tool == TOOL_FAKE ? NOTE_FAKE : NOTE_TAP;
}

// The nearest end within reach, or else a body, or else what is where a new note would go.
static Hit hit_at(const Grid *grid, const Chart *chart, Point at, NoteTool tool)
{
    Hit hit = {NO_NOTE, false};
    double ms = grid_ms_at(grid, at.y), reach_ms = (GRID_NOTE_HEIGHT / 2 + 1) / grid->zoom;
    NoteRun run = grid_notes_near(chart, (Range){ms - reach_ms, ms + reach_ms});
    for (const uint32_t *index = run.first; index != run.end; index++) {
        const Note *note = &chart->notes.items[*index];
        if (note->lane != grid_lane_at(grid, at.x) || !rect_contains(grid->lanes, at))
            continue;
        double to_head = fabs(ms - note->head.ms), to_tail = fabs(ms - note->tail.ms);
        if (fmin(to_head, to_tail) <= reach_ms) {
            reach_ms = fmin(to_head, to_tail);
            hit = (Hit){(int32_t)*index, to_tail < to_head};
        } else if (hit.note == NO_NOTE && ms > note->head.ms && ms < note->tail.ms) {
            hit.note = (int32_t)*index;
        }
    }
    if (hit.note != NO_NOTE || tool == TOOL_SELECT || !rect_contains(grid->lanes, at))
        return hit;
    double line_ms = snap_nearest(chart, ms, grid->division);
    hit.note = placing_note_at(chart, grid_lane_at(grid, at.x), line_ms);
    hit.on_tail = hit.note != NO_NOTE && chart->notes.items[hit.note].has_tail &&
                  ms > chart->notes.items[hit.note].tail.ms;
    return hit;
}

static NotePlan plan_of(const Pointer *pointer, const Grid *grid, const Chart *chart, NoteTool tool)
{
    Range ms = range_between(
        snap_nearest(chart, pointer->from.y, grid->division),
        snap_nearest(chart, (pointer->moved ? pointer->to : pointer->from).y, grid->division));
    return (NotePlan){ms.low, ms.high, grid_lane_at(grid, pointer->from.x), note_tool_kind(tool)};
}

// The end that is held goes to a line, and the other notes keep their distance from it.
static Shift shift_of(const Pointer *pointer, const Grid *grid, const Desk *desk)
{
    const Chart *chart = desk->session->chart;
    const Note *held = &chart->notes.items[pointer->note];
    double from_ms = pointer->gesture == GESTURE_RESIZE ? held->tail.ms : held->head.ms;
    double by_ms = pointer->to.y - pointer->from.y;
    Shift shift = {0};
    if (fabs(by_ms) * grid->zoom >= LEAST_DRAG)
        shift.beats =
            tempo_beat_at(&chart->tempo, snap_nearest(chart, from_ms + by_ms, grid->division)) -
            tempo_beat_at(&chart->tempo, from_ms);
    if (pointer->gesture == GESTURE_RESIZE)
        return shift;
    shift.lanes = grid_lane_at(grid, pointer->to.x) - held->lane;
    ARRAY_EACH (index, &desk->selection) {
        int lane = chart->notes.items[*index].lane;
        shift.lanes = CLAMP(shift.lanes, -lane, chart->lanes - 1 - lane);
    }
    return shift;
}

static double shifted(const Chart *chart, double ms, double beats)
{
    return tempo_ms_at(&chart->tempo, tempo_beat_at(&chart->tempo, ms) + beats);
}

static void draw_shift(const Pointer *pointer, const Grid *grid, const Desk *desk)
{
    const Chart *chart = desk->session->chart;
    Shift shift = shift_of(pointer, grid, desk);
    double head_beats = pointer->gesture == GESTURE_MOVE ? shift.beats : 0;
    Range span = grid_span(grid);
    Range sources = {shifted(chart, span.low, -fmax(shift.beats, head_beats)),
                     shifted(chart, span.high, -head_beats)};
    ARRAY_EACH (index, &desk->selection) {
        const Note *note = &chart->notes.items[*index];
        NotePlan ghost = {note->head.ms, note->tail.ms, note->lane + shift.lanes, note->kind};
        if (!range_meets(sources, (Range){ghost.ms, ghost.tail_ms}))
            continue;
        ghost.ms = shifted(chart, ghost.ms, head_beats);
        ghost.tail_ms = shifted(chart, ghost.tail_ms, shift.beats);
        grid_draw_ghost(grid, desk, ghost, GHOST_OPACITY);
    }
}

static void draw_box(const Pointer *pointer, const Grid *grid, Canvas *canvas)
{
    Range x = range_between(pointer->from.x, pointer->to.x);
    Range y = range_between(grid_y(grid, pointer->from.y), grid_y(grid, pointer->to.y));
    Rect box = rect_intersect((Rect){x.low, y.low, x.high - x.low, y.high - y.low},
                              rect_inset(grid->area, -4, -4));
    canvas_rect(canvas, box, colour_fade(THEME_ACCENT, 0.15));
    canvas_outline(canvas, box, 0, 1, THEME_ACCENT);
}

// A box that keeps beside the lanes takes all of them.
static void select_box(const Pointer *pointer, const Grid *grid, Desk *desk)
{
    const Chart *chart = desk->session->chart;
    double reach_ms = GRID_NOTE_HEIGHT / 2 / grid->zoom;
    Range x = range_between(pointer->from.x, pointer->to.x),
          ms = range_between(pointer->from.y, pointer->to.y);
    Range lanes = {grid_lane_at(grid, x.low), grid_lane_at(grid, x.high)};
    if (!range_meets(x, (Range){grid->lanes.x, grid->lanes.x + grid->lanes.w}))
        lanes = (Range){0, chart->lanes};
    ms = (Range){ms.low - reach_ms, ms.high + reach_ms};
    NoteRun run = grid_notes_near(chart, ms);
    for (const uint32_t *index = run.first; index != run.end; index++) {
        const Note *note = &chart->notes.items[*index];
        if (note->head.ms >= ms.low && range_meets(lanes, range_of(note->lane)))
            selection_add(&desk->selection, *index);
    }
    desk_keep_focus_selected(desk);
}

static void begin(Pointer *pointer, const Grid *grid, Desk *desk, NoteTool tool)
{
    const Chart *chart = desk->session->chart;
    Point mouse = ui_mouse(desk->ui), at = {mouse.x, grid_ms_at(grid, mouse.y)};
    Hit hit = hit_at(grid, chart, mouse, tool);
    int modifiers = ui_modifiers(desk->ui);
    *pointer = (Pointer){GESTURE_BOX, at, mouse, at, .note = (uint32_t)hit.note};
    if (modifiers & (KMOD_SHIFT | KMOD_CTRL))
        return;
    if (hit.note == NO_NOTE || !selection_has(&desk->selection, pointer->note))
        desk_select_only(desk, hit.note);
    if (hit.note != NO_NOTE)
        pointer->gesture = hit.on_tail || (modifiers & KMOD_ALT) ? GESTURE_RESIZE : GESTURE_MOVE;
    else if (tool != TOOL_SELECT && rect_contains(grid->lanes, mouse))
        pointer->gesture = GESTURE_PLACE;
}

static void follow(Pointer *pointer, const Grid *grid, Desk *desk)
{
    Point mouse = ui_mouse(desk->ui);
    double y = CLAMP(mouse.y, grid->area.y, grid->area.y + grid->area.h);
    pointer->to = (Point){mouse.x, grid_ms_at(grid, y)};
    // The wheel moves the grid under a mouse that is still; so does the music, but not on purpose.
    double from_y =
        desk->session->transport.paused ? grid_y(grid, pointer->from.y) : pointer->pressed.y;
    pointer->moved |= hypot(mouse.x - pointer->from.x, mouse.y - from_y) >= LEAST_DRAG;
    if (y != mouse.y && desk->session->transport.paused) {
        transport_seek(&desk->session->transport,
                       grid->ms + EDGE_PACE * (grid_ms_at(grid, mouse.y) - pointer->to.y));
        ui_redraw_in(desk->ui, UI_ANIMATION_MS);
    }
}

static void finish(const Pointer *pointer, const Grid *grid, Desk *desk, NoteTool tool)
{
    if (pointer->gesture == GESTURE_PLACE) {
        placing_put(desk, plan_of(pointer, grid, desk->session->chart, tool));
    } else if (!pointer->moved) {
        if ((int32_t)pointer->note != NO_NOTE)
            picking_click(desk, (int32_t)pointer->note);
    } else if (pointer->gesture == GESTURE_BOX) {
        select_box(pointer, grid, desk);
    } else if (pointer->gesture == GESTURE_RESIZE) {
        notes_resize(desk_draft(desk), &desk->selection, shift_of(pointer, grid, desk).beats);
        desk_commit(desk, "resize notes");
    } else {
        Shift shift = shift_of(pointer, grid, desk);
        if (notes_move(desk_draft(desk), &desk->selection, shift.beats, shift.lanes))
            placing_commit_landed(desk, "move notes");
    }
}

static void hover(const Pointer *pointer, const Grid *grid, Desk *desk, NoteTool tool)
{
    Ui *ui = desk->ui;
    const Chart *chart = desk->session->chart;
    Point mouse = ui_mouse(ui);
    Hit hit = hit_at(grid, chart, mouse, tool);
    uint32_t index = (uint32_t)hit.note;
    if (ui_right_click(ui, grid->area)) {
        if (hit.note == NO_NOTE ||
            (desk->selection.count > 1 && selection_has(&desk->selection, index)))
            arranging_open_menu(desk);
        else
            placing_remove(desk, index);
    } else if (!pointer->at_rest && hit.note != NO_NOTE) {
        const Note *note = &chart->notes.items[index];
        Rect end = grid_cell(grid, note->lane, hit.on_tail ? note->tail.ms : note->head.ms);
        canvas_outline(ui_canvas(ui), rect_inset(end, -2, -2), 5, 1, THEME_MUTED);
    } else if (!pointer->at_rest && tool != TOOL_SELECT && rect_contains(grid->lanes, mouse) &&
               !ui_modifiers(ui)) {
        Pointer click = {.from = {mouse.x, grid_ms_at(grid, mouse.y)}};
        grid_draw_ghost(grid, desk, plan_of(&click, grid, chart, tool), HOVER_OPACITY);
    }
}

void pointer_frame(Pointer *pointer, const Grid *grid, Desk *desk, NoteTool tool)
{
    pointer->at_rest &= !ui_pointed_at(desk->ui, grid->area);
    if (!ui_dragging(desk->ui, pointer, grid->area)) {
        if (pointer->gesture != GESTURE_NONE)
            finish(pointer, grid, desk, tool);
        else if (ui_hovered(desk->ui, grid->area))
            hover(pointer, grid, desk, tool);
        pointer->gesture = GESTURE_NONE;
        return;
    }
    if (pointer->gesture == GESTURE_NONE)
        begin(pointer, grid, desk, tool);
    follow(pointer, grid, desk);
    if (pointer->gesture == GESTURE_PLACE)
        grid_draw_ghost(grid, desk, plan_of(pointer, grid, desk->session->chart, tool),
                        GHOST_OPACITY);
    else if (pointer->moved && pointer->gesture == GESTURE_BOX)
        draw_box(pointer, grid, ui_canvas(desk->ui));
    else if (pointer->moved)
        draw_shift(pointer, grid, desk);
}
