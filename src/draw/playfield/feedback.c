#include "draw/playfield/feedback.h"

#include <stdio.h>

#include "draw/playfield/panel.h"
#include "draw/theme.h"

#define JUDGEMENT_SHOWN_MS 650.0
#define ERROR_SHOWN_MS 4000.0
#define MOST_ERRORS_SHOWN 48
#define LEAST_COMBO_SHOWN 2
#define COMBO_HEIGHT 50.0
#define JUDGEMENT_HEIGHT 54.0

static const Judgement *judgement_back(const Frame *frame, size_t back)
{
    return back < frame->judged ? &frame->run->log.items[frame->judged - 1 - back] : NULL;
}

static double real_age_ms(const Frame *frame, const Judgement *judgement)
{
    return (frame->time.state_ms - judgement->ms) / frame->run->setup.rate;
}

static Panel track_panel(Canvas *canvas, const Painter *painter)
{
    return (Panel){canvas, painter->frame, painter->view->unit, ALIGN_CENTRE};
}

// For the combo, and the judgement under it: half way up the flat track.
static Rect middle_rows(const View *view)
{
    double flat_length = view->eye / 2 * view->lane_width;
    Point middle = {view->line.x, view->line.y + view->up * 0.52 * flat_length};
    return rect_around(middle, view->area.w, (COMBO_HEIGHT + JUDGEMENT_HEIGHT) * view->unit);
}

void feedback_draw_combo(Canvas *canvas, const Painter *painter)
{
    const Frame *frame = painter->frame;
    if (frame->totals.combo < LEAST_COMBO_SHOWN)
        return;
    Panel panel = track_panel(canvas, painter);
    Rect rows = middle_rows(painter->view);
    double pop = life_left(real_age_ms(frame, judgement_back(frame, 0)), 110);
    TextStyle style = panel_style(&panel, FACE_COMBO, colour_fade(THEME_TEXT, 0.8 + 0.15 * pop));
    style.swell = 0.1 * pop * pop;
    char text[16];
    snprintf(text, sizeof text, "%u", frame->totals.combo);
    panel_write(&panel, text, rect_cut_top(&rows, COMBO_HEIGHT * panel.unit), style);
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
        panel_style(panel, FACE_GRADE, colour_fade(theme_grade_colour(judgement->grade), opacity));
    style.swell = 0.2 * pop * pop;
    panel_write_edged(panel, GRADE_WORDS[judgement->grade], rect_cut_top(&rows, 30 * panel->unit),
                      style);
    if (judgement->grade == GRADE_PERFECT || judgement->cause == CAUSE_NO_KEY)
        return;
    bool early = judgement->error_ms < 0;
    char text[32];
    snprintf(text, sizeof text, "%s %.0f ms", early ? "EARLY" : "LATE", fabs(judgement->error_ms));
    style = panel_style(panel, FACE_ERROR, colour_fade(early ? THEME_EARLY : THEME_LATE, opacity));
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

void feedback_draw_hits(Canvas *canvas, const Painter *painter)
{
    const View *view = painter->view;
    Panel panel = track_panel(canvas, painter);
    Rect rows = middle_rows(view);
    draw_judgement(&panel, rect_cut_bottom(&rows, JUDGEMENT_HEIGHT * panel.unit));
    // At the near edge, where it cannot be taken for a note or a bar line.
    double from_line = view->apron * view->lane_width - ERROR_BAR_ROOM * view->unit / 2;
    draw_errors(&panel, (Point){view->line.x, view->line.y - view->up * from_line},
                240 * view->unit);
}

void feedback_draw_keys(Canvas *canvas, const Painter *painter)
{
    const View *view = painter->view;
    Panel panel = track_panel(canvas, painter);
    for (int lane = 0; lane < painter->frame->lanes; lane++) {
        const char *label = painter->scene->key_labels[lane];
        Vec3 at = painter_place(painter, lane, 0, painter_key_y(painter, lane)).origin;
        if (!label || at.z > view_near_plane(view))
            continue;
        Colour colour = painter->frame->keys[lane].down ? THEME_WHITE : THEME_MUTED;
        TextStyle style = panel_style(&panel, FACE_HEADING, colour);
        double room = 0.85 * view->lane_width;
        if (text_width(canvas, label, style) > room)
            style = panel_style(&panel, FACE_DETAIL, colour);
        style.swell = CLAMP(room / text_width(canvas, label, style), 0.6, 1) - 1;
        panel_write_edged(&panel, label, rect_around(view_project(view, at), view->lane_width, 0),
                          style);
    }
}

void feedback_prepare(Canvas *canvas, const Painter *painter)
{
    Panel panel = track_panel(canvas, painter);
    for (Grade grade = GRADE_PERFECT; grade < GRADE_COUNT; grade++)
        panel_prepare(&panel, FACE_GRADE, GRADE_WORDS[grade]);
    panel_prepare(&panel, FACE_COMBO, PANEL_DIGITS);
    panel_prepare(&panel, FACE_ERROR, "EARLY LATE " PANEL_DIGITS " ms");
}
