#include "draw/playfield/hud.h"

#include <stdio.h>

#include "base/text.h"
#include "draw/text.h"
#include "draw/theme.h"

#define JUDGEMENT_SHOWN_MS 650.0
#define ERROR_SHOWN_MS 4000.0
#define MOST_ERRORS_SHOWN 48
#define LEAST_COMBO_SHOWN 2
#define ROOMY_SIDE 236.0 // With less beside the track, the corners are set smaller.

typedef enum {
    FACE_COMBO,
    FACE_GRADE,
    FACE_ERROR,
    FACE_SCORE,
    FACE_HEADING,
    FACE_DETAIL,
    FACE_LABEL,
    FACE_ACCURACY,
    FACE_COUNTER,
    FACE_COUNT
} Face;

static const TextStyle FACES[FACE_COUNT] = {
    [FACE_COMBO] = {.size = 44, .weight = WEIGHT_BLACK, .tabular = true},
    [FACE_GRADE] = {.size = 21, .weight = WEIGHT_BLACK, .tracking = 0.14},
    [FACE_ERROR] = {.size = TYPE_CAPTION, .weight = WEIGHT_BOLD, .tabular = true, .tracking = 0.06},
    [FACE_SCORE] = {.size = 40, .weight = WEIGHT_BOLD, .tabular = true},
    [FACE_HEADING] = {.size = TYPE_HEADING, .weight = WEIGHT_BOLD},
    [FACE_ACCURACY] = {.size = TYPE_HEADING, .weight = WEIGHT_BOLD, .tabular = true},
    [FACE_DETAIL] = {.size = TYPE_SMALL, .weight = WEIGHT_MEDIUM},
    [FACE_COUNTER] = {.size = TYPE_SMALL, .weight = WEIGHT_MEDIUM, .tabular = true},
    [FACE_LABEL] = {.size = 11, .weight = WEIGHT_BOLD, .tracking = 0.12},
};

static const char *const GRADE_WORDS[GRADE_COUNT] = {"PERFECT", "GREAT", "GOOD", "OKAY",
                                                     "BAD",     "MISS",  "MINE"};

// A part of the HUD, whose lengths are all multiplied by `unit`.
typedef struct {
    Canvas *canvas;
    const Frame *frame;
    double unit;
    Align align;
} Panel;

static TextStyle style_of(const Panel *panel, Face face, Colour colour)
{
    TextStyle style = FACES[face];
    style.size *= panel->unit;
    style.colour = colour;
    style.align = panel->align;
    return style;
}

// With a shadow, since anything may lie behind it.
static void write_in(const Panel *panel, const char *text, Rect box, TextStyle style)
{
    TextStyle shadow = style;
    shadow.colour = colour_fade(THEME_NIGHT, 0.7 * style.colour.a / 255);
    Rect lower = box;
    lower.y += fmax(1, style.size / 24);
    text_draw_in(panel->canvas, text, lower, shadow);
    text_draw_in(panel->canvas, text, box, style);
}

static void write_row(const Panel *panel, Rect *column, double height, const char *text, Face face,
                      Colour colour)
{
    write_in(panel, text, rect_cut_top(column, height * panel->unit),
             style_of(panel, face, colour));
}

static const Judgement *judgement_back(const Frame *frame, size_t back)
{
    return back < frame->judged ? &frame->run->log.items[frame->judged - 1 - back] : NULL;
}

static double real_age_ms(const Frame *frame, const Judgement *judgement)
{
    return (frame->time.state_ms - judgement->ms) / frame->run->setup.rate;
}

static void draw_combo(const Panel *panel, Rect row)
{
    const Frame *frame = panel->frame;
    if (frame->totals.combo < LEAST_COMBO_SHOWN)
        return;
    double pop = life_left(real_age_ms(frame, judgement_back(frame, 0)), 110);
    TextStyle style = style_of(panel, FACE_COMBO, colour_fade(THEME_TEXT, 0.8 + 0.15 * pop));
    style.swell = 0.1 * pop * pop;
    char text[16];
    snprintf(text, sizeof text, "%u", frame->totals.combo);
    write_in(panel, text, row, style);
}

// The latest judgement, or the worst of its chord, which would otherwise go unseen.
static const Judgement *shown_judgement(const Frame *frame)
{
    const double chord_ms = 25;
    const Judgement *latest = judgement_back(frame, 0), *worst = latest;
    for (size_t back = 1; back < LIMIT_LANES; back++) {
        const Judgement *other = judgement_back(frame, back);
        if (!other || latest->ms - other->ms > chord_ms)
            break;
        worst = other->grade > worst->grade ? other : worst;
    }
    return worst;
}

static void draw_judgement(const Panel *panel, Rect rows)
{
    const Judgement *judgement = shown_judgement(panel->frame);
    if (!judgement)
        return;
    double age_ms = real_age_ms(panel->frame, judgement), pop = life_left(age_ms, 100);
    double opacity = clamp_unit(4 * life_left(age_ms, JUDGEMENT_SHOWN_MS));
    TextStyle style =
        style_of(panel, FACE_GRADE, colour_fade(theme_grade_colour(judgement->grade), opacity));
    style.swell = 0.2 * pop * pop;
    write_in(panel, GRADE_WORDS[judgement->grade], rect_cut_top(&rows, 30 * panel->unit), style);
    if (judgement->grade == GRADE_PERFECT || judgement->cause == CAUSE_NO_KEY)
        return;
    bool early = judgement->error_ms < 0;
    char text[32];
    snprintf(text, sizeof text, "%s %.0f ms", early ? "EARLY" : "LATE", fabs(judgement->error_ms));
    style = style_of(panel, FACE_ERROR, colour_fade(early ? THEME_EARLY : THEME_LATE, opacity));
    // It is too small to be read against a passing note without a ground of its own.
    Rect tag =
        rect_around(rect_centre(rect_cut_top(&rows, 20 * panel->unit)),
                    text_width(panel->canvas, text, style) + 16 * panel->unit, 19 * panel->unit);
    canvas_rounded(panel->canvas, tag, tag.h / 2, colour_fade(THEME_NIGHT, 0.7 * opacity));
    text_draw_in(panel->canvas, text, tag, style);
}

static void draw_error_windows(const Panel *panel, Point middle, double per_ms, double opacity)
{
    double height = 3 * panel->unit, from = 0;
    for (Grade grade = GRADE_PERFECT; grade < GRADE_MISS; grade++) {
        double to = GRADE_WINDOWS_MS[grade] * per_ms, y = middle.y - height / 2;
        Colour colour = colour_fade(theme_grade_colour(grade), 0.5 * opacity);
        canvas_rect(panel->canvas, (Rect){middle.x - to, y, to - from, height}, colour);
        canvas_rect(panel->canvas, (Rect){middle.x + from, y, to - from, height}, colour);
        from = to;
    }
}

// Early is on the left. It shows only once the player has hit something.
static void draw_errors(const Panel *panel, Point middle, double width)
{
    const Frame *frame = panel->frame;
    double unit = panel->unit, widest_ms = GRADE_WINDOWS_MS[GRADE_BAD];
    double per_ms = width / 2 / widest_ms, sum_ms = 0, weights = 0, opacity = 0;
    for (size_t back = MIN(frame->judged, MOST_ERRORS_SHOWN); back > 0; back--) {
        const Judgement *hit = judgement_back(frame, back - 1);
        if (hit->cause == CAUSE_NO_KEY || hit->by_autoplay || hit->grade >= GRADE_MISS)
            continue;
        // A release has wider windows, and is drawn in that of its grade.
        double error_ms = hit->error_ms / (hit->is_tail ? RELEASE_WINDOW_FACTOR : 1);
        double left = life_left(real_age_ms(frame, hit), ERROR_SHOWN_MS);
        double x = middle.x + error_ms * per_ms;
        canvas_line(panel->canvas, (Point){x, middle.y - 7 * unit}, (Point){x, middle.y + 7 * unit},
                    2 * unit, colour_fade(theme_grade_colour(hit->grade), 0.8 * left * left));
        sum_ms += error_ms * left;
        weights += left;
        opacity = clamp_unit(4 * left);
    }
    if (weights == 0)
        return;
    draw_error_windows(panel, middle, per_ms, opacity);
    Colour white = colour_fade(THEME_TEXT, opacity);
    canvas_rect(panel->canvas, rect_around(middle, 2 * unit, 18 * unit), white);
    Point mean = {middle.x + sum_ms / weights * per_ms, middle.y + 11 * unit};
    canvas_triangle(panel->canvas, mean, (Point){mean.x + 4 * unit, mean.y + 5 * unit},
                    (Point){mean.x - 4 * unit, mean.y + 5 * unit}, white);
}

static void draw_on_track(Canvas *canvas, const Frame *frame, const View *view)
{
    Panel panel = {canvas, frame, view->unit, ALIGN_CENTRE};
    double flat_length = view->eye / 2 * view->lane_width;
    Point middle = {view->line.x, view->line.y + view->up * 0.52 * flat_length};
    Rect rows = rect_around(middle, view->area.w, 104 * view->unit);
    draw_combo(&panel, rect_cut_top(&rows, 50 * view->unit));
    draw_judgement(&panel, rows);
    // At the near edge, where it cannot be taken for a note or a bar line.
    double from_line = view->apron * view->lane_width - ERROR_BAR_ROOM * view->unit / 2;
    draw_errors(&panel, (Point){view->line.x, view->line.y - view->up * from_line},
                240 * view->unit);
}

static void draw_key_labels(Canvas *canvas, const Painter *painter)
{
    const View *view = painter->view;
    Panel panel = {canvas, painter->frame, view->unit, ALIGN_CENTRE};
    for (int lane = 0; lane < painter->frame->lanes; lane++) {
        const char *label = painter->scene->key_labels[lane];
        Vec3 at = painter_place(painter, lane, 0, painter_key_y(painter, lane)).origin;
        if (!label || at.z > view_near_plane(view))
            continue;
        Colour colour = painter->frame->keys[lane].down ? THEME_WHITE : THEME_MUTED;
        TextStyle style = style_of(&panel, FACE_HEADING, colour);
        double room = 0.85 * view->lane_width;
        if (text_width(canvas, label, style) > room)
            style = style_of(&panel, FACE_DETAIL, colour);
        style.swell = CLAMP(room / text_width(canvas, label, style), 0.6, 1) - 1;
        write_in(&panel, label, rect_around(view_project(view, at), view->lane_width, 0), style);
    }
}

static void draw_song(const Panel *panel, Rect column)
{
    const Chart *chart = panel->frame->run->chart;
    write_row(panel, &column, 32, chart->title, FACE_HEADING, THEME_TEXT);
    if (*chart->artist)
        write_row(panel, &column, 22, chart->artist, FACE_DETAIL, THEME_MUTED);
    write_row(panel, &column, 22, chart->difficulty, FACE_DETAIL, THEME_ACCENT);
}

static void draw_speed(const Panel *panel, Rect column)
{
    const Frame *frame = panel->frame;
    double speed = frame->time.speed, rate = frame->run->setup.rate;
    Rect rows = rect_cut_bottom(&column, 66 * panel->unit);
    char text[48];
    write_row(panel, &rows, 16, "SPEED", FACE_LABEL, THEME_MUTED);
    snprintf(text, sizeof text, "%.2f×", speed);
    write_row(panel, &rows, 30, text, FACE_HEADING, THEME_TEXT);
    snprintf(text, sizeof text, "%.0f ms to the line", 1000 / speed);
    write_row(panel, &rows, 20, text, FACE_DETAIL, THEME_MUTED);
    if (rate == 1)
        return;
    rows = rect_cut_bottom(&column, 58 * panel->unit);
    write_row(panel, &rows, 16, "RATE", FACE_LABEL, THEME_MUTED);
    snprintf(text, sizeof text, "%.2f×", rate);
    write_row(panel, &rows, 30, text, FACE_HEADING, THEME_WARNING);
}

static void draw_score(const Panel *panel, Rect column)
{
    const Frame *frame = panel->frame;
    char text[96];
    snprintf(text, sizeof text, "%07u", frame->score);
    write_row(panel, &column, 44, text, FACE_SCORE, THEME_TEXT);
    write_row(panel, &column, 30, text_percent(frame->accuracy).text, FACE_ACCURACY,
              theme_rank_colour(rank_for_accuracy(frame->accuracy)));
    double length_ms = fmax(frame->run->chart->last_ms, 0);
    snprintf(text, sizeof text, "%s / %s", text_clock(CLAMP(frame->time.ms, 0, length_ms)).text,
             text_clock(length_ms).text);
    write_row(panel, &column, 24, text, FACE_COUNTER, THEME_MUTED);
}

static void draw_counts(const Panel *panel, Rect column, double background_dim)
{
    const double row_height = 21 * panel->unit;
    const uint32_t *counts = panel->frame->totals.counts;
    if (panel->frame->judged == 0)
        return;
    Grade end = counts[GRADE_MINE] > 0 ? GRADE_COUNT : GRADE_MINE;
    Rect rows = rect_around(rect_centre(column), column.w, GRADE_MINE * row_height);
    // Small coloured words would be lost on a bright picture.
    double digits = panel->frame->judged < 10000 ? 40 : 68, padding = 10 * panel->unit;
    Rect plate = {rows.x, rows.y, (72 + digits) * panel->unit, end * row_height};
    canvas_rounded(panel->canvas, rect_inset(plate, -padding, -padding), THEME_RADIUS * panel->unit,
                   colour_fade(THEME_NIGHT, 0.85 * sqrt(1 - background_dim)));
    for (Grade grade = GRADE_PERFECT; grade < end; grade++) {
        Rect row = rect_cut_top(&rows, row_height);
        double opacity = counts[grade] ? 1 : 0.65;
        write_in(panel, GRADE_WORDS[grade], rect_cut_left(&row, 72 * panel->unit),
                 style_of(panel, FACE_LABEL, colour_fade(theme_grade_colour(grade), opacity)));
        char text[16];
        snprintf(text, sizeof text, "%u", counts[grade]);
        write_in(panel, text, row, style_of(panel, FACE_COUNTER, colour_fade(THEME_TEXT, opacity)));
    }
}

static void draw_progress(Canvas *canvas, const Frame *frame, const View *view)
{
    const Chart *chart = frame->run->chart;
    double start_ms = fmin(chart->first_ms, 0);
    double done = clamp_unit((frame->time.ms - start_ms) / (chart->last_ms - start_ms));
    Rect bar = {view->area.x, view->area.y, view->area.w, 4 * view->unit};
    canvas_rect(canvas, bar, colour_fade(THEME_RAISED, 0.8));
    bar.w *= done;
    canvas_gradient_across(canvas, bar, THEME_ACCENT, colour_mix(THEME_ACCENT, THEME_ROSE, done));
}

static double side_width(const View *view, int lanes)
{
    return (view->area.w - lanes * view->lane_width) / 2;
}

// The corners shrink less than the track does, since they must stay readable.
static double corner_unit(const View *view, int lanes)
{
    return fmin(pow(view->unit, 0.3), side_width(view, lanes) / ROOMY_SIDE);
}

static void draw_corners(Canvas *canvas, const Scene *scene, const View *view)
{
    const Frame *frame = scene->frame;
    Panel left = {canvas, frame, corner_unit(view, frame->lanes), ALIGN_LEFT}, right = left;
    right.align = ALIGN_RIGHT;
    Rect inside = rect_inset(view->area, THEME_MARGIN * left.unit, 22 * view->unit);
    double width = side_width(view, frame->lanes) - THEME_MARGIN * left.unit;
    Rect left_column = rect_cut_left(&inside, width - THEME_GAP * left.unit);
    Rect right_column = rect_cut_right(&inside, width);
    draw_progress(canvas, frame, view);
    draw_song(&left, left_column);
    draw_speed(&left, left_column);
    draw_score(&right, right_column);
    draw_counts(&left, left_column, scene->appearance.background_dim);
}

void hud_draw(Canvas *canvas, const Painter *painter)
{
    const Scene *scene = painter->scene;
    if (scene->key_labels)
        draw_key_labels(canvas, painter);
    if (scene->hud != HUD_NONE)
        draw_on_track(canvas, painter->frame, painter->view);
    if (scene->hud == HUD_FULL)
        draw_corners(canvas, scene, painter->view);
}

static void prepare_text(const Panel *panel, Face face, const char *text)
{
    text_draw(panel->canvas, text, (Point){0}, style_of(panel, face, (Colour){0}));
}

void hud_prepare(Canvas *canvas, const View *view, int lanes)
{
    const char *digits = "0123456789";
    Panel track = {.canvas = canvas, .unit = view->unit};
    Panel corner = {.canvas = canvas, .unit = corner_unit(view, lanes)};
    for (Grade grade = GRADE_PERFECT; grade < GRADE_COUNT; grade++) {
        prepare_text(&track, FACE_GRADE, GRADE_WORDS[grade]);
        prepare_text(&corner, FACE_LABEL, GRADE_WORDS[grade]);
    }
    prepare_text(&track, FACE_COMBO, digits);
    prepare_text(&track, FACE_ERROR, "EARLY LATE 0123456789 ms");
    prepare_text(&corner, FACE_SCORE, digits);
    prepare_text(&corner, FACE_ACCURACY, digits);
    prepare_text(&corner, FACE_COUNTER, digits);
}
