// details.c: the panel about the selected chart, or about why there is none.
#include "screens/select/look.h"
#include "screens/select/state.h"

#define CHIP_HEIGHT 62.0
#define FIGURES_HEIGHT 44.0
#define GRAPH_HEIGHT 70.0
#define FOOT_HEIGHT 52.0
#define SECTION_GAP 18.0
#define GRAPH_TOP_LEAST 6.0 // Notes a second, so that a gentle chart looks it.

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

static void draw_message(Canvas *canvas, Rect area, Colour colour, const char *heading,
                         const char *text, const char *footnote)
{
    Rect box = rect_around(rect_centre(area), fmin(area.w - 4 * DETAILS_PADDING, 520), area.h / 2);
    text_draw_in(canvas, heading, rect_cut_top(&box, 48),
                 look_text(TYPE_HEADING, WEIGHT_BOLD, colour));
    double used =
        text_draw_wrapped(canvas, text, box, look_text(TYPE_BODY, WEIGHT_REGULAR, THEME_TEXT));
    rect_cut_top(&box, used + SECTION_GAP);
    box.h += area.h / 4 - DETAILS_PADDING;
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
    Action from_banner = banner_frame(select, chart, banner);
    canvas_outline(canvas, area, THEME_RADIUS, 1, colour_fade(THEME_BORDER, 0.55));

    body = rect_inset(body, DETAILS_PADDING, SECTION_GAP);
    Action from_chips = chips_frame(select, rect_cut_top(&body, CHIP_HEIGHT));
    rect_cut_top(&body, SECTION_GAP);
    draw_figures(select->context->ui, chart, select->setup.rate,
                 rect_cut_top(&body, FIGURES_HEIGHT));
    rect_cut_top(&body, THEME_GAP);
    draw_density(canvas, chart, select->setup.rate, rect_cut_top(&body, GRAPH_HEIGHT));
    Action from_foot = foot(select, chart, rect_cut_bottom(&body, FOOT_HEIGHT));
    return from_banner ? from_banner : from_chips ? from_chips : from_foot;
}
