// progress.c: the graph of a chart's accuracy, play by play.
#include "screens/select/look.h"
#include "screens/select/state.h"

#define AXIS_WIDTH 52.0
#define DATES_HEIGHT 22.0
#define SKETCHED_PLAYS 12
#define STEP_MOST 90.0 // Between two plays, so that a few do not look like many.

typedef ARRAY(const Play *) Timeline;

static int compare_times(const void *a, const void *b)
{
    return COMPARE((*(const Play *const *)a)->played_at, (*(const Play *const *)b)->played_at);
}

typedef struct {
    Rect box;
    double low, high; // Accuracies at its bottom and top.
    double step;
} Plot;

static bool is_comparable(const Play *play, const Play *selected)
{
    return play_sets_record(play) && play->setup.rate == selected->setup.rate;
}

// From a round accuracy below the worst of those on the line to one above the best. The others keep
// to its edges.
static Plot plot_for(const Timeline *plays, const Play *selected, Rect box)
{
    double least = clamp_unit(selected->accuracy), most = least;
    ARRAY_EACH (play, plays) {
        if (!is_comparable(*play, selected))
            continue;
        least = fmin(least, clamp_unit((*play)->accuracy));
        most = fmax(most, clamp_unit((*play)->accuracy));
    }
    double parts = most - least > 0.1 ? 10 : 100;
    double low = fmin(floor(least * parts), parts - 1), high = fmax(ceil(most * parts), low + 1);
    return (Plot){box, low / parts, high / parts,
                  fmin(STEP_MOST, (box.w - 2 * THEME_GAP) / fmax(1, (double)plays->count - 1))};
}

static double height_of(const Plot *plot, double accuracy)
{
    return plot->box.y +
           plot->box.h * clamp_unit((plot->high - accuracy) / (plot->high - plot->low));
}

static Point place_of(const Plot *plot, const Timeline *plays, size_t i)
{
    return (Point){plot->box.x + THEME_GAP + plot->step * (double)i,
                   height_of(plot, plays->items[i]->accuracy)};
}

static void draw_axes(Canvas *canvas, const Plot *plot, const Timeline *plays)
{
    TextStyle style = look_text(TYPE_CAPTION, WEIGHT_REGULAR, THEME_FAINT);
    for (int line = 0; line <= 2; line++) {
        double accuracy = lerp(plot->low, plot->high, line / 2.0), y = height_of(plot, accuracy);
        canvas_rect(canvas, (Rect){plot->box.x, y, plot->box.w, 1}, colour_fade(THEME_BORDER, 0.6));
        text_draw(canvas, look_format("%.4g%%", 100 * accuracy).text, (Point){plot->box.x - 8, y},
                  look_aligned(style, ALIGN_RIGHT));
    }
    Rect dates = {plot->box.x, plot->box.y + plot->box.h + 6, plot->box.w, DATES_HEIGHT - 6};
    g_autofree char *span =
        g_strdup_printf("%s to %s", look_date(plays->items[0]->played_at, false).text,
                        look_date(ARRAY_LAST(plays)->played_at, false).text);
    text_draw_in(canvas, span, dates, style);
    text_draw_in(canvas, "The line joins those at the selected play's rate", dates,
                 look_aligned(style, ALIGN_RIGHT));
}

static void draw_plays(Canvas *canvas, const Plot *plot, const Timeline *plays,
                       const Play *selected, double radius)
{
    ARRAY(Point) line = {0};
    for (size_t i = 0; i < plays->count; i++)
        if (is_comparable(plays->items[i], selected))
            ARRAY_PUSH(&line, place_of(plot, plays, i));
    if (line.count > 1)
        canvas_polyline(canvas, line.items, line.count, 2, colour_fade(THEME_ACCENT, 0.6));
    ARRAY_FREE(&line);
    for (size_t i = 0; i < plays->count; i++) {
        const Play *play = plays->items[i];
        Point at = place_of(plot, plays, i);
        canvas_circle(canvas, at, radius,
                      is_comparable(play, selected) ? theme_lamp_colour(play->lamp) : THEME_FAINT);
        if (play == selected)
            canvas_ring(canvas, at, 2 * radius + 1, 1.5, THEME_TEXT);
    }
}

static Timeline timeline_of(const Plays *plays, const Play *like)
{
    Timeline timeline = {0};
    ARRAY_EACH (play, plays)
        if (like ? is_comparable(play, like) : !run_setup_is_partial(&play->setup))
            ARRAY_PUSH(&timeline, play);
    ARRAY_SORT(&timeline, compare_times);
    return timeline;
}

void progress_sketch(Canvas *canvas, const Plays *plays, const Play *best, Rect area)
{
    Timeline timeline = timeline_of(plays, best);
    size_t count = MIN(timeline.count, SKETCHED_PLAYS);
    if (count > 1) {
        Timeline latest = {.items = timeline.items + timeline.count - count, .count = count};
        Plot plot = plot_for(&latest, best, area);
        draw_plays(canvas, &plot, &latest, best, 2.5);
    }
    ARRAY_FREE(&timeline);
}

void progress_frame(Ui *ui, const Plays *plays, size_t *selected, Rect area)
{
    Timeline whole = timeline_of(plays, NULL);
    if (whole.count == 0)
        return;
    rect_cut_left(&area, AXIS_WIDTH);
    rect_cut_bottom(&area, DATES_HEIGHT);
    Plot plot = plot_for(&whole, &plays->items[*selected], area);
    if (ui_clicks(ui, rect_inset(area, 0, -8))) {
        double nearest = round((ui_mouse(ui).x - place_of(&plot, &whole, 0).x) / plot.step);
        *selected = (size_t)(whole.items[(size_t)CLAMP(nearest, 0, (double)whole.count - 1)] -
                             plays->items);
    }
    draw_axes(ui_canvas(ui), &plot, &whole);
    draw_plays(ui_canvas(ui), &plot, &whole, &plays->items[*selected],
               CLAMP(plot.step / 2, 1.5, 4.5));
    ARRAY_FREE(&whole);
}
