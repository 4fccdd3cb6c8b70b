#include "screens/editor/motion/plot.h"

#include "chart/limits.h"

#define ZOOM_PER_NOTCH 0.8
#define TITLE_HEIGHT 19.0
#define NUMBERS_WIDTH 34.0
#define NUMBERS_HEIGHT 22.0
#define NUMBER_SIZE 11.0
#define OVERHANG 8.0 // Lets a point on the edge be drawn whole.
#define FAR_OFF 20000.0

Rect plot_rect_in(Rect area)
{
    rect_cut_top(&area, TITLE_HEIGHT);
    rect_cut_left(&area, NUMBERS_WIDTH);
    rect_cut_bottom(&area, NUMBERS_HEIGHT);
    rect_cut_right(&area, OVERHANG);
    return area;
}

Point plot_to_screen(const Plot *plot, Point value)
{
    Rect rect = plot->rect;
    double x = rect.w * (value.x - plot->x.low) / (plot->x.high - plot->x.low);
    double y = rect.h * (plot->y.high - value.y) / (plot->y.high - plot->y.low);
    return (Point){rect.x + CLAMP(x, -FAR_OFF, FAR_OFF), rect.y + CLAMP(y, -FAR_OFF, FAR_OFF)};
}

Point plot_from_screen(const Plot *plot, Point at)
{
    return (Point){lerp(plot->x.low, plot->x.high, (at.x - plot->rect.x) / plot->rect.w),
                   lerp(plot->y.high, plot->y.low, (at.y - plot->rect.y) / plot->rect.h)};
}

double plot_step(Range range, double parts)
{
    double least = (range.high - range.low) / parts, power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

Range plot_zoomed(Range range, double centre, double notches)
{
    Range zoomed =
        range_shift(range_scale(range_shift(range, -centre), pow(ZOOM_PER_NOTCH, notches)), centre);
    double size = zoomed.high - zoomed.low;
    return size > 0.01 + 1e-6 * fabs(centre) && size < 10 * LIMIT_TAPE ? zoomed : range;
}

static void draw_grid(Canvas *canvas, const Plot *plot, bool across)
{
    Rect rect = plot->rect;
    Range range = across ? plot->y : plot->x;
    double step =
        plot_step(range, fmax(2, across ? rect.h / 20 : rect.w / (plot->over_song ? 90 : 46)));
    double first = ceil(range.low / step);
    TextStyle style = {NUMBER_SIZE, THEME_FAINT, .align = across ? ALIGN_RIGHT : ALIGN_CENTRE};
    for (int i = 0; i < 100 && (first + i) * step <= range.high; i++) {
        double value = (first + i) * step + 0.0;
        Point at = plot_to_screen(plot, (Point){value, value});
        if (across || !plot->over_song)
            canvas_rect(canvas,
                        across ? (Rect){rect.x, at.y, rect.w, 1} : (Rect){at.x, rect.y, 1, rect.h},
                        value == 0 ? THEME_FAINT : colour_fade(THEME_BORDER, 0.4));
        else
            canvas_rect(canvas, (Rect){at.x, rect.y + rect.h, 1, 4}, THEME_FAINT);
        ShortText number;
        g_snprintf(number.text, sizeof number.text, "%g", value);
        if (!across && plot->over_song)
            number = step < 1000 ? text_clock_exact(value) : text_clock(value);
        text_draw(canvas, number.text,
                  across ? (Point){rect.x - 7, at.y} : (Point){at.x, rect.y + rect.h + 11}, style);
    }
}

void plot_begin(Canvas *canvas, const Plot *plot, const char *title)
{
    canvas_rect(canvas, plot->rect, THEME_NIGHT);
    draw_grid(canvas, plot, true);
    draw_grid(canvas, plot, false);
    Rect above = {plot->rect.x, plot->rect.y - TITLE_HEIGHT, plot->rect.w, TITLE_HEIGHT};
    text_draw_in(canvas, title, above, (TextStyle){12, THEME_MUTED, .weight = WEIGHT_MEDIUM});
    canvas_push_clip(canvas, rect_inset(plot->rect, -OVERHANG, 0));
}

void plot_end(Canvas *canvas)
{
    canvas_pop_clip(canvas);
}

Range plot_positions(Range window)
{
    return (Range){fmax(window.low, -2) - 0.2, CLAMP(window.high, 1, 3) + 0.5};
}

void plot_visible_band(Canvas *canvas, const Plot *plot, Range window)
{
    double top = plot_to_screen(plot, (Point){0, window.high}).y;
    double bottom = plot_to_screen(plot, (Point){0, window.low}).y;
    Rect band = rect_intersect(plot->rect, (Rect){plot->rect.x, top, plot->rect.w, bottom - top});
    canvas_rect(canvas, band, colour_fade(THEME_GOOD, 0.1));
    if (band.h > 20)
        text_draw(canvas, "on screen", (Point){band.x + 6, band.y + 10},
                  (TextStyle){.size = NUMBER_SIZE, .colour = colour_fade(THEME_GOOD, 0.7)});
}

void plot_playhead(Canvas *canvas, const Plot *plot, Point value)
{
    if (!range_meets(range_of(value.x), plot->x))
        return;
    Point at = plot_to_screen(plot, value);
    canvas_rect(canvas, (Rect){at.x, plot->rect.y, 1, plot->rect.h}, colour_fade(THEME_WHITE, 0.7));
    canvas_circle(canvas, at, 3.5, THEME_WHITE);
}

static void draw_points(const Trace *trace)
{
    canvas_push_clip(trace->canvas, trace->plot->rect);
    canvas_polyline(trace->canvas, trace->points, trace->count, 2, trace->colour);
    canvas_pop_clip(trace->canvas);
}

void trace_add(Trace *trace, Point value)
{
    Point at = plot_to_screen(trace->plot, value);
    if (trace->count > 0) {
        Point last = trace->points[trace->count - 1];
        if (fabs(at.x - last.x) < 0.5 && fabs(at.y - last.y) < 0.5)
            return;
        if (trace->count == G_N_ELEMENTS(trace->points)) {
            draw_points(trace);
            trace->points[0] = last;
            trace->count = 1;
        }
    }
    trace->points[trace->count++] = at;
}

void trace_end(Trace *trace)
{
    if (trace->count > 1)
        draw_points(trace);
}
