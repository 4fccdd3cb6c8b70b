#include "screens/editor/motion/key_graph.h"

#include "author/curve_edit.h"
#include "author/snap.h"
#include "screens/editor/motion/actions.h"

#define USUAL_SPAN_MS 8000.0
#define SNAP_PARTS_Y 50
#define FREE_PARTS_Y 500
#define MOST_FITTED 8.0 // Times the usual range: speeds of millions would flatten all the others.
#define PAN_PER_NOTCH 0.15
#define FIRST_JUMP 250.0

static Range usual_values(KeyLine line)
{
    if (line.kind == LINE_SPEED || line.kind == LINE_ZOOM)
        return (Range){-0.6, 2.6};
    double unit = line.kind < LINE_CAMERA   ? 600
                  : line.axis >= AXIS_PITCH ? 45
                  : line.axis == AXIS_Y     ? 0.5
                                            : 2;
    return (Range){-unit, unit};
}

void key_graph_in_view(const KeyGraph *graph, size_t *first, size_t *end)
{
    *first = ARRAY_COUNT_UP_TO(&graph->keys, graph->plot.x.low - SAME_TIME_MS);
    *end = ARRAY_COUNT_UP_TO(&graph->keys, graph->plot.x.high);
}

// With a key to either side, since the line in view runs to those.
static void fit_height(KeyGraph *graph)
{
    Range usual = usual_values(graph->line), most = range_scale(usual, MOST_FITTED);
    size_t first = 0, end = 0;
    key_graph_in_view(graph, &first, &end);
    graph->plot.y = usual;
    for (size_t i = first - (first > 0); i < MIN(end + 1, graph->keys.count); i++) {
        double value = graph->keys.items[i].value;
        if (line_has_eases(graph->line) || fabs(value) <= most.high)
            graph->plot.y = range_join(graph->plot.y, range_of(1.15 * value));
    }
}

void key_graph_fit(KeyGraph *graph)
{
    graph->own_height = false;
    if (graph->keys.count == 0)
        return;
    Range ms = {graph->keys.items[0].ms, ARRAY_LAST(&graph->keys).ms};
    double margin_ms = fmax(0.05 * (ms.high - ms.low), 500);
    graph->plot.x = (Range){ms.low - margin_ms, ms.high + margin_ms};
}

void key_graph_load(KeyGraph *graph, const Desk *desk, KeyLine line)
{
    const Chart *chart = desk->session->chart;
    bool same_line = graph->revision > 0 && line.kind == graph->line.kind &&
                     line.owner == graph->line.owner && line.axis == graph->line.axis;
    if (same_line && graph->revision == desk->revision)
        return;
    if (graph->revision == 0) {
        graph->plot = (Plot){.x = {0, USUAL_SPAN_MS}, .y = usual_values(line), .over_song = true};
        graph->followed_ms = NAN;
        graph->marked_ms = RANGE_EMPTY;
    }
    const Channel *channel = line_channel(chart, line);
    graph->line = line;
    graph->revision = desk->revision;
    graph->is_curve = channel && channel->curve.points.count > 0;
    graph->own_height &= same_line;
    if (graph->is_curve)
        keys_trace_curve(chart, line, desk->session->transport.end_ms, &graph->keys);
    else
        keys_list(chart, line, &graph->keys);
    if (!same_line || graph->is_curve || graph->chosen >= graph->keys.count)
        graph->chosen = NO_POINT;
}

void key_graph_free(KeyGraph *graph)
{
    ARRAY_FREE(&graph->keys);
    ARRAY_FREE(&graph->copied);
}

Point key_graph_point(const KeyGraph *graph, size_t index)
{
    Keyframe key = graph->keys.items[index];
    return plot_to_screen(&graph->plot,
                          (Point){key.ms, CLAMP(key.value, graph->plot.y.low, graph->plot.y.high)});
}

size_t key_graph_key_at(const KeyGraph *graph, Point at)
{
    size_t nearest = NO_POINT, first = 0, end = 0;
    double least = GRAB_RADIUS;
    key_graph_in_view(graph, &first, &end);
    for (size_t i = first; i < end && !graph->is_curve; i++) {
        Point point = key_graph_point(graph, i);
        if (hypot(point.x - at.x, point.y - at.y) <= least) {
            least = hypot(point.x - at.x, point.y - at.y);
            nearest = i;
        }
    }
    return nearest;
}

// Among keys of one time, an edit may have changed the order.
static void reload_and_choose(KeyGraph *graph, const Desk *desk, Keyframe key)
{
    key_graph_load(graph, desk, graph->line);
    const Keyframe *keys = graph->keys.items;
    if (graph->chosen != NO_POINT && keys[graph->chosen].value == key.value &&
        fabs(keys[graph->chosen].ms - key.ms) < SAME_TIME_MS)
        return;
    for (size_t i = ARRAY_COUNT_UP_TO(&graph->keys, key.ms - SAME_TIME_MS);
         i < graph->keys.count && keys[i].ms < key.ms + SAME_TIME_MS; i++)
        if (keys[i].value == key.value)
            graph->chosen = i;
}

void key_graph_change(KeyGraph *graph, Desk *desk, Keyframe key, StepKind kind)
{
    const Keyframe *keys = graph->keys.items;
    size_t index = graph->chosen;
    key.ms = CLAMP(key.ms, index > 0 ? keys[index - 1].ms : -LIMIT_TIME_MS,
                   index + 1 < graph->keys.count ? keys[index + 1].ms : LIMIT_TIME_MS);
    if (graph->line.kind == LINE_JUMP && key.value == 0) // It would cease to be a key.
        key.value = keys[index].value;
    keys_change(desk_draft(desk), graph->line, index, key);
    (kind == STEP_PART ? desk_commit_part : desk_commit)(desk, "change key");
    reload_and_choose(graph, desk, key);
}

static void add_key(KeyGraph *graph, Desk *desk, Keyframe key)
{
    if (graph->line.kind == LINE_JUMP && key.value == 0)
        key.value = FIRST_JUMP;
    // Two keyframes at one time make a step, but of two speeds the first would mean nothing.
    size_t started = ARRAY_COUNT_UP_TO(&graph->keys, key.ms + SAME_TIME_MS);
    if (!line_has_eases(graph->line) && started > 0 &&
        graph->keys.items[started - 1].ms > key.ms - SAME_TIME_MS) {
        graph->chosen = started - 1;
        key_graph_change(graph, desk, key, STEP_WHOLE);
        return;
    }
    Draft *draft = desk_draft(desk);
    keys_add(draft, graph->line, key);
    if (graph->line.kind == LINE_DRIFT && graph->keys.count == 0) { // It would never end.
        double hit_ms = draft->chart->notes.items[graph->line.owner].head.ms;
        if (key.ms < hit_ms - SAME_TIME_MS)
            keys_add(draft, graph->line, (Keyframe){hit_ms, 0, EASE_LINEAR});
    }
    desk_commit(desk, "add key");
    graph->chosen = NO_POINT;
    reload_and_choose(graph, desk, key);
}

static double snapped_ms(const KeyGraph *graph, const Desk *desk, double ms, bool snapping)
{
    return snapping ? snap_nearest(desk->session->chart, ms, graph->division) : round(ms);
}

void key_graph_add(KeyGraph *graph, Desk *desk)
{
    double ms = snapped_ms(graph, desk, desk->session->transport.ms, !graph->snap_off);
    double value = keys_value_at(desk->session->chart, graph->line, &graph->keys, ms);
    add_key(graph, desk, (Keyframe){ms, snap_to(value, 0.001), EASE_LINEAR});
}

size_t key_graph_picked(const KeyGraph *graph, size_t *first)
{
    *first = graph->chosen;
    if (graph->chosen != NO_POINT || graph->is_curve)
        return !graph->is_curve;
    *first = ARRAY_COUNT_UP_TO(&graph->keys, graph->marked_ms.low);
    return MAX(ARRAY_COUNT_UP_TO(&graph->keys, graph->marked_ms.high), *first) - *first;
}

void key_graph_remove(KeyGraph *graph, Desk *desk)
{
    if (graph->chosen != NO_POINT)
        keys_remove(desk_draft(desk), graph->line, graph->chosen);
    else
        keys_clear(desk_draft(desk), graph->line, graph->marked_ms);
    desk_commit(desk, graph->chosen != NO_POINT ? "remove key" : "remove keys");
    graph->chosen = NO_POINT;
    key_graph_load(graph, desk, graph->line);
}

static void copy(KeyGraph *graph, Ui *ui)
{
    size_t first = 0, count = key_graph_picked(graph, &first);
    if (count == 0) {
        ui_toast(ui, TOAST_INFO, "Click a key, or Shift+drag over several, to copy");
        return;
    }
    graph->copied.count = 0;
    for (size_t i = first; i < first + count; i++)
        ARRAY_PUSH(&graph->copied, graph->keys.items[i]);
    ui_toast(ui, TOAST_INFO, "Copied %zu key%s", count, count == 1 ? "" : "s");
}

static void paste(KeyGraph *graph, Desk *desk)
{
    const Tempo *tempo = &desk->session->chart->tempo;
    double ms = snapped_ms(graph, desk, desk->session->transport.ms, !graph->snap_off);
    keys_paste(desk_draft(desk), graph->line, &graph->copied,
               tempo_beat_at(tempo, ms) - tempo_beat_at(tempo, graph->copied.items[0].ms));
    desk_commit(desk, "paste keys");
    graph->chosen = NO_POINT;
    key_graph_load(graph, desk, graph->line);
}

static double value_step(const KeyGraph *graph, bool snapping)
{
    return plot_step(graph->plot.y, snapping ? SNAP_PARTS_Y : FREE_PARTS_Y);
}

static Keyframe key_under(const KeyGraph *graph, const Desk *desk, Point at)
{
    bool snapping = graph->snap_off == ((ui_modifiers(desk->ui) & KMOD_SHIFT) != 0);
    Point value = plot_from_screen(&graph->plot, at);
    return (Keyframe){snapped_ms(graph, desk, value.x, snapping),
                      snap_to(value.y, value_step(graph, snapping)), EASE_LINEAR};
}

// Time and value each stay as they were until the mouse has left them, so that neither is lost to
// snapping in a drag that was meant for the other.
static void drag_key(KeyGraph *graph, Desk *desk, Point mouse)
{
    graph->moved_across |= fabs(mouse.x - graph->grabbed_at.x) > 2 * DRAG_THRESHOLD;
    graph->moved_up |= fabs(mouse.y - graph->grabbed_at.y) > DRAG_THRESHOLD;
    Keyframe under = key_under(graph, desk, mouse), key = graph->grabbed;
    key.ms = graph->moved_across ? under.ms : key.ms;
    key.value = graph->moved_up ? under.value : key.value;
    key_graph_change(graph, desk, key, STEP_PART);
}

static void drag_span(KeyGraph *graph, Desk *desk, Point mouse)
{
    graph->marked_ms = range_between(plot_from_screen(&graph->plot, graph->grabbed_at).x,
                                     plot_from_screen(&graph->plot, mouse).x);
    int32_t inspected = desk->focus;
    selection_set_range(&desk->selection, desk->session->chart, graph->marked_ms);
    if (graph->line.kind == LINE_DRIFT) // The line is that note's, and would go with it.
        selection_add(&desk->selection, (uint32_t)inspected);
    desk_keep_focus_selected(desk);
}

static void begin_drag(KeyGraph *graph, const Desk *desk, Point mouse)
{
    graph->chosen = key_graph_key_at(graph, mouse);
    graph->marked_ms = RANGE_EMPTY;
    graph->grabbed_at = mouse;
    graph->moved_across = graph->moved_up = false;
    graph->drag = graph->chosen != NO_POINT               ? KEY_DRAG_KEY
                  : (ui_modifiers(desk->ui) & KMOD_SHIFT) ? KEY_DRAG_SPAN
                                                          : KEY_DRAG_PLAYHEAD;
    if (graph->drag == KEY_DRAG_KEY)
        graph->grabbed = graph->keys.items[graph->chosen];
}

static void follow_drag(KeyGraph *graph, Desk *desk, Rect reach)
{
    Point mouse = ui_mouse(desk->ui);
    if (!ui_dragging(desk->ui, graph, reach)) {
        if (graph->drag == KEY_DRAG_KEY)
            desk_end_step(desk);
        graph->drag = KEY_DRAG_NONE;
        return;
    }
    if (graph->drag == KEY_DRAG_NONE)
        begin_drag(graph, desk, mouse);
    if (graph->drag == KEY_DRAG_SPAN) {
        drag_span(graph, desk, mouse);
    } else if (graph->drag == KEY_DRAG_PLAYHEAD) {
        transport_pause(&desk->session->transport);
        transport_seek(&desk->session->transport, key_under(graph, desk, mouse).ms);
    } else if (graph->chosen != NO_POINT) {
        drag_key(graph, desk, mouse);
    }
    ui_redraw_in(desk->ui, UI_ANIMATION_MS);
}

static void bring_into_view(Plot *plot, double ms)
{
    double span_ms = plot->x.high - plot->x.low;
    if (ms < plot->x.low + 0.02 * span_ms || ms > plot->x.high - 0.02 * span_ms)
        plot->x = (Range){ms - 0.2 * span_ms, ms + 0.8 * span_ms};
}

static void place_view(KeyGraph *graph, const Desk *desk, Rect reach)
{
    Plot *plot = &graph->plot;
    double ms = desk->session->transport.ms, notches = ui_wheel(desk->ui, reach);
    if (graph->drag != KEY_DRAG_NONE)
        return;
    if (ms != graph->followed_ms)
        bring_into_view(plot, ms);
    graph->followed_ms = ms;
    if (notches != 0 && (ui_modifiers(desk->ui) & KMOD_CTRL)) {
        plot->y = plot_zoomed(plot->y, plot_from_screen(plot, ui_mouse(desk->ui)).y, notches);
        graph->own_height = true;
    } else if (notches != 0 && (ui_modifiers(desk->ui) & KMOD_SHIFT)) {
        plot->x = range_shift(plot->x, -notches * PAN_PER_NOTCH * (plot->x.high - plot->x.low));
    } else if (notches != 0) {
        Range zoomed = plot_zoomed(plot->x, plot_from_screen(plot, ui_mouse(desk->ui)).x, notches);
        plot->x = zoomed.high - zoomed.low < LIMIT_TIME_MS ? zoomed : plot->x;
    }
    if (!graph->own_height)
        fit_height(graph);
}

void key_graph_follow_mouse(KeyGraph *graph, Desk *desk, Rect area)
{
    Ui *ui = desk->ui;
    graph->plot.rect = plot_rect_in(area);
    Rect reach = rect_inset(graph->plot.rect, -GRAB_RADIUS, -GRAB_RADIUS / 2);
    place_view(graph, desk, reach);
    size_t hovered = ui_hovered(ui, reach) ? key_graph_key_at(graph, ui_mouse(ui)) : NO_POINT;
    if (hovered != NO_POINT && ui_right_click(ui, reach)) {
        graph->chosen = hovered;
        key_graph_remove(graph, desk);
    } else if (hovered == NO_POINT && !graph->is_curve && ui_double_clicked(ui, reach) &&
               ui_clicks(ui, reach)) {
        add_key(graph, desk, key_under(graph, desk, ui_mouse(ui)));
    } else {
        follow_drag(graph, desk, reach);
    }
}

// With none chosen, the first step is to a neighbour of the playhead. The playhead goes along.
static void choose_neighbour(KeyGraph *graph, Desk *desk, int step)
{
    Transport *transport = &desk->session->transport;
    size_t next = graph->chosen != NO_POINT
                      ? graph->chosen + (step > 0)
                      : ARRAY_COUNT_UP_TO(&graph->keys, transport->ms - step * SAME_TIME_MS);
    graph->chosen = step > 0 ? MIN(next, graph->keys.count - 1) : next - (next > 0);
    graph->marked_ms = RANGE_EMPTY;
    transport_pause(transport);
    transport_seek(transport, graph->keys.items[graph->chosen].ms);
}

void key_graph_follow_keys(KeyGraph *graph, Desk *desk)
{
    Ui *ui = desk->ui;
    if (graph->is_curve)
        return;
    if (ui_action(ui, MOTION[MOTION_COPY_KEYS]))
        copy(graph, ui);
    if (ui_action(ui, action_if(MOTION[MOTION_PASTE_KEYS], graph->copied.count > 0)))
        paste(graph, desk);
    if (graph->keys.count == 0)
        return;
    int step = ui_action_steps(ui, MOTION[MOTION_CHOOSE_POINT]);
    if (step != 0)
        choose_neighbour(graph, desk, step);
    int across = ui_action_steps(ui, MOTION[MOTION_POINT_ACROSS]);
    int up = ui_action_steps(ui, MOTION[MOTION_POINT_UP]);
    if (graph->chosen == NO_POINT || (across == 0 && up == 0))
        return;
    Keyframe key = graph->keys.items[graph->chosen];
    double by = value_step(graph, !graph->snap_off);
    if (across != 0)
        key.ms = graph->snap_off ? round(key.ms) + across
                                 : snap_step(desk->session->chart, key.ms, graph->division, across);
    else
        key.value = snap_to(key.value + up * by, by);
    if (graph->line.kind == LINE_JUMP && key.value == 0)
        key.value = up * by;
    key_graph_change(graph, desk, key, STEP_WHOLE);
    bring_into_view(&graph->plot, key.ms);
}
