#include "screens/editor/motion/curve_graph.h"

#include "author/curve_edit.h"
#include "screens/editor/motion/actions.h"

#define SNAP_PARTS_X 100
#define SNAP_PARTS_Y 50
#define FREE_PARTS 2000  // Even unsnapped, a number needs no more digits than the mouse can give.
#define DRAG_RADIUS 28.0 // A curve has few points, and a press that misses them does little else.
#define NEW_SEGMENT_MS 200.0

static void widen_view(CurveGraph *graph)
{
    Plot *plot = &graph->plot;
    Range y = RANGE_EMPTY;
    double end_x = 0;
    ARRAY_EACH (point, &graph->curve.points) {
        y = range_join(y, range_of(point->y));
        end_x = fmax(end_x, point->x);
    }
    if (end_x > 0.96 * plot->x.high)
        plot->x.high = 1.25 * end_x;
    Range all = range_join(y, plot->y);
    double height = all.high - all.low;
    if (y.low < plot->y.low + 0.04 * height)
        plot->y.low = y.low - 0.2 * height;
    if (y.high > plot->y.high - 0.04 * height)
        plot->y.high = y.high + 0.2 * height;
}

void curve_graph_fit(CurveGraph *graph)
{
    double unit = graph->axis >= AXIS_PITCH ? 90 : 2;
    graph->plot.x = (Range){0, 1000};
    graph->plot.y = graph->axis == AXIS_Y ? (Range){-1, 3} : (Range){-unit, unit};
    graph->zoomed = false;
    widen_view(graph);
}

static void rebuild(CurveGraph *graph)
{
    exact_curve_free(&graph->exact);
    exact_curve_build(&graph->exact, &graph->curve);
}

void curve_graph_load(CurveGraph *graph, const Template *template, Axis axis, bool same_curve)
{
    ChannelKind kind = axis == AXIS_Y ? CHANNEL_VELOCITY : template->axes[axis].kind;
    graph->axis = axis;
    graph->kind = kind == CHANNEL_NONE ? CHANNEL_VALUE : kind;
    ARRAY_FREE(&graph->curve.points);
    graph->curve = curve_copy(axis == AXIS_Y ? &template->speed : &template->axes[axis].curve);
    if (graph->curve.points.count == 0)
        ARRAY_PUSH(&graph->curve.points, (Point){0, axis == AXIS_Y});
    rebuild(graph);
    if (!same_curve || graph->chosen >= graph->curve.points.count)
        graph->chosen = NO_POINT;
    if (!same_curve)
        curve_graph_fit(graph);
    else if (!graph->zoomed)
        widen_view(graph);
}

void curve_graph_free(CurveGraph *graph)
{
    ARRAY_FREE(&graph->curve.points);
    ARRAY_FREE(&graph->before_drag.points);
    exact_curve_free(&graph->exact);
}

static size_t point_within(const CurveGraph *graph, Point at, double radius)
{
    size_t nearest = NO_POINT;
    double least = radius;
    for (size_t i = 0; i < graph->curve.points.count; i++) {
        Point point = plot_to_screen(&graph->plot, graph->curve.points.items[i]);
        // A handle that lies on its point could otherwise never be pulled out.
        double distance =
            hypot(point.x - at.x, point.y - at.y) - (curve_is_handle(&graph->curve, i) ? 0.01 : 0);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

size_t curve_graph_point_at(const CurveGraph *graph, Point at)
{
    return point_within(graph, at, DRAG_RADIUS);
}

static Point grid_of(const CurveGraph *graph, bool snapping)
{
    return (Point){plot_step(graph->plot.x, snapping ? SNAP_PARTS_X : FREE_PARTS),
                   plot_step(graph->plot.y, snapping ? SNAP_PARTS_Y : FREE_PARTS)};
}

static Point snapped(const CurveGraph *graph, const Desk *desk, Point at)
{
    Point grid = grid_of(graph, graph->snap_off == ((ui_modifiers(desk->ui) & KMOD_SHIFT) != 0));
    Point value = plot_from_screen(&graph->plot, at);
    return (Point){snap_to(value.x, grid.x), snap_to(value.y, grid.y)};
}

// Each step starts from the curve as it was grabbed, so that nothing squeezed on the way stays so.
static GraphChange drag_point(CurveGraph *graph, const Desk *desk)
{
    Point mouse = ui_mouse(desk->ui);
    Point by = {mouse.x - graph->grabbed_at.x, mouse.y - graph->grabbed_at.y};
    graph->moved |= hypot(by.x, by.y) > DRAG_THRESHOLD;
    if (!graph->moved)
        return GRAPH_UNCHANGED;
    Point from = plot_to_screen(&graph->plot, graph->before_drag.points.items[graph->chosen]);
    Point before = graph->curve.points.items[graph->chosen];
    ARRAY_FREE(&graph->curve.points);
    graph->curve = curve_copy(&graph->before_drag);
    curve_move_point(&graph->curve, graph->chosen,
                     snapped(graph, desk, (Point){from.x + by.x, from.y + by.y}));
    Point after = graph->curve.points.items[graph->chosen];
    if (after.x == before.x && after.y == before.y)
        return GRAPH_UNCHANGED;
    rebuild(graph);
    return GRAPH_DRAGGING;
}

static void drag_view(CurveGraph *graph, Point mouse)
{
    Plot *plot = &graph->plot;
    Point from = plot_from_screen(plot, graph->grabbed_at), to = plot_from_screen(plot, mouse);
    plot->x = range_shift(plot->x, fmax(from.x - to.x, -plot->x.low));
    plot->y = range_shift(plot->y, from.y - to.y);
    graph->grabbed_at = mouse;
}

static void zoom_view(CurveGraph *graph, const Desk *desk, double notches)
{
    bool upright = ui_modifiers(desk->ui) & KMOD_CTRL;
    Range *range = upright ? &graph->plot.y : &graph->plot.x;
    Point mouse = plot_from_screen(&graph->plot, ui_mouse(desk->ui));
    Range zoomed = plot_zoomed(*range, upright ? mouse.y : mouse.x, notches);
    *range = upright ? zoomed : range_shift(zoomed, fmax(-zoomed.low, 0));
    graph->zoomed = true;
}

static void begin_drag(CurveGraph *graph, Point mouse)
{
    graph->chosen = curve_graph_point_at(graph, mouse);
    graph->drag = graph->chosen == NO_POINT ? DRAG_VIEW : DRAG_POINT;
    graph->grabbed_at = mouse;
    graph->moved = false;
    ARRAY_FREE(&graph->before_drag.points);
    graph->before_drag = curve_copy(&graph->curve);
}

static GraphChange add_point_at_mouse(CurveGraph *graph, const Desk *desk)
{
    Point mouse = ui_mouse(desk->ui), value = snapped(graph, desk, mouse);
    graph->chosen = curve_insert_point(&graph->curve, value.x);
    Point on_curve = plot_to_screen(&graph->plot, graph->curve.points.items[graph->chosen]);
    if (fabs(on_curve.y - mouse.y) > GRAB_RADIUS)
        curve_move_point(&graph->curve, graph->chosen, value);
    return GRAPH_ADDED;
}

GraphChange curve_graph_follow_mouse(CurveGraph *graph, Desk *desk, Rect area)
{
    Ui *ui = desk->ui;
    graph->plot.rect = plot_rect_in(area);
    Rect reach = rect_inset(graph->plot.rect, -GRAB_RADIUS, -GRAB_RADIUS);
    Point mouse = ui_mouse(ui);
    bool hovered = ui_hovered(ui, reach);
    bool on_point = hovered && point_within(graph, mouse, GRAB_RADIUS) != NO_POINT;
    double notches = ui_wheel(ui, reach);
    if (notches != 0)
        zoom_view(graph, desk, notches);
    if (on_point && ui_right_click(ui, reach)) {
        graph->chosen = curve_graph_point_at(graph, mouse);
        return curve_graph_remove_point(graph);
    }
    if (!on_point && ui_double_clicked(ui, reach) && ui_clicks(ui, reach))
        return add_point_at_mouse(graph, desk);

    if (!ui_dragging(ui, graph, reach)) {
        bool moved = graph->drag == DRAG_POINT && graph->moved;
        graph->drag = DRAG_NONE;
        return moved ? GRAPH_DROPPED : GRAPH_UNCHANGED;
    }
    if (graph->drag == DRAG_NONE)
        begin_drag(graph, mouse);
    if (graph->drag == DRAG_POINT)
        return drag_point(graph, desk);
    // While the whole curve is in view, this is more likely a point that was just missed.
    if (graph->zoomed)
        drag_view(graph, mouse);
    return GRAPH_UNCHANGED;
}

static void choose_neighbour(CurveGraph *graph, int step)
{
    size_t count = graph->curve.points.count;
    if (graph->chosen == NO_POINT) {
        graph->chosen = step > 0 ? 0 : count - 1;
        return;
    }
    // Where two Bézier segments meet, the one point is listed twice.
    Point from = graph->curve.points.items[graph->chosen];
    bool on_joint = graph->curve.form == CURVE_BEZIER && graph->chosen % 4 == (step > 0 ? 3 : 0);
    size_t next = (graph->chosen + (step > 0 ? 1 : count - 1)) % count;
    if (on_joint && graph->curve.points.items[next].x == from.x)
        next = (next + (step > 0 ? 1 : count - 1)) % count;
    graph->chosen = next;
}

GraphChange curve_graph_follow_keys(CurveGraph *graph, Ui *ui)
{
    if (graph->drag != DRAG_NONE)
        return GRAPH_UNCHANGED;
    int step = ui_action_steps(ui, MOTION[MOTION_CHOOSE_POINT]);
    if (step != 0)
        choose_neighbour(graph, step);
    int across = ui_action_steps(ui, MOTION[MOTION_POINT_ACROSS]);
    int up = ui_action_steps(ui, MOTION[MOTION_POINT_UP]);
    if (graph->chosen == NO_POINT || (across == 0 && up == 0))
        return GRAPH_UNCHANGED;
    Point grid = grid_of(graph, !graph->snap_off), to = graph->curve.points.items[graph->chosen];
    if (across != 0)
        to.x = snap_to(to.x + across * grid.x, grid.x);
    else
        to.y = snap_to(to.y + up * grid.y, grid.y);
    curve_move_point(&graph->curve, graph->chosen, to);
    return GRAPH_MOVED;
}

GraphChange curve_graph_add_point(CurveGraph *graph)
{
    const Curve *curve = &graph->curve;
    const Point *points = curve->points.items;
    double x = ARRAY_LAST(&curve->points).x + NEW_SEGMENT_MS;
    size_t from = graph->chosen;
    if (from != NO_POINT && curve_is_handle(curve, from))
        from = from / 4 * 4;
    for (size_t i = from; i < curve->points.count; i++) {
        if (!curve_is_handle(curve, i) && points[i].x > points[from].x) {
            x = snap_to((points[from].x + points[i].x) / 2, 0.001);
            break;
        }
    }
    graph->chosen = curve_insert_point(&graph->curve, x);
    return GRAPH_ADDED;
}

GraphChange curve_graph_remove_point(CurveGraph *graph)
{
    if (graph->chosen == NO_POINT || !curve_remove_point(&graph->curve, graph->chosen))
        return GRAPH_UNCHANGED;
    graph->chosen = NO_POINT;
    return GRAPH_REMOVED;
}
