#include "draw/hud/feedback.h"

#include <stdio.h>

#include "draw/hud/pictures.h"
#include "draw/theme.h"

#define JUDGEMENT_SHOWN_MS 650.0
#define ERROR_SHOWN_MS 4000.0
#define ERROR_BAR_WIDTH 240.0
#define MOST_ERRORS_SHOWN 48
#define LEAST_COMBO_SHOWN 2

static const Judgement *judgement_back(const Frame *frame, size_t back)
{
    return back < frame->judged ? &frame->run->log.items[frame->judged - 1 - back] : NULL;
}

static double real_age_ms(const Frame *frame, const Judgement *judgement)
{
    return (frame->time.state_ms - judgement->ms) / frame->run->setup.rate;
}

// So far up the flat track from the line, in lane widths, and moved as the player likes.
static Point place_at(const View *view, double up, Point shift)
{
    Rect inside = rect_inset(view->area, 40 * view->unit, ERROR_BAR_ROOM / 2 * view->unit);
    double y = view->line.y + view->up * up * view->lane_width;
    return (Point){CLAMP(view->line.x + shift.x * view->area.h, inside.x, inside.x + inside.w),
                   CLAMP(y - shift.y * view->area.h, inside.y, inside.y + inside.h)};
}

void feedback_combo(const Panel *panel, const Painter *painter)
{
    const Frame *frame = painter->frame;
    if (frame->totals.combo < LEAST_COMBO_SHOWN)
        return;
    Point at =
        place_at(painter->view, painter->look->combo_y, painter->scene->appearance.combo_shift);
    double pop = life_left(real_age_ms(frame, judgement_back(frame, 0)), 110);
    TextStyle style = panel_style(panel, FACE_COMBO, colour_fade(THEME_TEXT, 0.8 + 0.15 * pop));
    style.swell = 0.1 * pop * pop;
    char text[16];
    snprintf(text, sizeof text, "%u", frame->totals.combo);
    if (painter->look->digits[0].reel)
        hud_picture_number(panel->canvas, painter, text, at, 2 * style.swell);
    else
        panel_write(panel, text, at, style);
}

// The latest judgement, or the worst of its chord, which would otherwise go unseen.
static const Judgement *shown_judgement(const Frame *frame)
{
    const double chord_ms = 25;
    const Judgement *latest = NULL, *worst = NULL;
    for (size_t back = 0; back < 2 * (size_t)LIMIT_LANES; back++) {
        const Judgement *other = judgement_back(frame, back);
        if (!other || (latest && latest->ms - other->ms > chord_ms))
            break;
        if (other->uncounted)
            continue;
        latest = latest ? latest : other;
        worst = !worst || other->grade > worst->grade ? other : worst;
    }
    return worst;
}

static void draw_timing_mark(const Panel *panel, const Judgement *judgement, TimingMarks marks,
                             Point at, double opacity)
{
    if (marks == MARKS_OFF || judgement->cause == CAUSE_NO_KEY || judgement->by_autoplay ||
        (judgement->grade == GRADE_PERFECT && marks != MARKS_EVERY_HIT))
        return;
    bool early = judgement->error_ms < 0;
    char text[32];
    int length = snprintf(text, sizeof text, "%s", early ? "EARLY" : "LATE");
    if (marks != MARKS_WORD)
        snprintf(text + length, sizeof text - (size_t)length, " %.0f ms",
                 fabs(judgement->error_ms));
    TextStyle style =
        panel_style(panel, FACE_ERROR, colour_fade(early ? THEME_EARLY : THEME_LATE, opacity));
    // It is too small to be read against a passing note without a ground of its own.
    Rect tag = rect_around(at, text_width(panel->canvas, text, style) + 16 * panel->unit,
                           19 * panel->unit);
    canvas_rounded(panel->canvas, tag, tag.h / 2, colour_fade(THEME_NIGHT, 0.7 * opacity));
    text_draw_in(panel->canvas, text, tag, style);
}

void feedback_judgement(const Panel *panel, const Painter *painter)
{
    const Appearance *appearance = &painter->scene->appearance;
    const Judgement *judgement = shown_judgement(panel->frame);
    if (!judgement)
        return;
    Point at = place_at(painter->view, painter->look->judgement_y, appearance->judgement_shift);
    double age_ms = real_age_ms(panel->frame, judgement), pop = life_left(age_ms, 100);
    double opacity = clamp_unit(4 * life_left(age_ms, JUDGEMENT_SHOWN_MS));
    TextStyle style =
        panel_style(panel, FACE_GRADE, colour_fade(theme_grade_colour(judgement->grade), opacity));
    style.swell = 0.2 * pop * pop;
    const Coat *picture = &painter->look->grades[judgement->grade];
    if (picture->reel)
        hud_picture_grade(panel->canvas, painter, judgement->grade, at, age_ms);
    else
        panel_write_edged(panel, panel->frame->run->rules.grade_words[judgement->grade], at, style);
    double height = picture->reel ? picture->full.box.h * painter->view->lane_width : 0;
    at.y += CLAMP(height / 2 + 12 * panel->unit, 25 * panel->unit, 60 * panel->unit);
    draw_timing_mark(panel, judgement, appearance->timing_marks, at, opacity);
}

static void draw_error_windows(const Panel *panel, Point middle, double per_ms, double opacity)
{
    double height = 3 * panel->unit, from = 0;
    for (Grade grade = GRADE_PERFECT; grade < GRADE_MISS; grade++) {
        double to = panel->frame->run->rules.windows_ms[grade] * per_ms, y = middle.y - height / 2;
        Colour colour = colour_fade(theme_grade_colour(grade), 0.5 * opacity);
        canvas_rect(panel->canvas, (Rect){middle.x - to, y, to - from, height}, colour);
        canvas_rect(panel->canvas, (Rect){middle.x + from, y, to - from, height}, colour);
        from = to;
    }
}

// Off the track, the picture behind it may be white.
static void draw_error_ground(const Panel *panel, const View *view, Point middle)
{
    Rect track = view_track(view);
    if (middle.x < track.x || middle.x > track.x + track.w)
        canvas_rounded(panel->canvas,
                       rect_around(middle, (ERROR_BAR_WIDTH + 16) * panel->unit, 38 * panel->unit),
                       THEME_RADIUS * panel->unit, colour_fade(THEME_NIGHT, 0.8));
}

// Early is on the left. It shows only once the player has hit something.
void feedback_errors(const Panel *panel, const Painter *painter)
{
    const View *view = painter->view;
    // At the near edge, where it cannot be taken for a note or a bar line.
    double up = ERROR_BAR_ROOM / 2 * view_unit(view) - view->apron;
    Point middle = place_at(view, up, painter->scene->appearance.error_bar_shift);
    const Frame *frame = panel->frame;
    double unit = panel->unit, widest_ms = frame->run->rules.windows_ms[GRADE_BAD];
    double per_ms = ERROR_BAR_WIDTH * unit / 2 / widest_ms, sum_ms = 0, weights = 0, opacity = 0;
    for (size_t back = MIN(frame->judged, MOST_ERRORS_SHOWN); back > 0; back--) {
        const Judgement *hit = judgement_back(frame, back - 1);
        if (hit->cause == CAUSE_NO_KEY || hit->by_autoplay || hit->grade >= GRADE_MISS)
            continue;
        // A release has wider windows, and is drawn in that of its grade.
        double error_ms = hit->error_ms / (hit->is_tail ? frame->run->rules.release_factor : 1);
        double left = life_left(real_age_ms(frame, hit), ERROR_SHOWN_MS);
        if (left > 0 && weights == 0)
            draw_error_ground(panel, view, middle);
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

// It stands beside the track at the line's end, and fills away from the line.
void feedback_life(const Panel *panel, const Painter *painter)
{
    const View *view = painter->view;
    Rect track = view_track(view);
    double life = totals_life(&panel->frame->totals) / 100, unit = panel->unit;
    double length = 0.45 * view_flat_length(view) * view->lane_width;
    double near = view->line.y + view->up * fmax(0, 14 * unit - view->apron * view->lane_width);
    double right = track.x + track.w, spare = fmax(0, view->area.x + view->area.w - right);
    double flat_right = view->line.x + view->width * view->lane_width / 2;
    double moved = view_spread(view, length / view->lane_width).high - flat_right;
    right += CLAMP(moved, 0, spare);
    Rect ground = {right - 12 * unit, fmin(near, near + view->up * length), 10 * unit, length};
    canvas_rounded(panel->canvas, ground, 5 * unit, colour_fade(THEME_NIGHT, 0.85));
    Rect room = rect_inset(ground, 2 * unit, 2 * unit);
    Rect bar =
        view->up < 0 ? rect_cut_bottom(&room, life * room.h) : rect_cut_top(&room, life * room.h);
    // A play that has failed stays so, however well it goes on.
    bool has_failed = panel->frame->run->failed_ms <= panel->frame->time.state_ms;
    Colour colour = life > 0.5 ? colour_mix(THEME_WARNING, THEME_GOOD, 4 * life - 2)
                               : colour_mix(THEME_DANGER, THEME_WARNING, 4 * life - 1);
    canvas_rounded(panel->canvas, bar, 3 * unit, has_failed ? THEME_FAINT : colour);
    if (has_failed)
        canvas_outline(panel->canvas, ground, 5 * unit, 1.5 * unit, THEME_DANGER);
}

void feedback_progress(const Panel *panel, const Painter *painter)
{
    const Chart *chart = panel->frame->run->chart;
    double start_ms = fmin(chart->first_ms, 0);
    double done = clamp_unit((panel->frame->time.ms - start_ms) / (chart->last_ms - start_ms));
    Rect area = painter->view->area, bar = rect_cut_top(&area, 4 * panel->unit);
    canvas_rect(panel->canvas, bar, colour_fade(THEME_RAISED, 0.8));
    bar.w *= done;
    canvas_gradient_across(panel->canvas, bar, THEME_ACCENT,
                           colour_mix(THEME_ACCENT, THEME_ROSE, done));
}

void feedback_keys(const Panel *panel, const Painter *painter)
{
    const View *view = painter->view;
    for (int lane = 0; lane < painter->frame->lanes; lane++) {
        const char *label = painter->scene->key_labels[lane];
        Vec3 at = painter_place(painter, lane, 0, painter->look->lanes[lane].label_y).origin;
        if (!label || at.z > view_near_plane(view))
            continue;
        Colour colour = painter->frame->keys[lane].down ? THEME_WHITE : THEME_MUTED;
        TextStyle style = panel_style(panel, FACE_HEADING, colour);
        double room = 0.85 * view->widths[lane] * view->lane_width;
        if (text_width(panel->canvas, label, style) > room)
            style = panel_style(panel, FACE_DETAIL, colour);
        style.swell = CLAMP(room / text_width(panel->canvas, label, style), 0.6, 1) - 1;
        panel_write_edged(panel, label, view_project(view, at), style);
    }
}
