// summary.c: the rank, the score, the lamp, and how the play stands beside the best.
#include <stdlib.h>

#include "screens/results/graphs.h"
#include "screens/results/report.h"

typedef struct {
    char text[96];
    Colour colour;
} Verdict;

static TextStyle centred(double size, Colour colour, Weight weight)
{
    return (TextStyle){.size = size, .colour = colour, .weight = weight, .align = ALIGN_CENTRE};
}

static Verdict verdict_of_stop(const Report *report)
{
    Verdict verdict = {.colour = THEME_DANGER};
    g_snprintf(verdict.text, sizeof verdict.text, "%s at %s",
               ENDING_TITLES[report->played->lost_to],
               text_clock(report->play.setup.stopped_ms).text);
    return verdict;
}

// Steady plays and each rate have bests of their own.
static Verdict verdict_of_first(const RunSetup *setup)
{
    Verdict verdict = {.colour = THEME_GOOD};
    g_snprintf(verdict.text, sizeof verdict.text, "Your first %sscore %s",
               setup->motion_off ? "steady " : "", setup->rate == 1 ? "here" : "at this rate");
    return verdict;
}

static Verdict verdict_of(const Report *report)
{
    int gain = (int)report->play.score - (int)report->best.score;
    if (!report->played->replay_path)
        return (Verdict){"This play was not saved", THEME_DANGER};
    if (report->play.setup.stopped)
        return verdict_of_stop(report);
    if (report->stored.practice)
        return (Verdict){"Practice sets no record", THEME_MUTED};
    if (!report->has_best)
        return verdict_of_first(&report->play.setup);
    if (gain == 0)
        return (Verdict){"Equal to your best", THEME_MUTED};
    Verdict verdict = {.colour = gain > 0 ? THEME_GOOD : THEME_MUTED};
    g_snprintf(verdict.text, sizeof verdict.text, gain > 0 ? "New best  +%s" : "%s below your best",
               text_grouped((uint32_t)abs(gain)).text);
    return verdict;
}

static void draw_remark(Canvas *canvas, Rect *area, Colour colour, const char *text)
{
    text_draw_in(canvas, text, rect_cut_top(area, 19),
                 centred(TYPE_CAPTION, colour, WEIGHT_REGULAR));
}

static void draw_standing(const Report *report, Canvas *canvas, Rect area)
{
    Verdict verdict = verdict_of(report);
    text_draw_in(canvas, verdict.text, rect_cut_top(&area, 26),
                 centred(TYPE_BODY, verdict.colour, WEIGHT_MEDIUM));
    char text[96];
    const Play *best = &report->best, *play = &report->play;
    if (report->has_best) {
        g_snprintf(text, sizeof text, "Best before: %s  ·  %s%s", text_grouped(best->score).text,
                   text_percent(best->accuracy).text, best->pauses > 0 ? ", paused" : "");
        draw_remark(canvas, &area, THEME_FAINT, text);
    }
    if (report->target > 0 && !run_setup_is_partial(&play->setup)) {
        bool met = !play->setup.stopped && stakes_meets(play->accuracy, report->target);
        g_snprintf(text, sizeof text, "Target of %s %s", text_percent(report->target).text,
                   met ? "met" : "not met");
        draw_remark(canvas, &area, met ? THEME_GOOD : THEME_FAINT, text);
    }
}

static void draw_lamp(Canvas *canvas, Point centre, const Play *play)
{
    ShortText text;
    g_strlcpy(text.text, LAMP_TITLES[play->lamp], sizeof text.text);
    if (isfinite(play->failed_ms) && !play->setup.stopped)
        g_snprintf(text.text, sizeof text.text, "Failed at %s", text_clock(play->failed_ms).text);
    TextStyle style = centred(TYPE_CAPTION, THEME_NIGHT, WEIGHT_BOLD);
    Rect pill = rect_around(centre, text_width(canvas, text.text, style) + 28, 24);
    canvas_rounded(canvas, pill, pill.h / 2, theme_lamp_colour(play->lamp));
    text_draw(canvas, text.text, centre, style);
}

static void draw_figure(Canvas *canvas, Rect area, const char *figure, const char *name)
{
    text_draw_in(canvas, name, rect_cut_bottom(&area, 20),
                 centred(TYPE_CAPTION, THEME_MUTED, WEIGHT_REGULAR));
    text_draw_in(canvas, figure, area, centred(TYPE_HEADING + 2, THEME_TEXT, WEIGHT_BOLD));
}

// Etterna's highest ranks differ only in the third and fourth places.
static ShortText accuracy_text(const Play *play)
{
    ShortText text = text_percent(play->accuracy);
    if (play->rules == RULES_ETTERNA && play->accuracy >= 0.997 && play->accuracy < 1)
        g_snprintf(text.text, sizeof text.text, "%.4f%%", floor(play->accuracy * 1e6) / 1e4);
    return text;
}

void report_show_summary(const Report *report, Ui *ui, Rect area, double grown)
{
    Canvas *canvas = ui_canvas(ui);
    const Play *play = &report->play;
    ui_panel(ui, area);
    area = rect_inset(area, THEME_GAP, 16);

    Rect figures = rect_cut_bottom(&area, 54);
    draw_figure(canvas, rect_cut_left(&figures, figures.w / 2), accuracy_text(play).text,
                "Accuracy");
    draw_figure(canvas, figures, text_grouped(play->totals.max_combo).text, "Best combo");
    rect_cut_bottom(&area, 8);
    canvas_rect(canvas, rect_inset(rect_cut_bottom(&area, 1), 8, 0),
                colour_fade(THEME_BORDER, 0.55));

    area = rect_around(rect_centre(area), area.w, 364);
    graph_rank(canvas, rect_cut_top(&area, 196), play_rank(play), play->accuracy * grown);
    rect_cut_top(&area, 12);
    draw_lamp(canvas, rect_centre(rect_cut_top(&area, 30)), play);
    text_draw_in(canvas, text_grouped((uint32_t)lround(play->score * grown)).text,
                 rect_cut_top(&area, 58), centred(44, THEME_TEXT, WEIGHT_BOLD));
    draw_standing(report, canvas, area);
}
