// details.c: all about the selected chart.
#include <string.h>

#include "screens/select/look.h"
#include "screens/select/state.h"

#define PADDING 24.0
#define CHIP_HEIGHT 62.0
#define CHIP_WIDTH_LEAST 104.0
#define CHIP_WIDTH_MOST 170.0
#define CHIP_GAP 8.0
#define MORE_WIDTH 30.0
#define FIGURES_HEIGHT 44.0
#define GRAPH_HEIGHT 70.0
#define FOOT_HEIGHT 52.0
#define SECTION_GAP 18.0
#define COVER_FADE_MS 160.0
#define NAME_END_BYTES_LEAST 5
#define GRAPH_TOP_LEAST 6.0 // Notes a second, so that a gentle chart looks it.

static void update_cover(Select *select, const Listing *chart, Rect banner)
{
    Context *context = select->context;
    int side = (int)fmin(banner.w * canvas_scale(context->canvas), PICTURE_BACKGROUND_SIDE);
    Picture *picture;
    if (!loader_picture(select->loader, chart, LOAD_COVER, side, &picture) ||
        picture == select->cover)
        return;
    picture_release(select->cover);
    select->cover = picture ? picture_retain(picture) : NULL;
    select->cover_ms = ui_now_ms(context->ui);
}

// For a song with no picture: its own density, as notes falling down a wall of lanes.
static void draw_plain_cover(Canvas *canvas, const Listing *chart, Rect banner)
{
    const int columns = DENSITY_BINS / 4;
    Colour colour = look_song_colour(chart);
    canvas_rounded(canvas, banner, THEME_RADIUS, colour_mix(THEME_PANEL, colour, 0.22));
    Rect wall = rect_inset(banner, PADDING - 3, 0);
    double width = wall.w / columns;
    for (int i = 0; i < columns; i++) {
        int scatter = g_ascii_xdigit_value(chart->hash.hex[i]);
        double drop = banner.h * lerp(0.1, 0.62, scatter / 15.0);
        Rect trail = rect_inset((Rect){wall.x + width * i, banner.y, width, drop}, 3, 0);
        canvas_gradient_down(canvas, trail, colour_fade(colour, 0), colour_fade(colour, 0.22));
        canvas_rounded(canvas, (Rect){trail.x, trail.y + drop - 2, trail.w, 10}, 3,
                       colour_fade(colour, 0.85));
    }
}

static void draw_banner(Select *select, const Listing *chart, Rect banner)
{
    Ui *ui = select->context->ui;
    Canvas *canvas = select->context->canvas;
    update_cover(select, chart, banner);
    double shown = clamp_unit((ui_now_ms(ui) - select->cover_ms) / COVER_FADE_MS);
    if (select->cover)
        canvas_picture(canvas, select->cover, banner, THEME_RADIUS,
                       colour_mix(THEME_FAINT, THEME_WHITE, shown));
    else
        draw_plain_cover(canvas, chart, banner);
    if (shown < 1)
        ui_redraw_in(ui, UI_ANIMATION_MS);

    // The picture sinks into the panel, so that the title can be read on any of them.
    Rect shade = banner;
    canvas_rect(canvas, rect_cut_bottom(&shade, THEME_RADIUS), THEME_PANEL);
    Colour dusk = colour_fade(THEME_PANEL, 0.7);
    canvas_gradient_down(canvas, rect_cut_bottom(&shade, 66), dusk, THEME_PANEL);
    canvas_gradient_down(canvas, rect_cut_bottom(&shade, 76), colour_fade(dusk, 0), dusk);

    Rect text = rect_inset(banner, PADDING, 0);
    Rect credits = rect_cut_bottom(&text, 26);
    TextStyle title = look_text(TYPE_TITLE, WEIGHT_BLACK, THEME_WHITE);
    if (text_width(canvas, chart->title, title) > text.w)
        title.size = TYPE_HEADING;
    text_draw_in(canvas, chart->title, rect_cut_bottom(&text, 44), title);
    double used = text_draw_in(canvas, chart->artist, credits,
                               look_text(TYPE_BODY, WEIGHT_MEDIUM, THEME_TEXT));
    rect_cut_left(&credits, used > 0 ? used + THEME_GAP : 0);
    g_autofree char *name = g_strconcat(*chart->difficulty ? chart->difficulty : "Chart",
                                        *chart->author ? " by " : "", chart->author, NULL);
    if (credits.w > 100)
        text_draw_in(canvas, name, credits, look_text(TYPE_SMALL, WEIGHT_REGULAR, THEME_MUTED));
}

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
    draw_name_end(canvas, *chart->difficulty ? chart->difficulty : "Unnamed", inside,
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

static Action chips(Select *select, Rect row)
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

static void draw_figures(Ui *ui, const Listing *chart, double rate, Rect row)
{
    const struct {
        const char *name;
        ShortText value;
    } figures[] = {
        {"Length", text_clock(chart->length_ms / rate)},
        {"BPM", chart->bpm > 0 ? look_format("%.4g", round(chart->bpm * rate)) : look_format("—")},
        {"Keys", look_format("%d", chart->lanes)},
        {"Notes", text_grouped((size_t)chart->notes)},
        {"Holds", look_format("%d%%", listing_hold_percent(chart))},
        {"Peak", look_format("%.0f/s", chart->peak_density * rate)},
    };
    const size_t count = G_N_ELEMENTS(figures);
    double width = row.w / (double)count;
    for (size_t i = 0; i < count; i++) {
        Rect cell = rect_cut_left(&row, width);
        ui_caption(ui, rect_cut_top(&cell, 16), figures[i].name);
        text_draw_in(ui_canvas(ui), figures[i].value.text, cell,
                     look_text(TYPE_HEADING, WEIGHT_MEDIUM, THEME_TEXT));
    }
}

// Each bar has the colour that a whole chart as dense would have.
static void draw_density(Canvas *canvas, const Listing *chart, double rate, Rect graph)
{
    double step = graph.w / DENSITY_BINS;
    for (int i = 0; i < DENSITY_BINS; i++) {
        double density = chart->density[i] / 255.0 * chart->peak_density;
        double height = fmax(2, graph.h * density / fmax(chart->peak_density, GRAPH_TOP_LEAST));
        Colour colour = density > 0 ? look_level_colour(density * rate) : THEME_BORDER;
        canvas_gradient_down(
            canvas, (Rect){graph.x + step * i, graph.y + graph.h - height, step - 2, height},
            colour, colour_fade(colour, 0.25));
    }
}

static Action best_score(Select *select, const Listing *chart, Rect box)
{
    Ui *ui = select->context->ui;
    Canvas *canvas = select->context->canvas;
    const Plays *plays = songs_plays(select, chart);
    const Play *best = plays_best(plays, select->setup.rate);
    if (ui_hovered(ui, box))
        canvas_rounded(canvas, rect_inset(box, -8, 0), 8, THEME_RAISED);
    Action action = ui_clicks(ui, box) ? ACTION_SCORES : ACTION_NONE;
    if (best) {
        look_rank(canvas, rect_cut_left(&box, 48), TYPE_TITLE, best);
        rect_cut_left(&box, 8);
    }
    box = rect_inset(box, 0, 4);
    ui_caption(ui, rect_cut_top(&box, 16),
               select->setup.rate == 1 ? "Best"
                                       : look_format("Best at %.2f×", select->setup.rate).text);
    if (!best) {
        text_draw_in(canvas, plays->count ? "No record yet" : "Not played yet", box,
                     look_text(TYPE_BODY, WEIGHT_REGULAR, THEME_MUTED));
        return action;
    }
    rect_cut_left(&box, THEME_GAP + text_draw_in(canvas, text_grouped(best->score).text, box,
                                                 look_text(TYPE_HEADING, WEIGHT_BOLD, THEME_TEXT)));
    ShortText accuracy = text_percent(best->accuracy);
    TextStyle style = look_text(TYPE_SMALL, WEIGHT_REGULAR, THEME_MUTED);
    if (text_width(canvas, accuracy.text, style) <= box.w)
        text_draw_in(canvas, accuracy.text, box, style);
    return action;
}

static Action foot(Select *select, const Listing *chart, Rect row)
{
    Ui *ui = select->context->ui;
    Rect buttons = rect_inset(rect_cut_right(&row, fmin(290, row.w * 0.48)), 0, 3);
    rect_cut_right(&row, THEME_GAP + 8);
    Action action = best_score(select, chart, row);
    if (ui_button(ui, rect_cut_right(&buttons, buttons.w * 0.54), "Play", BUTTON_PRIMARY))
        action = ACTION_PLAY;
    rect_cut_right(&buttons, 8);
    return ui_button(ui, buttons, "Preview", BUTTON_PLAIN) ? ACTION_PREVIEW : action;
}

// A label over the banner, taken off the right of the row. Returns whether it was clicked.
static bool tag(Ui *ui, Rect *row, const char *text, Colour colour)
{
    Canvas *canvas = ui_canvas(ui);
    TextStyle style = look_aligned(look_text(TYPE_CAPTION, WEIGHT_BOLD, colour), ALIGN_CENTRE);
    Rect pill = rect_cut_right(row, fmin(row->w, text_width(canvas, text, style) + 2 * THEME_GAP));
    rect_cut_right(row, 8);
    canvas_rounded(canvas, pill, pill.h / 2, colour_fade(THEME_NIGHT, 0.85));
    text_draw_in(canvas, text, pill, style);
    return ui_clicks(ui, pill);
}

static Action tags(Select *select, Rect row)
{
    Ui *ui = select->context->ui;
    ShortText mods = look_mods(&select->setup);
    bool clicked = *mods.text && tag(ui, &row, mods.text, THEME_ACCENT);
    if (!run_setup_sets_records(&select->setup))
        clicked |= tag(ui, &row, "Practice: sets no record", THEME_WARNING);
    const char *problem = select->music_problem.message;
    if (*problem && tag(ui, &row, "No music", THEME_MUTED))
        ui_toast(ui, TOAST_INFO, "%s", problem);
    return clicked ? ACTION_PRACTICE : ACTION_NONE;
}

static void draw_message(Canvas *canvas, Rect area, Colour colour, const char *heading,
                         const char *text, const char *footnote)
{
    Rect box = rect_around(rect_centre(area), fmin(area.w - 4 * PADDING, 520), area.h / 2);
    text_draw_in(canvas, heading, rect_cut_top(&box, 48),
                 look_text(TYPE_HEADING, WEIGHT_BOLD, colour));
    double used =
        text_draw_wrapped(canvas, text, box, look_text(TYPE_BODY, WEIGHT_REGULAR, THEME_TEXT));
    rect_cut_top(&box, used + SECTION_GAP);
    box.h += area.h / 4 - PADDING;
    text_draw_wrapped(canvas, footnote, box, look_text(TYPE_SMALL, WEIGHT_REGULAR, THEME_MUTED));
}

static void draw_no_chart(Select *select, const Listing *problem, Rect area)
{
    Canvas *canvas = select->context->canvas;
    if (problem) {
        g_autofree char *path = g_filename_display_name(problem->path);
        g_autofree char *note = g_strconcat(path, "\n\nF5 looks again.", NULL);
        draw_message(canvas, area, THEME_WARNING, "This could not be read", problem->problem, note);
    } else if (select->query.filter == SHOW_PROBLEMS && !*select->search.text) {
        draw_message(canvas, area, THEME_GOOD, "Every file could be read", "Esc shows all songs.",
                     "");
    } else if (library_catalog(select->library)->songs.count > 0) {
        draw_message(canvas, area, THEME_TEXT, "Nothing matches",
                     "Esc clears the search and the filters.",
                     "Words are looked for in titles, artists, charters and chart names. "
                     "You can also ask for figures:\n\n"
                     "keys=7    level>12    bpm<180    length<2:30    holds>40");
    } else if (!select->progress.scanning) {
        draw_message(canvas, area, THEME_TEXT, "No songs yet",
                     "Drop a song folder or archive on this window, or add one in the settings.",
                     "Charts from osu!mania, Quaver, StepMania and Malody play as they are.");
    }
}

Action details_frame(Select *select, Rect area)
{
    Canvas *canvas = select->context->canvas;
    const Listing *chart = browser_selected(&select->browser);
    if (!chart || *chart->problem) {
        ui_panel(select->context->ui, area);
        draw_no_chart(select, chart, area);
        return ACTION_NONE;
    }
    canvas_rounded(canvas, area, THEME_RADIUS, THEME_PANEL);
    Rect body = area;
    Rect banner = rect_cut_top(&body, area.h - CHIP_HEIGHT - FIGURES_HEIGHT - GRAPH_HEIGHT -
                                          FOOT_HEIGHT - 5 * SECTION_GAP + 6);
    draw_banner(select, chart, banner);
    canvas_outline(canvas, area, THEME_RADIUS, 1, colour_fade(THEME_BORDER, 0.55));
    banner = rect_inset(banner, THEME_GAP, THEME_GAP);
    Action from_tags = tags(select, rect_cut_top(&banner, 28));

    body = rect_inset(body, PADDING, SECTION_GAP);
    Action from_chips = chips(select, rect_cut_top(&body, CHIP_HEIGHT));
    rect_cut_top(&body, SECTION_GAP);
    draw_figures(select->context->ui, chart, select->setup.rate,
                 rect_cut_top(&body, FIGURES_HEIGHT));
    rect_cut_top(&body, THEME_GAP);
    draw_density(canvas, chart, select->setup.rate, rect_cut_top(&body, GRAPH_HEIGHT));
    Action from_foot = foot(select, chart, rect_cut_bottom(&body, FOOT_HEIGHT));
    return from_tags ? from_tags : from_chips ? from_chips : from_foot;
}
