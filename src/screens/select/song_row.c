// song_row.c: one song, or one problem, as the list shows it.
#include "screens/select/look.h"
#include "screens/select/state.h"

#define THUMBNAIL_WIDTH 78.0
#define PIPS_MAX 8
#define PIP_STEP 9.0

static void draw_thumbnail(Select *select, const Listing *chart, Rect box)
{
    Canvas *canvas = select->context->canvas;
    Picture *picture;
    // Twice the width, so that a wide banner is still sharp when cropped.
    int side = (int)(2 * box.w * canvas_scale(canvas));
    bool loaded = loader_picture(select->loader, chart, LOAD_THUMBNAIL, side, &picture);
    if (picture) {
        canvas_picture(canvas, picture, box, 6, THEME_WHITE);
        return;
    }
    Colour colour = *chart->problem ? THEME_WARNING : look_song_colour(chart);
    canvas_rounded(canvas, box, 6, colour_mix(THEME_PANEL, colour, loaded ? 0.2 : 0.05));
    char initial[8] = "!";
    if (!*chart->problem)
        initial[g_unichar_to_utf8(g_unichar_toupper(g_utf8_get_char(chart->title)), initial)] = 0;
    if (loaded)
        text_draw_in(canvas, initial, box,
                     look_aligned(look_text(TYPE_HEADING, WEIGHT_BLACK, colour), ALIGN_CENTRE));
}

// A bar for each chart, as tall as it is hard and standing on its lamp; of too many, an even
// sample.
static void draw_pips(Select *select, size_t song, Rect *line)
{
    const Matches *matches = &select->browser.matches;
    size_t count = matches->songs.items[song].count, shown = MIN(count, PIPS_MAX);
    for (size_t pip = shown; pip-- > 0;) {
        const Listing *chart = match_chart(matches, song, pip * (count - 1) / MAX(shown - 1, 1));
        double stars = listing_stars(chart, select->setup.rate);
        double height = lerp(5, 17, clamp_unit(stars / 6));
        Rect place = rect_cut_right(line, PIP_STEP);
        canvas_rounded(select->context->canvas,
                       (Rect){place.x + 3, rect_centre(place).y + 5 - height, 6, height}, 2,
                       look_stars_colour(stars));
        Lamp lamp = records_lamp(select, chart);
        if (lamp != LAMP_NONE)
            canvas_rect(select->context->canvas,
                        (Rect){place.x + 3, rect_centre(place).y + 7, 6, 3},
                        theme_lamp_colour(lamp));
    }
    rect_cut_right(line, 6);
}

// "4K · 7K"; or "30 charts", where the pips and two key modes cannot tell it all.
static ShortText charts_label(const Matches *matches, size_t song)
{
    size_t count = matches->songs.items[song].count;
    int first = listing_key_mode(match_chart(matches, song, 0)), last = first, kinds = 1;
    for (size_t i = 1; i < count; i++) {
        int key_mode = listing_key_mode(match_chart(matches, song, i));
        kinds += key_mode != last;
        last = key_mode;
    }
    if (count > PIPS_MAX || kinds > 2)
        return look_count(count, "chart");
    return kinds == 1 ? key_mode_name(first)
                      : look_format("%s · %s", key_mode_name(first).text, key_mode_name(last).text);
}

static bool has_favourite(const Select *select, size_t song)
{
    const Matches *matches = &select->browser.matches;
    for (size_t i = 0; i < matches->songs.items[song].count; i++)
        if (collect_is_favourite(select, match_chart(matches, song, i)))
            return true;
    return false;
}

// At the right of the two lines: what the list is sorted by, if a row does not say it anyway.
static void draw_figures(Select *select, size_t song, Rect *upper, Rect *lower)
{
    Canvas *canvas = select->context->canvas;
    const Listing *chart = match_chart(&select->browser.matches, song, 0);
    double rate = select->setup.rate, stars = listing_stars(chart, rate);
    if (select->query.sort == SORT_DIFFICULTY)
        look_draw_right(canvas, look_stars(stars).text, upper,
                        look_text(TYPE_SMALL, WEIGHT_BOLD, look_stars_colour(stars)));
    else
        draw_pips(select, song, upper);
    if (has_favourite(select, song))
        look_draw_right(canvas, LOOK_HEART, upper, look_text(TYPE_SMALL, WEIGHT_BOLD, THEME_ROSE));

    ShortText label = charts_label(&select->browser.matches, song);
    if (select->query.sort == SORT_LENGTH)
        label = look_format("%s · %s", text_clock(chart->length_ms / rate).text, label.text);
    if (select->query.sort == SORT_BPM && chart->bpm > 0)
        label = look_format("%.4g BPM · %s", round(chart->bpm * rate), label.text);
    look_draw_right(canvas, label.text, lower, look_text(TYPE_CAPTION, WEIGHT_MEDIUM, THEME_MUTED));
}

void song_row_draw(Select *select, size_t song, Rect row)
{
    Canvas *canvas = select->context->canvas;
    const Match *match = &select->browser.matches.songs.items[song];
    const Song *whole = match->song;
    const Listing *chart = match_chart(&select->browser.matches, song, 0);
    const Listing *head = !whole                         ? chart
                          : match->count == whole->count ? whole->head
                                                         : look_titled(whole, chart);
    row = rect_inset(row, 8, 8);
    draw_thumbnail(select, head, rect_cut_left(&row, THUMBNAIL_WIDTH));
    rect_cut_left(&row, 14);
    rect_cut_right(&row, 6);
    Rect upper = rect_cut_top(&row, row.h / 2);
    if (whole)
        draw_figures(select, song, &upper, &row);
    text_draw_in(canvas, head->title, upper,
                 look_text(TYPE_BODY, WEIGHT_BOLD, whole ? THEME_TEXT : THEME_MUTED));
    const char *second = !whole                                  ? chart->problem
                         : select->query.sort == SORT_DIFFICULTY ? look_chart_name(chart)
                                                                 : look_artist(head);
    text_draw_in(canvas, second, row,
                 look_text(TYPE_SMALL, WEIGHT_REGULAR, whole ? THEME_MUTED : THEME_WARNING));
}
