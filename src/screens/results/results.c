// results.c: the screen after a play, and where one can go from it.
#include "screens/results/report.h"
#include "screens/shared/song_media.h"

#define OPENING_MS 700.0
// The median of fewer says more about luck than about the chart.
#define PRESSES_FOR_OFFSET 10

typedef enum {
    ACTION_CONTINUE,
    ACTION_RETRY,
    ACTION_WATCH,
    ACTION_PRACTISE,
    ACTION_OFFSET,
    ACTION_COUNT
} Action;

static const Hint HINTS[ACTION_COUNT + 1] = {
    [ACTION_CONTINUE] = {"Esc", "Continue", SDLK_ESCAPE, 0},
    [ACTION_RETRY] = {"R", "Retry", SDLK_r, 0},
    [ACTION_WATCH] = {"W", "Watch replay", SDLK_w, 0},
    [ACTION_PRACTISE] = {"P", "Practise worst part", SDLK_p, 0},
    [ACTION_OFFSET] = {"O", "Chart offset", SDLK_o, 0},
    {.keys = "← → Enter", .action = "Choose"},
};

typedef struct {
    Context *context;
    Request request;
    Report report;
    SongMedia media;
    Form form;
    double shown_ms;         // NAN until the background has loaded.
    double played_offset_ms; // The chart's own offset during the play.
    bool offset_applied;
} ResultsScreen;

static void *open_results(Context *context, Request *request, G_GNUC_UNUSED Error *err)
{
    ResultsScreen *screen = g_new(ResultsScreen, 1);
    *screen = (ResultsScreen){
        .context = context, .request = request_take(request), .form.across = true, .shown_ms = NAN};
    const FinishedPlay *played = &screen->request.played;
    screen->report =
        (Report){played, play_of_players_part(played->run), statistics_of_run(played->run)};
    screen->played_offset_ms = scores_chart_offset_ms(context->scores, &screen->report.play.hash);
    song_media_load_background(&screen->media, played->chart);
    if (played->store_error)
        ui_toast(context->ui, TOAST_ERROR, "%s", played->store_error);
    return screen;
}

static void close_results(void *self)
{
    ResultsScreen *screen = self;
    song_media_free(&screen->media);
    play_free(&screen->report.play);
    request_free(&screen->request);
    g_free(screen);
}

// The offsets that an earlier play was made with are not known.
static const char *why_no_offset(const ResultsScreen *screen)
{
    if (screen->request.played.recalled)
        return "An offset is suggested only straight after a play.";
    return screen->report.statistics.presses < PRESSES_FOR_OFFSET
               ? "It takes " G_STRINGIFY(PRESSES_FOR_OFFSET) " hits to suggest an offset."
               : NULL;
}

static double suggested_offset_ms(const ResultsScreen *screen)
{
    double offset_ms =
        (double)lround(screen->played_offset_ms + screen->report.statistics.median_ms);
    return CLAMP(offset_ms, -OFFSET_MAX_MS, OFFSET_MAX_MS);
}

static void toggle_offset(ResultsScreen *screen)
{
    Ui *ui = screen->context->ui;
    double offset_ms =
        screen->offset_applied ? screen->played_offset_ms : suggested_offset_ms(screen);
    Error err;
    if (why_no_offset(screen)) {
        ui_toast(ui, TOAST_INFO, "%s", why_no_offset(screen));
    } else if (!scores_set_chart_offset(screen->context->scores, &screen->report.play.hash,
                                        offset_ms, &err)) {
        ui_toast(ui, TOAST_ERROR, "%s", err.message);
    } else {
        screen->offset_applied = !screen->offset_applied;
        ui_toast(ui, TOAST_INFO, "This chart's offset is now %+.0f ms.", offset_ms);
    }
}

// The chart as it was played, with its rate and mods, but all of it.
static ChartRequest whole_chart(const ResultsScreen *screen)
{
    const ChartRequest *played = &screen->request.chart;
    ChartRequest request = chart_request_make(played->path, played->chart_index);
    RunSetup whole = request.setup;
    request.setup = screen->report.play.setup;
    request.setup.from_ms = whole.from_ms;
    request.setup.to_ms = whole.to_ms;
    request.speed = played->speed;
    return request;
}

static Transition watch(const ResultsScreen *screen, double from_ms)
{
    const char *replay_path = screen->request.played.replay_path;
    if (!replay_path) {
        ui_toast(screen->context->ui, TOAST_INFO,
                 "This play was not saved, so there is no replay.");
        return STAY;
    }
    ChartRequest request = whole_chart(screen);
    request.replay_path = g_strdup(replay_path);
    request.start_ms = from_ms;
    return GO_PUSH(.screen = SCREEN_PREVIEW, .chart = request);
}

static Transition practise(const ResultsScreen *screen)
{
    const double shortest_ms = 2000;
    const Statistics *statistics = &screen->report.statistics;
    if (!statistics->has_worst) {
        ui_toast(screen->context->ui, TOAST_INFO,
                 "There is no worst part: every note was perfect.");
        return STAY;
    }
    ChartRequest request = whole_chart(screen);
    request.loop_from_ms = statistics->worst_ms.low;
    request.loop_to_ms = fmax(statistics->worst_ms.high, statistics->worst_ms.low + shortest_ms);
    return GO_PUSH(.screen = SCREEN_PLAY, .chart = request);
}

static Transition act(ResultsScreen *screen, Action action)
{
    switch (action) {
    case ACTION_CONTINUE:
        return GO_BACK;
    case ACTION_RETRY:
        return GO_REPLACE(.screen = SCREEN_PLAY,
                          .chart = chart_request_copy(&screen->request.chart));
    case ACTION_WATCH:
        return watch(screen, screen->request.chart.start_ms);
    case ACTION_PRACTISE:
        return practise(screen);
    case ACTION_OFFSET:
        toggle_offset(screen);
        return STAY;
    default:
        return STAY;
    }
}

// Returns ACTION_COUNT if none was chosen.
static Action show_buttons(ResultsScreen *screen, Rect row)
{
    Ui *ui = screen->context->ui;
    char offset_label[48];
    g_snprintf(offset_label, sizeof offset_label, "Set offset to %+.0f ms",
               suggested_offset_ms(screen));
    if (screen->offset_applied || why_no_offset(screen))
        g_strlcpy(offset_label, screen->offset_applied ? "Undo offset" : "Chart offset",
                  sizeof offset_label);

    Action chosen = ui_key(ui, SDLK_BACKQUOTE) ? ACTION_RETRY : ACTION_COUNT;
    double width = (row.w + THEME_GAP) / ACTION_COUNT - THEME_GAP;
    ui_form_begin(ui, &screen->form);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const char *label = action == ACTION_OFFSET ? offset_label : HINTS[action].action;
        if (ui_button(ui, rect_cut_left(&row, width), label,
                      action == ACTION_CONTINUE ? BUTTON_PRIMARY : BUTTON_PLAIN) ||
            ui_key(ui, HINTS[action].key))
            chosen = action;
        rect_cut_left(&row, THEME_GAP);
    }
    ui_form_end(ui);
    return chosen;
}

// From 0 to 1, slowing as it goes.
static double opening(ResultsScreen *screen, double now_ms)
{
    Context *context = screen->context;
    if (song_media_poll(&screen->media, context, screen->request.played.chart) &&
        isnan(screen->shown_ms))
        screen->shown_ms = now_ms;
    double progress = clamp_unit((now_ms - screen->shown_ms) / OPENING_MS);
    if (progress < 1)
        ui_redraw_in(context->ui, UI_ANIMATION_MS);
    return 1 - pow(1 - progress, 3);
}

static Transition show_results(void *self, double now_ms)
{
    ResultsScreen *screen = self;
    Context *context = screen->context;
    double grown = opening(screen, now_ms);
    Rect area = canvas_bounds(context->canvas);
    if (isnan(screen->shown_ms))
        canvas_clear(context->canvas, THEME_NIGHT);
    else
        canvas_backdrop(context->canvas, screen->media.background, area, MENU_BACKDROP_DIM);
    ui_hint_bar(context->ui, &area, HINTS, G_N_ELEMENTS(HINTS));
    context_set_title(context, "%s - %u", screen->report.play.title, screen->report.play.score);

    area = ui_page(area);
    Action action = show_buttons(screen, rect_cut_bottom(&area, CONTROL_HEIGHT + 4));
    rect_cut_bottom(&area, 16);
    double clicked_ms = report_show(&screen->report, context->ui, area, grown);
    return isnan(clicked_ms) ? act(screen, action) : watch(screen, clicked_ms);
}

const Screen RESULTS_SCREEN = {
    .name = "Results",
    .open = open_results,
    .close = close_results,
    .frame = show_results,
};
