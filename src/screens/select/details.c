// details.c: the panel about the selected chart, or about why there is none.
#include <string.h>

#include "screens/select/look.h"
#include "screens/select/state.h"

#define BANNER_HEIGHT_LEAST 124.0
#define FIGURES_HEIGHT 44.0
#define GRAPH_HEIGHT 40.0
#define FOOT_HEIGHT 56.0
#define BEST_WIDTH 190.0
#define SKETCH_WIDTH_LEAST 70.0
#define PLACE_HEIGHT 30.0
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
        {"Keys",
         chart->scratch ? key_mode_name(listing_key_mode(chart)) : look_format("%d", chart->lanes)},
        {"Notes", text_grouped((size_t)chart->notes)},
        {"Holds", look_format("%d%%", listing_hold_percent(chart))},
        {"Peak", look_format("%.0f/s", chart->peak_density * rate)},
    };
    const size_t count = G_N_ELEMENTS(figures);
    double width = row.w / (double)count;
    double size = fmin(TYPE_HEADING, floor(width / 3.8)); // Room for "10,000".
    for (size_t i = 0; i < count; i++) {
        Rect cell = rect_cut_left(&row, width);
        ui_caption(ui, rect_cut_top(&cell, 16), figures[i].name);
        text_draw_in(ui_canvas(ui), figures[i].value.text, cell,
                     look_text(size, WEIGHT_MEDIUM, THEME_TEXT));
    }
}

// The fullest bars have the colour of the chart's stars.
static void draw_density(Canvas *canvas, const Listing *chart, double rate, Rect graph)
{
    double step = graph.w / DENSITY_BINS;
    for (int i = 0; i < DENSITY_BINS; i++) {
        double density = chart->density[i] / 255.0 * chart->peak_density;
        double height = fmax(2, graph.h * density / fmax(chart->peak_density, GRAPH_TOP_LEAST));
        Colour colour =
            density > 0 ? look_stars_colour(listing_stars(chart, rate) * chart->density[i] / 255)
                        : THEME_BORDER;
        canvas_gradient_down(
            canvas, (Rect){graph.x + step * i, graph.y + graph.h - height, step - 2, height},
            colour, colour_fade(colour, 0.25));
    }
}

// "Best at 1.10× · osu!".
static ShortText best_caption(const Select *select, const Listing *chart)
{
    RuleSet rules = records_rules(select, chart);
    ShortText best = select->setup.rate == 1 ? look_format("Best")
                                             : look_format("Best at %.2f×", select->setup.rate);
    return rules == RULES_NOTEFALL ? best
                                   : look_format("%s · %s", best.text, RULE_SET_TITLES[rules]);
}

static void best_score(Select *select, const Listing *chart, Rect box)
{
    Ui *ui = select->context->ui;
    Canvas *canvas = select->context->canvas;
    const Play *best = records_best(select, chart);
    if (ui_hovered(ui, box))
        canvas_rounded(canvas, rect_inset(box, -8, 0), 8, THEME_RAISED);
    if (ui_clicks(ui, box))
        select->asked = SELECT_SCORES;
    if (best) {
        look_rank(canvas, rect_cut_left(&box, 52), TYPE_TITLE, best);
        rect_cut_left(&box, 8);
    }
    const Plays *plays = records_plays(select, chart);
    if (best && box.w > BEST_WIDTH + SKETCH_WIDTH_LEAST)
        progress_sketch(canvas, plays, best,
                        rect_inset(rect_cut_right(&box, box.w - BEST_WIDTH), 4, 10));
    Rect caption = rect_cut_top(&box, 14);
    ui_caption(ui, caption, best_caption(select, chart).text);
    if (!best) {
        text_draw_in(canvas, plays->count ? "No record yet" : "Not played yet", box,
                     look_text(TYPE_BODY, WEIGHT_REGULAR, THEME_MUTED));
        return;
    }
    Rect figures = rect_cut_top(&box, 26);
    rect_cut_left(&figures,
                  THEME_GAP + text_draw_in(canvas, text_percent(best->accuracy).text, figures,
                                           look_text(TYPE_HEADING, WEIGHT_BOLD, THEME_TEXT)));
    text_draw_in(canvas, text_grouped(best->score).text, figures,
                 look_text(TYPE_SMALL, WEIGHT_REGULAR, THEME_MUTED));
    if (best->lamp != LAMP_NONE)
        rect_cut_left(&box, 8 + text_draw_in(canvas, LAMP_TITLES[best->lamp], box,
                                             look_text(TYPE_CAPTION, WEIGHT_BOLD,
                                                       theme_lamp_colour(best->lamp))));
    text_draw_in(canvas, look_marks(best).text, box,
                 look_text(TYPE_CAPTION, WEIGHT_REGULAR, THEME_VIOLET));
}

static void foot(Select *select, const Listing *chart, Rect row)
{
    Ui *ui = select->context->ui;
    Rect buttons = rect_inset(rect_cut_right(&row, fmin(250, row.w * 0.42)), 0, 5);
    rect_cut_right(&row, THEME_GAP + 8);
    best_score(select, chart, row);
    if (ui_button(ui, rect_cut_right(&buttons, buttons.w * 0.52), "Play", BUTTON_PRIMARY))
        select->asked = SELECT_PLAY;
    rect_cut_right(&buttons, 8);
    if (ui_button(ui, buttons, "Preview", BUTTON_PLAIN))
        select->asked = SELECT_PREVIEW;
}

// The game that the chart is from, and where its file is: as many of the last folders as fit.
static void place(Select *select, const Listing *chart, Rect line)
{
    Ui *ui = select->context->ui;
    Canvas *canvas = select->context->canvas;
    rect_cut_left(&line,
                  THEME_GAP + text_draw_in(canvas, GAME_TITLES[chart->game], line,
                                           look_text(TYPE_CAPTION, WEIGHT_BOLD, THEME_MUTED)));
    TextStyle style =
        look_text(TYPE_CAPTION, WEIGHT_REGULAR, ui_hovered(ui, line) ? THEME_ACCENT : THEME_FAINT);
    g_autofree char *path = look_path(chart->path);
    const char *end = path;
    for (const char *slash;
         text_width(canvas, end, style) > line.w - style.size && (slash = strchr(end + 1, '/'));)
        end = slash;
    g_autofree char *text = g_strconcat(end == path ? "" : "…", end, NULL);
    text_draw_in(canvas, text, line, style);
    ui_tip(ui, line, path);
    if (ui_clicks(ui, line))
        select->asked = SELECT_OPEN_FOLDER;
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
        g_autofree char *path = look_path(problem->path);
        g_autofree char *text = g_strconcat(problem->title, ": ", problem->problem, NULL);
        g_autofree char *note = g_strconcat(path, "\n\nF5 looks again.", NULL);
        draw_message(canvas, area, THEME_WARNING, "This could not be read", text, note);
    } else if (select->query.filter == SHOW_PROBLEMS && !*select->search.text) {
        draw_message(canvas, area, THEME_GOOD, "Every file could be read", "Esc shows all songs.",
                     "");
    } else if (select->query.filter == SHOW_COLLECTION && !*select->search.text &&
               select->query.key_mode == 0) {
        draw_message(canvas, area, THEME_TEXT, "Nothing here yet", "Esc shows all songs.",
                     "Ctrl+F makes a chart a favourite, and Ctrl+L puts it in a collection.");
    } else if (library_catalog(select->library)->songs.count > 0) {
        draw_message(canvas, area, THEME_TEXT, "Nothing matches",
                     *select->search.text ? "Esc clears the search." : "Esc clears the filters.",
                     "Words are looked for in titles, artists, charters, chart names, packs, "
                     "sources and tags. You can also ask for figures:\n\n"
                     "stars>4.5    keys=7    bpm<180    length<2:30    holds>40    game=osu");
    } else if (!select->progress.scanning) {
        draw_message(canvas, area, THEME_TEXT, "No songs yet",
                     "Drop a song folder or archive on this window, or add one in the settings.",
                     "Charts from osu!mania, Quaver, StepMania, BMS and Malody play as they are.");
    }
}

void details_frame(Select *select, Rect area)
{
    Ui *ui = select->context->ui;
    Canvas *canvas = select->context->canvas;
    const Listing *chart = selected_chart(select);
    if (!chart) {
        ui_panel(ui, area);
        draw_no_chart(select, browser_selected(&select->browser), area);
        return;
    }
    canvas_rounded(canvas, area, THEME_RADIUS, THEME_PANEL);
    Rect body = rect_inset(area, DETAILS_PADDING, 0);
    rect_cut_bottom(&body, 4);
    place(select, chart, rect_cut_bottom(&body, PLACE_HEIGHT));
    foot(select, chart, rect_cut_bottom(&body, FOOT_HEIGHT));
    rect_cut_bottom(&body, THEME_GAP);
    draw_density(canvas, chart, select->setup.rate, rect_cut_bottom(&body, GRAPH_HEIGHT));
    rect_cut_bottom(&body, 4);
    draw_figures(ui, chart, select->setup.rate, rect_cut_bottom(&body, FIGURES_HEIGHT));
    rect_cut_bottom(&body, THEME_GAP);

    // The cover has what the list leaves. Half a row shows that there are more.
    double rows = fmin((double)browser_chart_count(&select->browser),
                       floor((body.h - BANNER_HEIGHT_LEAST) / CHART_ROW_HEIGHT - 0.5) + 0.5);
    Rect list = rect_inset(rect_cut_bottom(&body, rows * CHART_ROW_HEIGHT), -THEME_GAP, 0);
    banner_frame(select, chart, (Rect){area.x, area.y, area.w, body.h - 8});
    canvas_outline(canvas, area, THEME_RADIUS, 1, colour_fade(THEME_BORDER, 0.55));
    charts_frame(select, list);
}
