// heading.c: what was played, when, and with which mods.
#include "chart/names.h"
#include "formats/titles.h"
#include "screens/results/report.h"

#define CORNER_WIDTH 400.0

static void draw_badge(Canvas *canvas, Rect *row, Colour colour, const char *format, ...)
    PRINTF_LIKE(4);

// From the right. One for which there is no room is left out.
static void draw_badge(Canvas *canvas, Rect *row, Colour colour, const char *format, ...)
{
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    TextStyle style = {
        .size = TYPE_CAPTION, .colour = colour, .weight = WEIGHT_BOLD, .align = ALIGN_CENTRE};
    double width = fmin(text_width(canvas, text, style) + 24, 280);
    if (width > row->w)
        return;
    Rect badge = rect_around(rect_centre(rect_cut_right(row, width)), width, 26);
    rect_cut_right(row, 8);
    canvas_rounded(canvas, badge, 13, colour_mix(THEME_PANEL, colour, 0.18));
    text_draw_in(canvas, text, rect_inset(badge, 10, 0), style);
}

static void draw_mods(Canvas *canvas, Rect *row, const RunSetup *setup)
{
    ShortText shuffle;
    g_snprintf(shuffle.text, sizeof shuffle.text, "Shuffle %u", setup->shuffle_seed);
    const struct {
        bool on;
        const char *name;
    } mods[] = {
        {setup->lane_mod == LANES_MIRRORED, "Mirror"},
        {setup->lane_mod == LANES_SHUFFLED, shuffle.text},
        {setup->motion_off, "Steady"},
        {setup->holds_as_taps, "Holds as taps"},
        {setup->osu.mods & OSU_EASY, "Easy"},
        {setup->osu.mods & OSU_HARD_ROCK, "Hard Rock"},
        {setup->osu.mods & OSU_NO_FAIL, "No Fail"},
        {run_setup_is_partial(setup), "Part of the song"},
    };
    if (setup->rate != 1)
        draw_badge(canvas, row, THEME_WARNING, "%.2f× rate", setup->rate);
    for (size_t i = 0; i < G_N_ELEMENTS(mods); i++)
        if (mods[i].on)
            draw_badge(canvas, row, THEME_VIOLET, "%s", mods[i].name);
}

static void add_phrase(GString *line, const char *lead, const char *text)
{
    if (text && *text)
        g_string_append_printf(line, "%s%s%s", line->len > 0 ? "  ·  " : "", lead, text);
}

static void draw_date(Canvas *canvas, Rect row, const Play *stored)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(stored->played_at);
    g_autofree char *date = time ? g_date_time_format(time, "%Y-%m-%d  %H:%M") : NULL;
    g_autoptr(GString) line = g_string_new(NULL);
    add_phrase(line, "Played ", date);
    if (stored->imported)
        g_string_append_printf(line, " in osu!%s%s", *stored->record.player ? " by " : "",
                               stored->record.player);
    else if (stored->setup.rules != RULES_NOTEFALL)
        g_string_append_printf(line, " under %s's rules", RULE_SET_TITLES[stored->setup.rules]);
    text_draw_in(canvas, line->str, row, (TextStyle){.size = TYPE_CAPTION, .colour = THEME_MUTED});
}

Rect report_show_heading(const Report *report, Ui *ui, Rect area)
{
    Canvas *canvas = ui_canvas(ui);
    const Chart *chart = report->played->chart;
    Rect top = rect_cut_top(&area, 42), corner = rect_cut_right(&top, CORNER_WIDTH);
    rect_cut_right(&top, THEME_GAP);
    g_autofree char *title = g_strndup(chart->title, (size_t)title_shown_length(chart));
    ui_title(ui, top, *title ? title : "Untitled");

    Rect left = rect_inset(area, 0, 2), badges = rect_cut_right(&left, left.w - 300);
    int scratches = __builtin_popcount(chart->scratch);
    g_autofree char *keys = scratches
                                ? g_strdup_printf("%d+%d", chart->lanes - scratches, scratches)
                                : g_strdup_printf("%dK", chart->lanes);
    draw_badge(canvas, &badges, THEME_ACCENT, "%s%s%s", keys, *chart->difficulty ? "  " : "",
               chart_shown_difficulty(chart));
    draw_badge(canvas, &badges, THEME_ROSE, "★ %.2f", report->stars);
    draw_mods(canvas, &badges, &report->stored.setup);
    uint32_t pauses = report->stored.pauses;
    if (pauses > 0)
        draw_badge(canvas, &badges, THEME_LATE, "%u pause%s", pauses, pauses == 1 ? "" : "s");

    left.w += badges.w;
    g_autoptr(GString) makers = g_string_new(NULL);
    add_phrase(makers, "", chart->artist);
    add_phrase(makers, "charted by ", chart->author);
    text_draw_in(canvas, makers->str, rect_cut_top(&left, 22),
                 (TextStyle){.size = TYPE_SMALL, .colour = THEME_TEXT});
    draw_date(canvas, rect_cut_top(&left, 20), &report->stored);
    return rect_around(rect_centre(corner), corner.w, COMPACT_HEIGHT + 2);
}
