// panels.c: the graphs of a play, each in its panel with a remark.
#include <string.h>

#include "screens/results/graphs.h"
#include "screens/results/report.h"

#define PANEL_PADDING 20.0
#define LANES_HEIGHT 76.0

// Returns the room under the caption.
static Rect captioned_panel(Ui *ui, Rect area, const char *caption, const char *remark,
                            Colour colour)
{
    ui_panel(ui, area);
    area = rect_inset(area, PANEL_PADDING, 10);
    Rect heading = rect_cut_top(&area, 22);
    ui_caption(ui, heading, caption);
    text_draw_in(
        ui_canvas(ui), remark, heading,
        (TextStyle){
            .size = TYPE_CAPTION, .colour = colour, .weight = WEIGHT_MEDIUM, .align = ALIGN_RIGHT});
    rect_cut_top(&area, 4);
    return area;
}

// What osu! recorded, if this is its play under its rules and it differs from ours.
static const OsuRecord *differing_record(const Report *report)
{
    const OsuRecord *record = &report->stored.record;
    bool differs = record->score != report->play.score ||
                   record->max_combo != report->play.totals.max_combo ||
                   memcmp(record->counts, report->play.totals.counts, sizeof record->counts) != 0;
    return report->stored.imported && report->play.rules == RULES_OSU && differs ? record : NULL;
}

static void draw_record_line(Canvas *canvas, Rect row, const OsuRecord *record)
{
    Totals totals = {.rules = RULES_OSU};
    memcpy(totals.counts, record->counts, sizeof record->counts);
    totals_count_points(&totals);
    char text[128];
    if (record->holds_twice)
        g_snprintf(text, sizeof text, "osu!: %s, judging holds twice",
                   text_grouped(record->score).text);
    else
        g_snprintf(text, sizeof text, "osu!: %s  ·  %s  ·  %u combo",
                   text_grouped(record->score).text, text_percent(totals_accuracy(&totals)).text,
                   record->max_combo);
    text_draw_in(canvas, text, row,
                 (TextStyle){.size = TYPE_CAPTION, .colour = THEME_ROSE, .align = ALIGN_RIGHT});
}

static void show_counts(const Report *report, Ui *ui, Rect area, double grown)
{
    const uint32_t *counts = report->play.totals.counts;
    char ratio[48] = "";
    if (counts[GRADE_GREAT] > 0)
        g_snprintf(ratio, sizeof ratio, "ratio %.2f : 1",
                   (double)counts[GRADE_PERFECT] / counts[GRADE_GREAT]);
    else if (counts[GRADE_PERFECT] > 0)
        g_snprintf(ratio, sizeof ratio, "ratio %u : 0", counts[GRADE_PERFECT]);
    area = captioned_panel(ui, area, "Judgements", ratio, THEME_TEXT);
    const OsuRecord *record = differing_record(report);
    if (record)
        draw_record_line(ui_canvas(ui), rect_cut_bottom(&area, 20), record);
    graph_counts(ui_canvas(ui), area, &report->played->run->rules, counts,
                 record ? record->counts : NULL, grown);
}

double report_show_panels(const Report *report, Ui *ui, Rect area, double grown)
{
    const Statistics *statistics = &report->statistics;
    const Run *run = report->played->run;
    char timing[64] = "", worst[160] = "";
    if (statistics->presses > 0)
        g_snprintf(timing, sizeof timing, "mean %+.1f ms  ·  spread %.1f ms", statistics->mean_ms,
                   statistics->spread_ms);
    if (statistics->has_worst)
        g_snprintf(worst, sizeof worst, "worst passage %s – %s  ·  %s",
                   text_clock(statistics->worst_ms.low).text,
                   text_clock(statistics->worst_ms.high).text,
                   text_percent(statistics->worst_accuracy).text);

    Rect lanes = rect_cut_bottom(&area, LANES_HEIGHT);
    ui_panel(ui, lanes);
    graph_lanes(ui_canvas(ui), rect_inset(lanes, THEME_GAP, 8), &report->columns, statistics);
    rect_cut_bottom(&area, THEME_GAP);

    Rect top = rect_cut_top(&area, round((area.h - THEME_GAP) * 0.54));
    show_counts(report, ui, rect_cut_left(&top, round(top.w * 0.46)), grown);
    rect_cut_left(&top, THEME_GAP);
    rect_cut_top(&area, THEME_GAP);
    graph_histogram(ui_canvas(ui), captioned_panel(ui, top, "Timing", timing, THEME_TEXT),
                    &run->rules, statistics, grown);
    return graph_errors(ui, captioned_panel(ui, area, "Through the song", worst, THEME_ROSE), run,
                        statistics);
}
