#include "screens/editor/motion/key_drawing.h"

#include "author/snap.h"

#define LEAST_LINE_GAP 9.0
#define MOST_LINES 400
#define NOTE_BAND 20.0
#define MOST_NOTES_DRAWN 2000
#define EASE_SAMPLES 16

static double x_of(const Plot *plot, double ms)
{
    return plot_to_screen(plot, (Point){ms, 0}).x;
}

// The snap's lines if there is room, or else the beats', or none.
static void draw_beats(const Plot *plot, const Desk *desk, int snap)
{
    const Chart *chart = desk->session->chart;
    double beats =
        tempo_beat_at(&chart->tempo, plot->x.high) - tempo_beat_at(&chart->tempo, plot->x.low);
    double beat_width = plot->rect.w / beats, ms = plot->x.low;
    int division = beat_width >= LEAST_LINE_GAP * snap ? snap : 1;
    for (int i = 0; i < MOST_LINES && beat_width >= LEAST_LINE_GAP; i++) {
        ms = snap_step(chart, ms, division, 1);
        if (ms > plot->x.high)
            break;
        bool on_beat = fabs(snap_nearest(chart, ms, 1) - ms) < 0.01;
        canvas_rect(ui_canvas(desk->ui), (Rect){x_of(plot, ms), plot->rect.y, 1, plot->rect.h},
                    colour_fade(THEME_BORDER, on_beat ? 0.9 : 0.3));
    }
}

static void draw_notes(const Plot *plot, const Desk *desk)
{
    const Chart *chart = desk->session->chart;
    size_t first = note_rank(chart, plot->x.low, 0), end = note_rank(chart, plot->x.high, 0);
    double height = NOTE_BAND / chart->lanes, top = plot->rect.y + plot->rect.h - NOTE_BAND - 1;
    for (size_t i = first; i < end; i += 1 + (end - first) / MOST_NOTES_DRAWN) {
        const Note *note = &chart->notes.items[chart->time_order[i]];
        double x = x_of(plot, note->head.ms);
        Rect mark = {x - 1.5, top + note->lane * height, x_of(plot, note->tail.ms) - x + 3,
                     fmax(height - 1, 1)};
        canvas_rect(ui_canvas(desk->ui), mark,
                    selection_has(&desk->selection, chart->time_order[i]) ? THEME_GOOD
                                                                          : THEME_FAINT);
    }
}

static void draw_line(const KeyGraph *graph, const Desk *desk, size_t first, size_t end)
{
    const Chart *chart = desk->session->chart;
    const Keyframe *keys = graph->keys.items;
    Trace trace = {.canvas = ui_canvas(desk->ui), .plot = &graph->plot, .colour = THEME_VIOLET};
    double from_ms = graph->plot.x.low;
    for (size_t i = first; i <= end; i++) {
        double to_ms = i < end ? keys[i].ms : graph->plot.x.high;
        int samples = i > 0 && keys[i - 1].ease != EASE_LINEAR ? EASE_SAMPLES : 1;
        for (int n = 0; n <= samples && to_ms > from_ms; n++) {
            double ms =
                n < samples ? lerp(from_ms, to_ms, (double)n / samples) : nextafter(to_ms, from_ms);
            trace_add(&trace, (Point){ms, keys_value_at(chart, graph->line, &graph->keys, ms)});
        }
        if (i < end)
            trace_add(&trace, (Point){to_ms, keys[i].value});
        if (i < end && graph->line.kind == LINE_JUMP)
            trace_add(&trace, (Point){to_ms, 0});
        from_ms = to_ms;
    }
    trace_end(&trace);
}

static void draw_keys(const KeyGraph *graph, Ui *ui, size_t first, size_t end)
{
    Canvas *canvas = ui_canvas(ui);
    size_t hovered = key_graph_key_at(graph, ui_mouse(ui));
    for (size_t i = first; i < end; i++) {
        Point at = key_graph_point(graph, i);
        double radius = (end - first > 80 ? 3 : 4.5) + (i == hovered ? 1.5 : 0);
        bool beyond = !range_meets(range_of(graph->keys.items[i].value), graph->plot.y);
        if (end - first <= MOST_POINTS_DRAWN)
            canvas_circle(canvas, at, radius, beyond ? THEME_WARNING : THEME_ACCENT);
        if (i == graph->chosen)
            canvas_ring(canvas, at, 8, 1.5, THEME_WHITE);
    }
}

static char *title_of(KeyLine line)
{
    static const char *const TITLES[] = {
        [LINE_SPEED] = "scroll speed",
        [LINE_JUMP] = "jumps towards the line; 1000 is the track's length at speed 1",
        [LINE_ZOOM] = "zoom of the whole scroll",
        [LINE_DRIFT] = "drift, in ms up the track"};
    if (line.kind < LINE_CAMERA)
        return g_strdup(TITLES[line.kind]);
    return g_strdup_printf("%s %s, in %s", line.kind == LINE_CAMERA ? "camera" : "track",
                           AXIS_NAMES[line.axis],
                           line.axis >= AXIS_PITCH ? "degrees"
                           : line.axis == AXIS_Y   ? "track lengths"
                                                   : "lanes");
}

void key_draw_graph(const KeyGraph *graph, const Desk *desk)
{
    Canvas *canvas = ui_canvas(desk->ui);
    const Plot *plot = &graph->plot;
    size_t first = 0, end = 0;
    key_graph_in_view(graph, &first, &end);
    g_autofree char *title = title_of(graph->line);
    plot_begin(canvas, plot, title);
    draw_beats(plot, desk, graph->division);
    draw_notes(plot, desk);
    if (graph->chosen == NO_POINT && range_meets(graph->marked_ms, plot->x)) {
        double left = x_of(plot, graph->marked_ms.low), right = x_of(plot, graph->marked_ms.high);
        Rect band = {left, plot->rect.y, right - left, plot->rect.h};
        canvas_rect(canvas, rect_intersect(band, plot->rect), colour_fade(THEME_GOOD, 0.12));
    }
    draw_line(graph, desk, first, end);
    double ms = desk->session->transport.ms;
    plot_playhead(canvas, plot,
                  (Point){ms, keys_value_at(desk->session->chart, graph->line, &graph->keys, ms)});
    plot_end(canvas);
    if (!graph->is_curve)
        draw_keys(graph, desk->ui, first, end);
}
