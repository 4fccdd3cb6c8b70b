#include "draw/playfield/corners.h"

#include <stdio.h>

#include "base/text.h"
#include "draw/playfield/panel.h"
#include "draw/theme.h"

// With less room than this beside the track, a side is set smaller.
#define LEFT_WIDTH 176.0
#define RIGHT_WIDTH 236.0

// The menus' muted grey is as light as a bright picture is after dimming.
#define DETAIL_COLOUR colour_mix(THEME_MUTED, THEME_TEXT, 0.6)

static void write_row(const Panel *panel, Rect *column, double height, const char *text, Face face,
                      Colour colour)
{
    Rect row = rect_cut_top(column, height * panel->unit);
    TextStyle style = panel_style(panel, face, colour);
    if (face == FACE_DETAIL || face == FACE_LABEL || face == FACE_COUNTER)
        panel_write_edged(panel, text, row, style);
    else
        panel_write(panel, text, row, style);
}

static void draw_song(const Panel *panel, Rect column)
{
    const Chart *chart = panel->frame->run->chart;
    write_row(panel, &column, 32, chart->title, FACE_HEADING, THEME_TEXT);
    if (*chart->artist)
        write_row(panel, &column, 22, chart->artist, FACE_DETAIL, DETAIL_COLOUR);
    write_row(panel, &column, 22, chart->difficulty, FACE_DETAIL, THEME_ACCENT);
}

static void draw_speed(const Panel *panel, Rect column)
{
    const Frame *frame = panel->frame;
    double speed = frame->time.speed, rate = frame->run->setup.rate;
    Rect rows = rect_cut_bottom(&column, 66 * panel->unit);
    char text[48];
    write_row(panel, &rows, 16, "SPEED", FACE_LABEL, DETAIL_COLOUR);
    snprintf(text, sizeof text, "%.2f×", speed);
    write_row(panel, &rows, 30, text, FACE_HEADING, THEME_TEXT);
    snprintf(text, sizeof text, "%.0f ms to the line", 1000 / speed);
    write_row(panel, &rows, 20, text, FACE_DETAIL, DETAIL_COLOUR);
    if (rate == 1)
        return;
    rows = rect_cut_bottom(&column, 58 * panel->unit);
    write_row(panel, &rows, 16, "RATE", FACE_LABEL, DETAIL_COLOUR);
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
    write_row(panel, &column, 24, text, FACE_COUNTER, DETAIL_COLOUR);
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
    Rect plate = {rows.x, rows.y, (72 + digits) * panel->unit, (int)end * row_height};
    canvas_rounded(panel->canvas, rect_inset(plate, -padding, -padding), THEME_RADIUS * panel->unit,
                   colour_fade(THEME_NIGHT, 0.85 * sqrt(1 - background_dim)));
    for (Grade grade = GRADE_PERFECT; grade < end; grade++) {
        Rect row = rect_cut_top(&rows, row_height);
        double opacity = counts[grade] ? 1 : 0.65;
        panel_write(
            panel, GRADE_WORDS[grade], rect_cut_left(&row, 72 * panel->unit),
            panel_style(panel, FACE_LABEL, colour_fade(theme_grade_colour(grade), opacity)));
        char text[16];
        snprintf(text, sizeof text, "%u", counts[grade]);
        panel_write(panel, text, row,
                    panel_style(panel, FACE_COUNTER, colour_fade(THEME_TEXT, opacity)));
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

static double side_width(const Painter *painter)
{
    return (painter->view->area.w - painter->frame->lanes * painter->view->lane_width) / 2;
}

// The corners shrink less than the track does, since they must stay readable.
static Panel side_panel(Canvas *canvas, const Painter *painter, Align side)
{
    double wanted_width = side == ALIGN_LEFT ? LEFT_WIDTH : RIGHT_WIDTH;
    double unit = fmin(pow(painter->view->unit, 0.3), side_width(painter) / wanted_width);
    return (Panel){canvas, painter->frame, unit, side};
}

void corners_draw(Canvas *canvas, const Painter *painter)
{
    const View *view = painter->view;
    Panel left = side_panel(canvas, painter, ALIGN_LEFT);
    Panel right = side_panel(canvas, painter, ALIGN_RIGHT);
    double margin = THEME_MARGIN * right.unit, width = side_width(painter) - margin;
    Rect inside = rect_inset(view->area, margin, 22 * view->unit);
    Rect left_column = rect_cut_left(&inside, width - THEME_GAP * left.unit);
    draw_progress(canvas, painter->frame, view);
    draw_song(&left, left_column);
    draw_speed(&left, left_column);
    draw_counts(&left, left_column, painter->scene->appearance.background_dim);
    draw_score(&right, rect_cut_right(&inside, width));
}

void corners_prepare(Canvas *canvas, const Painter *painter)
{
    Panel left = side_panel(canvas, painter, ALIGN_LEFT);
    Panel right = side_panel(canvas, painter, ALIGN_RIGHT);
    for (Grade grade = GRADE_PERFECT; grade < GRADE_COUNT; grade++)
        panel_prepare(&left, FACE_LABEL, GRADE_WORDS[grade]);
    panel_prepare(&left, FACE_COUNTER, PANEL_DIGITS);
    panel_prepare(&right, FACE_SCORE, PANEL_DIGITS);
    panel_prepare(&right, FACE_ACCURACY, PANEL_DIGITS);
    panel_prepare(&right, FACE_COUNTER, PANEL_DIGITS);
}
