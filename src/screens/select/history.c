// history.c: the panel that lists a chart's plays, and leads to their replays and results.
#include "formats/formats.h"
#include "screens/select/look.h"
#include "screens/select/state.h"
#include "store/replay.h"

#define ROW_HEIGHT 60.0
#define GRAPH_HEIGHT 140.0
#define FIGURES_WIDTH 430.0
#define RULES_WIDTH 400.0

enum { WATCH, RESULTS, RULES, EXPORT, DELETE, MENU, CLOSE, ACTION_COUNT };

// clang-format off
static const UiAction ACTIONS[ACTION_COUNT] = {
    [WATCH]   = {"Watch", .key = {SDLK_RETURN, 0}},
    [RESULTS] = {"Results", .key = {SDLK_TAB, 0}},
    [RULES]   = {"Other rules", .key = {SDLK_r, 0}, .also = {SDLK_RIGHT, 0}},
    [EXPORT]  = {"Export", .key = {SDLK_s, KMOD_CTRL}},
    [DELETE]  = {"Delete", .key = {SDLK_DELETE, 0}},
    [MENU]    = {"Menu", .key = {SDLK_F9, 0}, .also = {SDLK_APPLICATION, 0}},
    [CLOSE]   = {"Close", .key = {SDLK_ESCAPE, 0}, .also = {SDLK_F3, 0}},
};
// clang-format on

static void draw_counts(Canvas *canvas, const Totals *totals, Rect line)
{
    for (Grade grade = 0; grade <= GRADE_MISS; grade++) {
        uint32_t count = totals->counts[grade];
        Colour colour = count ? theme_grade_colour(grade) : THEME_FAINT;
        rect_cut_left(&line, 10 + text_draw_in(canvas, look_format("%u", count).text, line,
                                               look_text(TYPE_CAPTION, WEIGHT_MEDIUM, colour)));
    }
}

static void draw_figures(Canvas *canvas, const Play *play, Rect row)
{
    look_rank(canvas, rect_cut_left(&row, 56), TYPE_HEADING, play);
    rect_cut_left(&row, THEME_GAP);
    Rect upper = rect_cut_top(&row, 26);
    bool counts = play_sets_record(play);
    text_draw_in(canvas, text_grouped(play->score).text, rect_cut_left(&upper, 140),
                 look_text(TYPE_HEADING, WEIGHT_BOLD, counts ? THEME_TEXT : THEME_MUTED));
    text_draw_in(canvas, text_percent(play->accuracy).text, rect_cut_left(&upper, 100),
                 look_text(TYPE_BODY, WEIGHT_MEDIUM, THEME_TEXT));
    text_draw_in(canvas, look_format("%s combo", text_grouped(play->totals.max_combo).text).text,
                 rect_cut_left(&upper, 130), look_text(TYPE_SMALL, WEIGHT_REGULAR, THEME_MUTED));
    Rect lamp = rect_cut_left(&row, 140);
    if (play->lamp != LAMP_NONE)
        text_draw_in(canvas, LAMP_TITLES[play->lamp], lamp,
                     look_text(TYPE_CAPTION, WEIGHT_BOLD, theme_lamp_colour(play->lamp)));
    draw_counts(canvas, &play->totals, row);
}

static void draw_play(Canvas *canvas, const Play *play, bool is_best, Rect row)
{
    row = rect_inset(row, THEME_GAP, 8);
    draw_figures(canvas, play, rect_cut_left(&row, FIGURES_WIDTH));

    Rect upper = rect_cut_top(&row, 26);
    TextStyle style = look_text(TYPE_CAPTION, WEIGHT_BOLD, THEME_ACCENT);
    if (is_best)
        look_draw_right(canvas, "Best", &upper, style);
    style.colour = THEME_WARNING;
    if (!play_sets_record(play))
        look_draw_right(canvas, play->practice ? "Practice" : "Ended early", &upper, style);
    style.colour = THEME_TEXT;
    look_draw_right(canvas, look_mods(&play->setup).text, &upper, style);
    style = look_text(TYPE_CAPTION, WEIGHT_REGULAR, THEME_MUTED);
    look_draw_right(canvas, look_date(play->played_at, true).text, &row, style);
    style.colour = THEME_VIOLET;
    look_draw_right(canvas, look_marks(play).text, &row, style);
}

static ChartRequest request_like(const Listing *chart, const Play *play)
{
    ChartRequest request = chart_request_make(chart->path, (size_t)chart->index);
    request.setup = play->setup;
    request.setup.rules = play->rules;
    return request;
}

static Transition watch(const Listing *chart, const Play *play)
{
    ChartRequest request = request_like(chart, play);
    request.replay_path = g_strdup(play->replay_path);
    request.keeps_rules = true;
    return GO_PUSH(.screen = SCREEN_PREVIEW, .chart = request);
}

// Judges the replay again, for all that the results show and the scores do not keep.
static Transition recall(Ui *ui, const Listing *listing, const Play *play)
{
    Chart *chart = g_new0(Chart, 1);
    Run run;
    Error err;
    if (!formats_read_one(listing->path, (size_t)listing->index, chart, &err) ||
        !replay_load_run(play->replay_path, chart, &run, &err)) {
        ui_toast(ui, TOAST_ERROR, "%s", err.message);
        chart_free(chart);
        g_free(chart);
        return STAY;
    }
    FinishedPlay played = {.chart = chart,
                           .run = g_memdup2(&run, sizeof run),
                           .replay_path = g_strdup(play->replay_path),
                           .recalled = true};
    return GO_PUSH(.screen = SCREEN_RESULTS, .chart = request_like(listing, play),
                   .played = played);
}

static UiAction undo_action(const Select *select)
{
    return action_if(action_as(SELECT[SELECT_UNDO], "Undo"), select->deleted.count > 0);
}

static void open_menu(Select *select, Point at)
{
    const UiAction items[] = {action_as(ACTIONS[WATCH], "Watch the replay"),
                              action_as(ACTIONS[RESULTS], "Show the results"),
                              action_as(ACTIONS[EXPORT], "Export the replay"),
                              {0},
                              action_as(ACTIONS[DELETE], "Delete the score"),
                              undo_action(select)};
    ui_menu_open(select->context->ui, &select->history, at, items, G_N_ELEMENTS(items));
}

// Returns whether a row was double-clicked.
static bool list_plays(Select *select, Rect area)
{
    Ui *ui = select->context->ui;
    List *list = &select->history.list;
    const Plays *plays = &select->history.plays;
    bool opened = false;
    ui_list_keys(ui, list, plays->count);
    ui_list_begin(ui, list, area, plays->count, ROW_HEIGHT);
    for (size_t i = list->first; i < list->end; i++) {
        const Play *play = &plays->items[i];
        Rect row = ui_list_row_rect(list, i);
        opened |= ui_list_row(ui, list, i) == 2;
        if (ui_right_click(ui, row)) {
            list->selected = i;
            open_menu(select, ui_mouse(ui));
        }
        draw_play(ui_canvas(ui), play, play == plays_best_like(plays, &play->setup), row);
    }
    ui_list_end(ui);
    return opened;
}

static Transition choose_play(Select *select, const Listing *chart, Rect area)
{
    Ui *ui = select->context->ui;
    HistoryPanel *panel = &select->history;
    Rect graph = rect_cut_top(&area, panel->plays.count > 1 ? GRAPH_HEIGHT + THEME_GAP : 0);
    bool watches = list_plays(select, area);
    if (graph.h > 0)
        progress_frame(ui, &panel->plays, &panel->list.selected, rect_inset(graph, 0, 8));
    const Play *play = &panel->plays.items[panel->list.selected];
    if (watches || ui_action(ui, ACTIONS[WATCH]))
        return watch(chart, play);
    if (ui_action(ui, ACTIONS[RESULTS]))
        return recall(ui, chart, play);
    if (ui_action(ui, ACTIONS[MENU]))
        open_menu(select, rect_centre(ui_list_row_rect(&panel->list, panel->list.selected)));
    if (ui_action(ui, ACTIONS[EXPORT]))
        records_export(select, chart, play);
    if (ui_action(ui, ACTIONS[DELETE]))
        records_delete(select, play);
    return STAY;
}

void history_open(Select *select, const Listing *chart)
{
    plays_free(&select->history.plays);
    select->panel = PANEL_SCORES;
    select->history = (HistoryPanel){.chart = chart, .rules = records_rules(select, chart)};
}

static void load_plays(Select *select)
{
    HistoryPanel *panel = &select->history;
    Error err;
    plays_free(&panel->plays);
    if (!scores_of_chart(select->context->scores, &panel->chart->hash, panel->rules, &panel->plays,
                         &err))
        ui_toast(select->context->ui, TOAST_ERROR, "%s", err.message);
    panel->loaded = true;
}

// The panel shows its keys in the bar at the foot of the screen, as song select does.
static void key_row(Select *select)
{
    bool any = select->history.plays.count > 0;
    const UiAction row[] = {action_if(ACTIONS[WATCH], any),
                            action_if(ACTIONS[RESULTS], any),
                            ACTIONS[RULES],
                            action_if(ACTIONS[DELETE], any),
                            undo_action(select),
                            action_if(ACTIONS[EXPORT], any),
                            ACTIONS[CLOSE]};
    Rect screen = canvas_bounds(select->context->canvas);
    canvas_rect(select->context->canvas,
                (Rect){0, screen.h - HINT_BAR_HEIGHT, screen.w, HINT_BAR_HEIGHT}, THEME_NIGHT);
    ui_action_row(select->context->ui, &screen, row, G_N_ELEMENTS(row));
}

static void choose_rules(Select *select, Rect row)
{
    Ui *ui = select->context->ui;
    HistoryPanel *panel = &select->history;
    int rules = (int)panel->rules;
    ui_choice(ui, rect_cut_right(&row, RULES_WIDTH), &rules, RULE_SET_TITLES, RULE_SET_COUNT);
    rules = (rules + ui_action(ui, ACTIONS[RULES])) % RULE_SET_COUNT;
    panel->loaded &= rules == (int)panel->rules;
    panel->rules = (RuleSet)rules;
    text_draw_in(ui_canvas(ui), look_count(panel->plays.count, "play").text, row,
                 look_text(TYPE_BODY, WEIGHT_MEDIUM, THEME_MUTED));
}

Transition history_panel(Select *select)
{
    Ui *ui = select->context->ui;
    HistoryPanel *panel = &select->history;
    const Listing *chart = panel->chart;
    if (!panel->loaded)
        load_plays(select);
    size_t count = panel->plays.count;
    g_autofree char *title = g_strconcat(chart->title, " · ", look_chart_name(chart), NULL);
    double height =
        CLAMP((double)count, 1, 5.5) * ROW_HEIGHT + (count > 1 ? GRAPH_HEIGHT + THEME_GAP : 0);
    double room = canvas_bounds(ui_canvas(ui)).h - 2 * (HINT_BAR_HEIGHT + 8);
    Rect area = ui_modal_panel(ui, title, 900, fmin(144 + height, room));
    key_row(select);
    choose_rules(select, rect_cut_top(&area, COMPACT_HEIGHT));
    rect_cut_top(&area, THEME_GAP);
    Transition transition = STAY;
    if (count > 0)
        transition = choose_play(select, chart, area);
    else
        text_draw_in(ui_canvas(ui), "Finish this chart, and the play is kept here with its replay.",
                     area, look_text(TYPE_BODY, WEIGHT_REGULAR, THEME_MUTED));
    if (ui_action(ui, SELECT[SELECT_UNDO]))
        records_undo_delete(select);
    if (ui_action(ui, ACTIONS[CLOSE]))
        select->panel = PANEL_NONE;
    if (!panel->loaded)
        ui_redraw_in(ui, 0);
    ui_modal_end(ui);
    return transition;
}
