#include "screens/results/graphs.h"

#define RING_WIDTH 10.0
#define AXIS_HEIGHT 20.0
// A marathon's dots would cover each other many times over.
#define MOST_DOTS 4000

static TextStyle axis_style(Align align, Colour colour)
{
    return (TextStyle){.size = TYPE_CAPTION, .colour = colour, .align = align, .tabular = true};
}

void graph_rank(Canvas *canvas, Rect area, const char *rank, double filled)
{
    Point centre = rect_centre(area), arc[121];
    Colour colour = theme_rank_colour(rank);
    double radius = fmin(area.w, area.h) / 2 - RING_WIDTH / 2;
    const size_t last = G_N_ELEMENTS(arc) - 1;
    for (size_t i = 0; i <= last; i++) {
        double angle = 2 * G_PI * filled * (double)i / (double)last;
        arc[i] = (Point){centre.x + radius * sin(angle), centre.y - radius * cos(angle)};
    }
    canvas_circle(canvas, centre, radius - 14, colour_fade(colour, 0.08));
    canvas_ring(canvas, centre, radius + RING_WIDTH / 2, RING_WIDTH, THEME_RAISED);
    if (filled > 0) {
        canvas_polyline(canvas, arc, last + 1, RING_WIDTH, colour);
        canvas_circle(canvas, arc[0], RING_WIDTH / 2, colour);
        canvas_circle(canvas, arc[last], RING_WIDTH / 2, colour);
    }
    TextStyle style = {.size = 84, .colour = colour, .weight = WEIGHT_BLACK, .align = ALIGN_CENTRE};
    style.size = floor(style.size * fmin(1, 1.5 * radius / text_width(canvas, rank, style)));
    text_draw(canvas, rank, centre, style);
}

static void draw_count(Canvas *canvas, Rect *row, uint32_t count, Colour colour, double size)
{
    text_draw(canvas, text_number(count).text, (Point){row->x + row->w, rect_centre(*row).y},
              (TextStyle){.size = size,
                          .colour = colour,
                          .weight = WEIGHT_BOLD,
                          .align = ALIGN_RIGHT,
                          .tabular = true});
    rect_cut_right(row, 3.4 * size);
}

void graph_counts(Canvas *canvas, Rect area, const Rules *rules, const uint32_t *counts,
                  const uint32_t *recorded, double grown)
{
    int rows = counts[GRADE_MINE] ? GRADE_COUNT : GRADE_MINE;
    double height = area.h / rows, all = 0;
    for (int grade = 0; grade < rows; grade++)
        all += counts[grade];
    for (int grade = 0; grade < rows; grade++) {
        Rect row = rect_cut_top(&area, height);
        uint32_t count = counts[grade];
        Colour colour = theme_grade_colour((Grade)grade);
        text_draw_in(canvas, rules->grade_names[grade], rect_cut_left(&row, 88),
                     (TextStyle){.size = TYPE_SMALL, .colour = colour, .weight = WEIGHT_MEDIUM});
        if (recorded)
            draw_count(canvas, &row, recorded[grade],
                       colour_fade(THEME_ROSE, recorded[grade] == count ? 0.35 : 1), TYPE_CAPTION);
        draw_count(canvas, &row, count, count ? THEME_TEXT : THEME_FAINT, TYPE_BODY);
        Rect bar = rect_around(rect_centre(row), row.w, 6);
        canvas_rounded(canvas, bar, 3, THEME_RAISED);
        bar.w = fmax(bar.h, bar.w * grown * clamp_unit(count / fmax(all, 1)));
        if (count)
            canvas_rounded(canvas, bar, 3, colour);
    }
}

void graph_histogram(Canvas *canvas, Rect area, const Rules *rules, const Statistics *statistics,
                     double grown)
{
    Rect axis = rect_cut_bottom(&area, AXIS_HEIGHT);
    double width = area.w / HISTOGRAM_BINS, units_per_ms = width / statistics->bin_ms;
    double mean_x = rect_centre(area).x + statistics->mean_ms * units_per_ms;
    Rect spread = rect_around((Point){mean_x, rect_centre(area).y},
                              2 * statistics->spread_ms * units_per_ms, area.h);
    canvas_rect(canvas, rect_intersect(spread, area), colour_fade(THEME_TEXT, 0.06));
    canvas_rect(canvas, rect_around(rect_centre(area), 1, area.h), THEME_BORDER);

    double fullest = 1;
    for (int bin = 0; bin < HISTOGRAM_BINS; bin++)
        fullest = fmax(fullest, statistics->histogram[bin]);
    for (int bin = 0; bin < HISTOGRAM_BINS; bin++) {
        double error_ms = (bin - (HISTOGRAM_BINS - 1) / 2.0) * statistics->bin_ms;
        uint32_t count = statistics->histogram[bin];
        double height = 2 + (area.h - 12) * grown * count / fullest;
        Rect bar = {area.x + bin * width + 0.5, area.y + area.h - height, width - 1, height};
        canvas_rect(
            canvas, bar,
            colour_fade(theme_grade_colour(rules_grade(rules, error_ms)), count ? 1 : 0.25));
    }
    if (statistics->presses > 0)
        canvas_triangle(canvas, (Point){mean_x - 5, area.y}, (Point){mean_x + 5, area.y},
                        (Point){mean_x, area.y + 7}, THEME_TEXT);

    char early[32], late[32];
    g_snprintf(early, sizeof early, "%u early", statistics->early);
    g_snprintf(late, sizeof late, "%u late", statistics->late);
    rect_cut_top(&axis, 6);
    text_draw_in(canvas, early, axis, axis_style(ALIGN_LEFT, THEME_EARLY));
    const char *const marks[] = {"−50", "0", "+50"};
    for (int i = 0; i < 3; i++)
        text_draw(canvas, marks[i],
                  (Point){rect_centre(axis).x + (i - 1) * 50 * units_per_ms, rect_centre(axis).y},
                  axis_style(ALIGN_CENTRE, THEME_FAINT));
    text_draw_in(canvas, late, axis, axis_style(ALIGN_RIGHT, THEME_LATE));
}

static void draw_lane(Canvas *canvas, Rect cell, const LaneStatistics *lane, bool is_worst)
{
    bool narrow = cell.w < 70;
    TextStyle style = axis_style(ALIGN_CENTRE, is_worst ? THEME_ROSE : THEME_TEXT);
    style.size = narrow ? 11 : TYPE_SMALL;
    style.weight = WEIGHT_BOLD;
    double accuracy = totals_accuracy(&lane->totals);
    ShortText text = text_percent(accuracy);
    if (narrow)
        g_snprintf(text.text, sizeof text.text, "%.*f", cell.w < 38 ? 0 : 1,
                   floor(1000 * accuracy) / 10);
    text_draw(canvas, totals_judged(&lane->totals) ? text.text : "–",
              rect_centre(rect_cut_top(&cell, cell.h / 2)), style);
    if (lane->presses == 0)
        return;
    style = axis_style(ALIGN_CENTRE, lane->mean_ms < 0 ? THEME_EARLY : THEME_LATE);
    style.size = narrow ? 11 : TYPE_CAPTION;
    g_snprintf(text.text, sizeof text.text, narrow ? "%+.0f" : "%+.1f ms", lane->mean_ms);
    text_draw(canvas, text.text, rect_centre(cell), style);
}

void graph_lanes(Canvas *canvas, Rect area, const Columns *columns, const Statistics *statistics)
{
    int lanes = columns->layout.lanes;
    Range accuracies = RANGE_EMPTY;
    for (int lane = 0; lane < lanes; lane++) {
        double accuracy = totals_accuracy(&statistics->lanes[lane].totals);
        accuracies = range_join(accuracies, (Range){accuracy, accuracy});
    }
    const char *const names[] = {"Lane", "accuracy", "mean error"};
    Rect labels = rect_inset(rect_cut_left(&area, 90), 8, 0);
    for (int i = 0; i < 3; i++)
        text_draw(canvas, names[i], (Point){labels.x, labels.y + (i + 0.5) * labels.h / 3},
                  axis_style(ALIGN_LEFT, THEME_FAINT));
    double width = area.w / lanes;
    for (int column = 0; column < lanes; column++) {
        const LaneStatistics *lane = &statistics->lanes[columns->lane_in[column]];
        Rect cell = rect_inset(rect_cut_left(&area, width), 1, 0);
        canvas_rounded(canvas, cell, 6, colour_fade(THEME_RAISED, 0.5));
        int number = column + !(columns->layout.scratch & SCRATCH_LEFT);
        text_draw(
            canvas, layout_is_scratch(columns->layout, column) ? "S" : text_number(number).text,
            rect_centre(rect_cut_top(&cell, cell.h / 3)), axis_style(ALIGN_CENTRE, THEME_FAINT));
        draw_lane(canvas, cell, lane,
                  totals_accuracy(&lane->totals) == accuracies.low &&
                      accuracies.low < accuracies.high);
    }
}

typedef struct {
    Rect rect;
    const Rules *rules;
    Range ms;
} Plot;

static double x_of(Plot plot, double ms)
{
    return plot.rect.x +
           plot.rect.w * clamp_unit((ms - plot.ms.low) / (plot.ms.high - plot.ms.low));
}

static double y_of(Plot plot, double error_ms)
{
    double reach_ms = plot.rules->windows_ms[GRADE_BAD];
    return plot.rect.y + plot.rect.h * clamp_unit((reach_ms - error_ms) / (2 * reach_ms));
}

static void draw_ground(Canvas *canvas, Plot plot, Rect labels, const Statistics *statistics)
{
    Rect rect = plot.rect;
    for (int grade = GRADE_BAD; grade >= GRADE_PERFECT; grade--) {
        double top = y_of(plot, plot.rules->windows_ms[grade]);
        canvas_rect(canvas, rect_around(rect_centre(rect), rect.w, 2 * (rect_centre(rect).y - top)),
                    colour_mix(THEME_NIGHT, THEME_RAISED, (GRADE_MISS - grade) / 5.0));
    }
    canvas_rect(canvas, rect_around(rect_centre(rect), rect.w, 1), THEME_BORDER);
    if (statistics->has_worst) {
        double left = x_of(plot, statistics->worst_ms.low) - 3;
        Rect passage = {left, rect.y, x_of(plot, statistics->worst_ms.high) + 3 - left, rect.h};
        canvas_rect(canvas, passage, colour_fade(THEME_ROSE, 0.12));
        canvas_rect(canvas, rect_cut_top(&passage, 2), THEME_ROSE);
    }
    text_draw_in(canvas, "0", labels, axis_style(ALIGN_LEFT, THEME_FAINT));
    text_draw_in(canvas, "late", rect_cut_top(&labels, 16), axis_style(ALIGN_LEFT, THEME_LATE));
    text_draw_in(canvas, "early", rect_cut_bottom(&labels, 16),
                 axis_style(ALIGN_LEFT, THEME_EARLY));
}

static void draw_judgements(Canvas *canvas, Plot plot, const Run *run)
{
    size_t stride = run->log.count / MOST_DOTS + 1;
    double radius = run->log.count > 600 ? 1.6 : 2.4, last_miss_x = -INFINITY;
    for (size_t i = 0; i < run->log.count; i++) {
        const Judgement *judgement = &run->log.items[i];
        double x = x_of(plot, judgement->ms);
        Colour colour = theme_grade_colour(judgement->grade);
        if (judgement->by_autoplay)
            continue;
        if (judgement->grade >= GRADE_MISS && x >= last_miss_x + 1) {
            canvas_rect(canvas, (Rect){x, plot.rect.y, 1, plot.rect.h}, colour_fade(colour, 0.4));
            last_miss_x = x;
        } else if (judgement->grade < GRADE_MISS && judgement->cause != CAUSE_NO_KEY &&
                   i % stride == 0) {
            // Releases are scaled to lie in the band of their grade.
            double error_ms =
                judgement->error_ms / (judgement->is_tail ? plot.rules->release_factor : 1);
            canvas_circle(canvas, (Point){x, y_of(plot, error_ms)}, radius, colour);
        }
    }
}

double graph_errors(Ui *ui, Rect area, const Run *run, const Statistics *statistics)
{
    const double margin_ms = 500;
    Canvas *canvas = ui_canvas(ui);
    Rect axis = rect_cut_bottom(&area, AXIS_HEIGHT), labels = rect_cut_left(&area, 42);
    Range notes = {fmax(run->chart->first_ms, run->setup.from_ms),
                   fmin(run->chart->last_ms, run->setup.to_ms)};
    Plot plot = {
        area, &run->rules, {notes.low - margin_ms, fmax(notes.low, notes.high) + margin_ms}};
    draw_ground(canvas, plot, labels, statistics);
    draw_judgements(canvas, plot, run);
    rect_cut_left(&axis, labels.w);
    rect_cut_top(&axis, 6);
    text_draw_in(canvas, text_clock(notes.low).text, axis, axis_style(ALIGN_LEFT, THEME_FAINT));
    text_draw_in(canvas, text_clock(notes.high).text, axis, axis_style(ALIGN_RIGHT, THEME_FAINT));
    if (!ui_hovered(ui, area))
        return NAN;

    double x = ui_mouse(ui).x, ms = lerp(plot.ms.low, plot.ms.high, (x - area.x) / area.w);
    if (run->setup.stopped && ms > run->setup.stopped_ms)
        return NAN;
    char invitation[96];
    g_snprintf(invitation, sizeof invitation, "Click to watch from %s", text_clock(ms).text);
    canvas_rect(canvas, (Rect){x, area.y, 1, area.h}, THEME_TEXT);
    text_draw_in(canvas, invitation, axis, axis_style(ALIGN_CENTRE, THEME_TEXT));
    return ui_clicks(ui, area) ? ms : NAN;
}
