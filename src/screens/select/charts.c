// charts.c: the list of the selected song's charts.
#include "library/shorten.h"
#include "screens/select/look.h"
#include "screens/select/state.h"

#define STARS_WIDTH 70.0
#define KEY_MODE_WIDTH 42.0
#define ASIDE_WIDTH_LEAST 80.0

typedef struct {
    Canvas *canvas;
    TextStyle style;
    double width;
} NamePlace;

static bool fits(const char *text, void *context)
{
    const NamePlace *place = context;
    return text_width(place->canvas, text, place->style) <= place->width;
}

// What else tells the chart from the rest of its song: its title, its charter or its file. Or "".
static const char *aside_of(const Song *song, const Listing *chart)
{
    if (look_titled(song, chart) != song->head)
        return chart->title;
    bool has_namesake = false;
    for (size_t i = 0; i < song->count; i++) {
        const Listing *other = song->cards[i].chart;
        if (*chart->author && !g_str_equal(other->author, chart->author))
            return chart->author;
        has_namesake |= other != chart && other->lanes == chart->lanes && *chart->difficulty &&
                        g_str_equal(other->difficulty, chart->difficulty);
    }
    return has_namesake ? look_file_name(chart) : "";
}

static void draw_name(Select *select, const Listing *chart, Rect box)
{
    const Song *song = browser_song(&select->browser);
    NamePlace place = {select->context->canvas, look_text(TYPE_SMALL, WEIGHT_MEDIUM, THEME_TEXT),
                       box.w};
    const char *whole = look_chart_name(chart);
    if (!fits(whole, &place))
        place.style.size = TYPE_CAPTION;
    g_autofree char *name = shorten_name(whole, song, fits, &place);
    double used = text_draw_in(place.canvas, name, box, place.style);
    if (!g_str_equal(name, whole))
        ui_tip(select->context->ui, box, whole);
    else if (box.w - used > ASIDE_WIDTH_LEAST)
        text_draw_in(place.canvas, aside_of(song, chart),
                     rect_cut_right(&box, box.w - used - THEME_GAP),
                     look_text(TYPE_CAPTION, WEIGHT_REGULAR, THEME_FAINT));
}

static void draw_chart(Select *select, const Listing *chart, Rect row)
{
    Canvas *canvas = select->context->canvas;
    row = rect_inset(row, 10, 0);
    Lamp lamp = records_lamp(select, chart);
    Rect bulb = rect_cut_left(&row, 16);
    canvas_rounded(canvas, (Rect){bulb.x, bulb.y + 8, 6, bulb.h - 16}, 3, theme_lamp_colour(lamp));
    if (lamp != LAMP_NONE)
        ui_tip(select->context->ui, bulb, LAMP_TITLES[lamp]);
    double stars = listing_stars(chart, select->setup.rate);
    TextStyle style = look_text(TYPE_SMALL, WEIGHT_BOLD, look_stars_colour(stars));
    style.tabular = true;
    text_draw_in(canvas, look_stars(stars).text, rect_cut_left(&row, STARS_WIDTH), style);
    text_draw_in(canvas, key_mode_name(listing_key_mode(chart)).text,
                 rect_cut_left(&row, KEY_MODE_WIDTH),
                 look_text(TYPE_CAPTION, WEIGHT_BOLD, THEME_FAINT));

    const Play *best = records_best(select, chart);
    if (best) {
        look_rank(canvas, rect_cut_right(&row, 38), TYPE_SMALL, best);
        look_draw_right(canvas, text_percent(best->accuracy).text, &row,
                        look_text(TYPE_CAPTION, WEIGHT_MEDIUM, THEME_MUTED));
        if (best->pauses > 0)
            look_draw_right(canvas, look_count(best->pauses, "pause").text, &row,
                            look_text(TYPE_CAPTION, WEIGHT_REGULAR, THEME_VIOLET));
    }
    if (collect_is_favourite(select, chart))
        look_draw_right(canvas, LOOK_HEART, &row, look_text(TYPE_SMALL, WEIGHT_BOLD, THEME_ROSE));
    draw_name(select, chart, row);
}

void charts_frame(Select *select, Rect area)
{
    Ui *ui = select->context->ui;
    Browser *browser = &select->browser;
    List *list = &select->chart_list;
    if (select->listed_song != browser_song(browser))
        *list = (List){0};
    select->listed_song = browser_song(browser);
    list->selected = browser->chart;
    ui_list_begin(ui, list, area, browser_chart_count(browser), CHART_ROW_HEIGHT);
    for (size_t i = list->first; i < list->end; i++) {
        Rect row = ui_list_row_rect(list, i);
        int clicks = ui_list_row(ui, list, i);
        bool for_menu = ui_right_click(ui, row);
        if (clicks || for_menu)
            browser_pick_chart(browser, i);
        if (clicks == 2)
            select->asked = SELECT_PLAY;
        if (for_menu)
            menu_open(select, ui_mouse(ui));
        draw_chart(select, match_chart(&browser->matches, browser->song, i), row);
    }
    ui_list_end(ui);
}
