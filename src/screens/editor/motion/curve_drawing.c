#include "screens/editor/motion/curve_drawing.h"

#include <string.h>

#include "author/curve_edit.h"

#define SEGMENT_SAMPLES 32
#define RESULT_SAMPLES 256

static Point bezier_at(const Point *segment, double u)
{
    double v = 1 - u, weights[] = {v * v * v, 3 * v * v * u, 3 * v * u * u, u * u * u};
    Point sum = {0, 0};
    for (int i = 0; i < 4; i++)
        sum = (Point){sum.x + weights[i] * segment[i].x, sum.y + weights[i] * segment[i].y};
    return sum;
}

void curve_draw_line(Canvas *canvas, const Plot *plot, const Curve *curve, Colour colour)
{
    Trace trace = {.canvas = canvas, .plot = plot, .colour = colour};
    const Point *points = curve->points.items;
    bool bezier = curve->form == CURVE_BEZIER;
    for (size_t i = 0; i < curve_segment_count(curve); i++) {
        const Point *segment = bezier ? points + 4 * i : points + i;
        Point end = segment[bezier ? 3 : 1];
        if (!range_meets((Range){segment->x, end.x}, plot->x))
            continue;
        trace_add(&trace, *segment);
        for (int n = 1; bezier && n < SEGMENT_SAMPLES; n++)
            trace_add(&trace, bezier_at(segment, (double)n / SEGMENT_SAMPLES));
        trace_add(&trace, end);
    }
    trace_end(&trace);

    Point last = ARRAY_LAST(&curve->points);
    Trace held = {.canvas = canvas, .plot = plot, .colour = colour_fade(colour, 0.45)};
    trace_add(&held, last);
    trace_add(&held, (Point){fmax(last.x, plot->x.high), last.y});
    trace_end(&held);
}

static void draw_point(const CurveGraph *graph, Canvas *canvas, size_t index, bool hovered)
{
    const Point *points = graph->curve.points.items;
    Point at = plot_to_screen(&graph->plot, points[index]);
    double grow = hovered ? 1.5 : 0;
    if (curve_is_handle(&graph->curve, index)) {
        Point owner = plot_to_screen(&graph->plot, points[index % 4 == 1 ? index - 1 : index + 1]);
        canvas_line(canvas, owner, at, 1, colour_fade(THEME_VIOLET, 0.8));
        canvas_circle(canvas, at, 4.5 + grow, THEME_NIGHT);
        canvas_ring(canvas, at, 4.5 + grow, 1.8, THEME_VIOLET);
    } else {
        canvas_circle(canvas, at, 5 + grow, THEME_ACCENT);
    }
}

static void draw_points(const CurveGraph *graph, Ui *ui)
{
    Canvas *canvas = ui_canvas(ui);
    const Curve *curve = &graph->curve;
    size_t in_view = 0;
    ARRAY_EACH (point, &curve->points)
        in_view += range_meets(range_of(point->x), graph->plot.x);
    size_t hovered = ui_hovered(ui, rect_inset(graph->plot.rect, -GRAB_RADIUS, -GRAB_RADIUS))
                         ? curve_graph_point_at(graph, ui_mouse(ui))
                         : NO_POINT;
    for (int handles = 1; handles >= 0 && in_view <= MOST_POINTS_DRAWN; handles--)
        for (size_t i = 0; i < curve->points.count; i++)
            if (curve_is_handle(curve, i) == handles &&
                range_meets(range_of(curve->points.items[i].x), graph->plot.x))
                draw_point(graph, canvas, i, i == hovered);
    if (graph->chosen != NO_POINT)
        canvas_ring(canvas, plot_to_screen(&graph->plot, curve->points.items[graph->chosen]), 8,
                    1.5, THEME_WHITE);
}

static const char *unit_of(Axis axis)
{
    return axis >= AXIS_PITCH ? "degrees" : "lanes";
}

void curve_draw_graph(const CurveGraph *graph, const Desk *desk, Rider rider)
{
    Canvas *canvas = ui_canvas(desk->ui);
    char title[80] = "speed, by ms before the hit";
    if (graph->axis != AXIS_Y)
        g_snprintf(title, sizeof title, "%s%s, by ms before the hit", unit_of(graph->axis),
                   graph->kind == CHANNEL_VELOCITY ? " a second" : "");
    plot_begin(canvas, &graph->plot, title);
    if (!isnan(rider.x))
        plot_playhead(canvas, &graph->plot,
                      (Point){rider.x, exact_curve_value(&graph->exact, rider.x)});
    curve_draw_line(canvas, &graph->plot, &graph->curve, THEME_ACCENT);
    draw_points(graph, desk->ui);
    plot_end(canvas);
}

static Point result_at(const CurveGraph *graph, Rider rider, double x)
{
    if (graph->kind == CHANNEL_VALUE)
        return (Point){x, exact_curve_value(&graph->exact, x) -
                              exact_curve_value(&graph->exact, rider.offset)};
    double distance =
        exact_curve_integral(&graph->exact, x) - exact_curve_integral(&graph->exact, rider.offset);
    return (Point){x, (graph->axis == AXIS_Y ? rider.scale : 1) * distance / TAPE_PER_TRACK};
}

static Point result_sample(const CurveGraph *graph, Rider rider, Range x, int sample)
{
    return result_at(graph, rider, lerp(x.low, x.high, (double)sample / RESULT_SAMPLES));
}

// A note with an offset is hit part of the way along the curve, or far outside it, and the curve's
// effect may then lie beyond the track. Both are kept in view.
Plot curve_result_plot(const CurveGraph *graph, Range window, Rider rider)
{
    Plot plot = {.x = graph->zoomed ? graph->plot.x
                                    : range_join(graph->plot.x, range_of(rider.offset))};
    Range y = RANGE_EMPTY;
    for (int i = 0; i <= RESULT_SAMPLES; i++)
        y = range_join(y, range_of(result_sample(graph, rider, plot.x, i).y));
    Range usual = graph->axis == AXIS_Y ? plot_positions(window) : (Range){-0.1, 0.1};
    bool suits = graph->axis == AXIS_Y && rider.offset == 0 && range_meets(y, window);
    plot.y = suits ? usual : range_join(usual, range_scale(y, 1.15));
    return plot;
}

void curve_draw_result(const CurveGraph *graph, const Desk *desk, Rect area, Rider rider)
{
    Canvas *canvas = ui_canvas(desk->ui);
    Range window = {desk->session->chart->window_low, desk->session->chart->window_high};
    bool is_speed = graph->axis == AXIS_Y;
    Plot plot = curve_result_plot(graph, window, rider);
    plot.rect = plot_rect_in(area);
    char title[80];
    if (is_speed)
        g_snprintf(title, sizeof title, "position at speed %g", session_speed(desk->session));
    else
        g_snprintf(title, sizeof title, "%s away from its place", unit_of(graph->axis));
    if (rider.offset != 0)
        g_snprintf(title + strlen(title), sizeof title - strlen(title),
                   ", for an offset of %.0f ms", rider.offset);
    plot_begin(canvas, &plot, title);
    if (is_speed)
        plot_visible_band(canvas, &plot, window);
    Trace trace = {.canvas = canvas, .plot = &plot, .colour = THEME_ROSE};
    for (int i = 0; i <= RESULT_SAMPLES; i++)
        trace_add(&trace, result_sample(graph, rider, plot.x, i));
    trace_end(&trace);
    if (!isnan(rider.x))
        plot_playhead(canvas, &plot, result_at(graph, rider, rider.x));
    plot_end(canvas);
}
