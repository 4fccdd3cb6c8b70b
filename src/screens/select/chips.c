// chips.c: the row of the selected song's charts.
#include <string.h>

#include "screens/select/look.h"
#include "screens/select/state.h"

#define CHIP_WIDTH_LEAST 104.0
#define CHIP_WIDTH_MOST 170.0
#define CHIP_GAP 8.0
#define MORE_WIDTH 30.0
#define NAME_END_BYTES_LEAST 5

// Charts' names tend to differ at their ends: "dance-single Hard 8", "Someone's Insane".
static void draw_name_end(Canvas *canvas, const char *name, Rect box, TextStyle style)
{
    const char *space;
    while (text_width(canvas, name, style) > box.w && (space = strchr(name, ' ')) &&
           strlen(space) > NAME_END_BYTES_LEAST)
        name = space + 1;
    text_draw_in(canvas, name, box, style);
}

static void draw_chip(Select *select, const Listing *chart, Rect chip, bool selected)
{
    Canvas *canvas = select->context->canvas;
    double level = chart->rating * select->setup.rate;
    Colour colour = look_level_colour(level);
    Colour ground = ui_hovered(select->context->ui, chip) ? THEME_HOVER : THEME_RAISED;
    canvas_rounded(canvas, chip, 8, selected ? colour_mix(THEME_PANEL, colour, 0.2) : ground);
    if (selected)
        canvas_outline(canvas, chip, 8, 2, colour);

    Rect inside = rect_inset(chip, 11, 8);
    Rect upper = rect_cut_top(&inside, 26);
    TextStyle lanes = look_text(TYPE_CAPTION, WEIGHT_BOLD, THEME_MUTED);
    text_draw_in(canvas, look_format("%dK", chart->lanes).text, upper,
                 look_aligned(lanes, ALIGN_RIGHT));
    text_draw_in(canvas, look_format("%.1f", level).text, upper,
                 look_text(TYPE_HEADING, WEIGHT_BOLD, colour));
    const Play *best = plays_best(songs_plays(select, chart), select->setup.rate);
    if (best)
        look_rank(canvas, rect_cut_right(&inside, 20), TYPE_CAPTION, best);
    draw_name_end(canvas, look_chart_name(chart), inside,
                  look_text(TYPE_CAPTION, WEIGHT_MEDIUM, selected ? THEME_TEXT : THEME_MUTED));
}

// Says how many charts lie out of sight on one side, and returns whether it was clicked.
static bool more_button(Ui *ui, Rect box, const char *arrow, size_t hidden)
{
    Colour colour = hidden == 0 ? THEME_BORDER : ui_hovered(ui, box) ? THEME_TEXT : THEME_MUTED;
    TextStyle style = look_aligned(look_text(TYPE_HEADING, WEIGHT_BOLD, colour), ALIGN_CENTRE);
    Rect inside = rect_inset(box, 0, 8);
    text_draw_in(ui_canvas(ui), arrow, rect_cut_top(&inside, 26), style);
    style.size = TYPE_CAPTION;
    if (hidden > 0)
        text_draw_in(ui_canvas(ui), text_grouped(hidden).text, inside, style);
    return hidden > 0 && ui_clicks(ui, box);
}

Action chips_frame(Select *select, Rect row)
{
    Ui *ui = select->context->ui;
    Browser *browser = &select->browser;
    size_t count = browser_chart_count(browser), picked = browser->chart;
    bool overflows = (double)count * (CHIP_WIDTH_LEAST + CHIP_GAP) - CHIP_GAP > row.w;
    Rect before = rect_cut_left(&row, overflows ? MORE_WIDTH : 0);
    Rect after = rect_cut_right(&row, overflows ? MORE_WIDTH : 0);
    size_t shown = MIN(count, (size_t)((row.w + CHIP_GAP) / (CHIP_WIDTH_LEAST + CHIP_GAP)));
    size_t first = MIN(MIN(select->first_chip, picked), count - shown);
    select->first_chip = first = picked >= first + shown ? picked + 1 - shown : first;

    Action action = ACTION_NONE;
    double width = fmin(CHIP_WIDTH_MOST, (row.w + CHIP_GAP) / (double)shown - CHIP_GAP);
    for (size_t i = first; i < first + shown; i++) {
        Rect chip = rect_cut_left(&row, width);
        rect_cut_left(&row, CHIP_GAP);
        int clicks = ui_clicks(ui, chip);
        if (clicks)
            browser_pick_chart(browser, i);
        action = clicks == 2 ? ACTION_PLAY : action;
        draw_chip(select, match_chart(&browser->matches, browser->song, i), chip, i == picked);
    }
    if (overflows && more_button(ui, before, "‹", first))
        browser_pick_chart(browser, first - 1);
    if (overflows && more_button(ui, after, "›", count - first - shown))
        browser_pick_chart(browser, first + shown);
    return action;
}
