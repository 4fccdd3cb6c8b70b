// history.c: the panel that lists a chart's plays, and leads to their replays and results.
#include "formats/formats.h"
#include "screens/select/look.h"
#include "screens/select/state.h"
#include "store/replay.h"

#define ROW_HEIGHT 60.0
#define FIGURES_WIDTH 426.0

static ShortText when(const Play *play)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(play->played_at);
    g_autofree char *text = time ? g_date_time_format(time, "%Y-%m-%d  %H:%M") : NULL;
    return look_format("%s", text ? text : "");
}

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
    look_rank(canvas, rect_cut_left(&row, 44), TYPE_HEADING, play);
    rect_cut_left(&row, THEME_GAP);
    Rect upper = rect_cut_top(&row, 26);
    bool counts = run_setup_sets_records(&play->setup);
    text_draw_in(canvas, text_grouped(play->score).text, rect_cut_left(&upper, 140),
                 look_text(TYPE_HEADING, WEIGHT_BOLD, counts ? THEME_TEXT : THEME_MUTED));
    text_draw_in(canvas, text_percent(play->accuracy).text, rect_cut_left(&upper, 100),
                 look_text(TYPE_BODY, WEIGHT_MEDIUM, THEME_TEXT));
    text_draw_in(canvas, look_format("%s combo", text_grouped(play->totals.max_combo).text).text,
                 rect_cut_left(&upper, 130), look_text(TYPE_SMALL, WEIGHT_REGULAR, THEME_MUTED));
    draw_counts(canvas, &play->totals, row);
}

static void draw_play(Canvas *canvas, const Play *play, const Play *part, bool is_best, Rect row)
{
    row = rect_inset(row, THEME_GAP, 8);
    Rect figures = rect_cut_left(&row, FIGURES_WIDTH);
    if (part)
        draw_figures(canvas, part, figures);
    else
        text_draw_in(canvas, "Its replay cannot be read", figures,
                     look_text(TYPE_SMALL, WEIGHT_REGULAR, THEME_MUTED));

    Rect upper = rect_cut_top(&row, 26);
    bool counts = run_setup_sets_records(&play->setup);
    ShortText mods = look_mods(&play->setup);
    const char *standing = is_best ? "Best" : counts ? "" : "Practice";
    g_autofree char *label =
        g_strconcat(standing, *standing && *mods.text ? " · " : "", mods.text, NULL);
    TextStyle style = look_text(TYPE_CAPTION, WEIGHT_BOLD, counts ? THEME_ACCENT : THEME_WARNING);
    text_draw_in(canvas, label, upper, look_aligned(style, ALIGN_RIGHT));
    style = look_text(TYPE_CAPTION, WEIGHT_REGULAR, THEME_MUTED);
    text_draw_in(canvas, when(play).text, row, look_aligned(style, ALIGN_RIGHT));
}

static ChartRequest request_like(const Listing *chart, const Play *play)
{
    ChartRequest request = chart_request_make(chart->path, (size_t)chart->index);
    request.setup = play->setup;
    return request;
}

static Transition watch(const Listing *chart, const Play *play)
{
    ChartRequest request = request_like(chart, play);
    request.replay_path = g_strdup(play->replay_path);
    return GO_PUSH(.screen = SCREEN_PREVIEW, .chart = request);
}

// Judges the replay again, for all that the results show and the scores do not keep.
static Transition recall(Ui *ui, const Listing *listing, const Plays *plays, const Play *play)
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
    const Play *best = plays_best_before(plays, play);
    FinishedPlay played = {.chart = chart,
                           .run = g_memdup2(&run, sizeof run),
                           .replay_path = g_strdup(play->replay_path),
                           .recalled = true,
                           .has_best = best != NULL,
                           .best_score = best ? best->score : 0,
                           .best_accuracy = best ? best->accuracy : 0};
    return GO_PUSH(.screen = SCREEN_RESULTS, .chart = request_like(listing, play),
                   .played = played);
}

// Returns whether a row was double-clicked.
static bool list_plays(Select *select, const Listing *chart, const Plays *plays, Rect area)
{
    Ui *ui = select->context->ui;
    List *list = &select->score_list;
    bool opened = false;
    ui_list_keys(ui, list, plays->count);
    ui_list_begin(ui, list, area, plays->count, ROW_HEIGHT);
    for (size_t i = list->first; i < list->end; i++) {
        const Play *play = &plays->items[i];
        opened |= ui_list_row(ui, list, i) == 2;
        draw_play(ui_canvas(ui), play, songs_players_part(select, chart, play),
                  play == plays_best(plays, play->setup.rate), ui_list_row_rect(list, i));
    }
    ui_list_end(ui);
    return opened;
}

static Transition choose_play(Select *select, const Listing *chart, Rect area, Rect buttons)
{
    Ui *ui = select->context->ui;
    const Plays *plays = songs_plays(select, chart);
    bool watches = list_plays(select, chart, plays, area);
    const Play *play = &plays->items[select->score_list.selected];
    watches |= ui_button(ui, rect_cut_right(&buttons, 200), "Watch replay (Enter)", BUTTON_PRIMARY);
    rect_cut_right(&buttons, THEME_GAP);
    if (ui_button(ui, rect_cut_right(&buttons, 160), "Results (Tab)", BUTTON_PLAIN) ||
        ui_key(ui, SDLK_TAB))
        return recall(ui, chart, plays, play);
    return watches || ui_key(ui, SDLK_RETURN) ? watch(chart, play) : STAY;
}

Transition history_panel(Select *select, const Listing *chart)
{
    Ui *ui = select->context->ui;
    size_t count = songs_plays(select, chart)->count;
    g_autofree char *title = g_strconcat(chart->title, " · ", look_chart_name(chart), NULL);
    Rect area = ui_modal_panel(ui, title, 800, 160 + CLAMP((double)count, 1, 7.5) * ROW_HEIGHT);
    Rect buttons = rect_cut_bottom(&area, CONTROL_HEIGHT);
    rect_cut_bottom(&area, 18);
    if (ui_button(ui, rect_cut_left(&buttons, 140), "Close (Esc)", BUTTON_PLAIN) ||
        ui_key(ui, SDLK_ESCAPE) || ui_key(ui, SDLK_F3))
        select->panel = PANEL_NONE;
    Transition transition = STAY;
    if (count > 0)
        transition = choose_play(select, chart, area, buttons);
    else
        text_draw_in(ui_canvas(ui), "Finish this chart, and the play is kept here with its replay.",
                     area, look_text(TYPE_BODY, WEIGHT_REGULAR, THEME_MUTED));
    ui_modal_end(ui);
    return transition;
}
