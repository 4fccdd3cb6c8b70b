#include "screens/results/report.h"

#include <stdlib.h>

#include "screens/results/graphs.h"

#define PANEL_PADDING 20.0

static TextStyle centred(double size, Colour colour, Weight weight)
{
    return (TextStyle){.size = size, .colour = colour, .weight = weight, .align = ALIGN_CENTRE};
}

static void draw_badge(Canvas *canvas, Rect *row, const char *text, Colour colour)
{
    TextStyle style = {
        .size = TYPE_CAPTION, .colour = colour, .weight = WEIGHT_BOLD, .align = ALIGN_CENTRE};
    Rect badge = rect_cut_right(row, text_width(canvas, text, style) + 24);
    badge = rect_around(rect_centre(badge), badge.w, 26);
    rect_cut_right(row, 8);
    canvas_rounded(canvas, badge, 13, colour_mix(THEME_PANEL, colour, 0.18));
    text_draw(canvas, text, rect_centre(badge), style);
}

static void draw_heading(const Report *report, Ui *ui, Rect area)
{
    Canvas *canvas = ui_canvas(ui);
    const Chart *chart = report->played->chart;
    const RunSetup *setup = &report->play.setup;
    ui_title(ui, rect_cut_top(&area, 46), *chart->title ? chart->title : "Untitled");
    Rect row = rect_cut_top(&area, 28);
    g_autofree char *rate = g_strdup_printf("%.2f× rate", setup->rate);
    g_autofree char *lanes =
        g_strdup_printf("%dK%s%s", chart->lanes, *chart->difficulty ? "  " : "", chart->difficulty);
    draw_badge(canvas, &row, lanes, THEME_ACCENT);
    if (setup->rate != 1)
        draw_badge(canvas, &row, rate, THEME_WARNING);
    if (setup->lane_mod != LANES_AS_WRITTEN)
        draw_badge(canvas, &row, setup->lane_mod == LANES_MIRRORED ? "Mirror" : "Shuffle",
                   THEME_VIOLET);
    if (setup->motion_off)
        draw_badge(canvas, &row, "No motion", THEME_VIOLET);
    if (run_setup_is_partial(setup))
        draw_badge(canvas, &row, "Part of the song", THEME_VIOLET);
    text_draw_in(canvas, chart->artist, row, (TextStyle){.size = TYPE_BODY, .colour = THEME_MUTED});
}

static void draw_standing(const Report *report, Canvas *canvas, Rect area)
{
    const FinishedPlay *played = report->played;
    int gain = (int)report->play.score - (int)played->best_score;
    ShortText gap = text_grouped((uint32_t)abs(gain));
    char verdict[96], best[96] = "";
    Colour colour = THEME_MUTED;
    if (!played->replay_path) {
        g_strlcpy(verdict, "This play was not saved", sizeof verdict);
        colour = THEME_DANGER;
    } else if (!run_setup_sets_records(&report->play.setup)) {
        g_strlcpy(verdict, "Practice sets no record", sizeof verdict);
    } else if (!played->has_best) {
        g_strlcpy(verdict, "Your first score here", sizeof verdict);
        colour = THEME_GOOD;
    } else if (gain > 0) {
        g_snprintf(verdict, sizeof verdict, "New best  +%s", gap.text);
        colour = THEME_GOOD;
    } else if (gain == 0) {
        g_strlcpy(verdict, "Equal to your best", sizeof verdict);
    } else {
        g_snprintf(verdict, sizeof verdict, "%s below your best", gap.text);
    }
    if (played->has_best)
        g_snprintf(best, sizeof best, "Best before: %s  ·  %s",
                   text_grouped(played->best_score).text, text_percent(played->best_accuracy).text);
    text_draw_in(canvas, verdict, rect_cut_top(&area, 26),
                 centred(TYPE_BODY, colour, WEIGHT_MEDIUM));
    text_draw_in(canvas, best, rect_cut_top(&area, 22),
                 centred(TYPE_CAPTION, THEME_FAINT, WEIGHT_REGULAR));
}

static void draw_figure(Canvas *canvas, Rect area, const char *figure, const char *name,
                        Colour colour)
{
    text_draw_in(canvas, name, rect_cut_bottom(&area, 20),
                 centred(TYPE_CAPTION, THEME_MUTED, WEIGHT_REGULAR));
    text_draw_in(canvas, figure, area, centred(TYPE_HEADING + 4, colour, WEIGHT_BOLD));
}

static void draw_summary(const Report *report, Ui *ui, Rect area, double grown)
{
    Canvas *canvas = ui_canvas(ui);
    const Play *play = &report->play;
    ui_panel(ui, area);
    area = rect_inset(area, PANEL_PADDING, PANEL_PADDING);

    Rect figures = rect_cut_bottom(&area, 58);
    const uint32_t *counts = play->totals.counts;
    bool unbroken = counts[GRADE_MISS] + counts[GRADE_MINE] == 0 && play->totals.max_combo > 0;
    draw_figure(canvas, rect_cut_left(&figures, figures.w / 2), text_percent(play->accuracy).text,
                "Accuracy", THEME_TEXT);
    draw_figure(canvas, figures, text_number(play->totals.max_combo).text,
                unbroken ? "Full combo" : "Best combo", unbroken ? THEME_GOOD : THEME_TEXT);
    rect_cut_bottom(&area, THEME_GAP);
    canvas_rect(canvas, rect_cut_bottom(&area, 1), colour_fade(THEME_BORDER, 0.55));

    area = rect_around(rect_centre(area), area.w, 350);
    graph_rank(canvas, rect_cut_top(&area, 204), rank_for_accuracy(play->accuracy),
               play->accuracy * grown);
    rect_cut_top(&area, 20);
    text_draw_in(canvas, text_grouped((uint32_t)lround(play->score * grown)).text,
                 rect_cut_top(&area, 58), centred(44, THEME_TEXT, WEIGHT_BOLD));
    draw_standing(report, canvas, area);
}

// Returns the room under the caption.
static Rect captioned_panel(Ui *ui, Rect area, const char *caption, const char *remark,
                            Colour colour)
{
    ui_panel(ui, area);
    area = rect_inset(area, PANEL_PADDING, 14);
    Rect heading = rect_cut_top(&area, 22);
    ui_caption(ui, heading, caption);
    text_draw_in(
        ui_canvas(ui), remark, heading,
        (TextStyle){
            .size = TYPE_CAPTION, .colour = colour, .weight = WEIGHT_MEDIUM, .align = ALIGN_RIGHT});
    rect_cut_top(&area, 10);
    return area;
}

static double show_graphs(const Report *report, Ui *ui, Rect area, double grown)
{
    const Statistics *statistics = &report->statistics;
    char timing[64] = "", worst[160] = "";
    if (statistics->presses > 0)
        g_snprintf(timing, sizeof timing, "mean %+.1f ms  ·  spread %.1f ms", statistics->mean_ms,
                   statistics->spread_ms);
    if (statistics->has_worst)
        g_snprintf(worst, sizeof worst, "worst passage %s – %s  ·  %s",
                   text_clock(statistics->worst_ms.low).text,
                   text_clock(statistics->worst_ms.high).text,
                   text_percent(statistics->worst_accuracy).text);

    Rect top = rect_cut_top(&area, (area.h - THEME_GAP) / 2);
    Rect counts = rect_cut_left(&top, top.w * 0.42);
    rect_cut_left(&top, THEME_GAP);
    rect_cut_top(&area, THEME_GAP);
    graph_counts(ui_canvas(ui), captioned_panel(ui, counts, "Judgements", "", THEME_TEXT),
                 &report->play.totals, grown);
    graph_histogram(ui_canvas(ui), captioned_panel(ui, top, "Timing", timing, THEME_TEXT),
                    statistics, grown);
    return graph_errors(ui, captioned_panel(ui, area, "Through the song", worst, THEME_ROSE),
                        report->played->run, statistics);
}

double report_show(const Report *report, Ui *ui, Rect area, double grown)
{
    draw_heading(report, ui, rect_cut_top(&area, 88));
    draw_summary(report, ui, rect_cut_left(&area, fmax(280, area.w * 0.27)), grown);
    rect_cut_left(&area, THEME_GAP);
    return show_graphs(report, ui, area, grown);
}
