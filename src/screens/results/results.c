// results.c: the screen after a play, and where one can go from it.
#include "screens/results/report.h"
#include "screens/shared/song_actions.h"
#include "screens/shared/song_media.h"
#include "screens/shared/target_panel.h"

#define OPENING_MS 700.0
#define HEADING_SHADE_HEIGHT 420.0
// The median of fewer says more about luck than about the chart.
#define PRESSES_FOR_OFFSET 10

typedef enum {
    ACTION_CONTINUE,
    ACTION_RETRY,
    ACTION_WATCH,
    ACTION_PRACTISE,
    ACTION_OFFSET,
    ACTION_TARGET, // Those from here on have no button.
    ACTION_RULES,
    ACTION_COUNT
} Action;

#define BUTTON_COUNT ACTION_TARGET

// clang-format off
static const UiAction ACTIONS[ACTION_COUNT] = {
    [ACTION_CONTINUE] = {"Continue", .key = {SDLK_ESCAPE, 0}},
    [ACTION_RETRY]    = {"Retry", .key = {SDLK_r, 0}},
    [ACTION_WATCH]    = {"Watch replay", .key = {SDLK_w, 0}},
    [ACTION_PRACTISE] = {"Practise worst part", .key = {SDLK_p, 0}},
    [ACTION_OFFSET]   = {"Chart offset", .key = {SDLK_o, 0}},
    [ACTION_TARGET]   = {"Target", .key = {SDLK_t, 0}},
    [ACTION_RULES]    = {"Rules", .key = {SDLK_TAB, 0}, .back = {SDLK_TAB, KMOD_SHIFT}, .shown = "Tab"},
};
// clang-format on

typedef struct {
    Context *context;
    Request request;
    Report report;
    SongMedia media;
    Form form;
    TargetPanel target;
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
    // A recalled play opens under the rules by which it was listed.
    report_open(&screen->report, context, played,
                played->recalled ? screen->request.chart.setup.rules : played->run->setup.rules);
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
    report_close(&screen->report);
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
    request.setup = screen->request.played.run->setup;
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
    request.keeps_rules = true;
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
    case ACTION_TARGET:
        target_panel_open(&screen->target, screen->context, &screen->report.play.hash);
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

    Action chosen = ui_action(ui, ACTIONS[ACTION_TARGET]) ? ACTION_TARGET : ACTION_COUNT;
    double width = (row.w + THEME_GAP) / BUTTON_COUNT - THEME_GAP;
    ui_form_begin(ui, &screen->form);
    for (Action action = 0; action < BUTTON_COUNT; action++) {
        const char *label = action == ACTION_OFFSET ? offset_label : ACTIONS[action].label;
        if (ui_button(ui, rect_cut_left(&row, width), label,
                      action == ACTION_CONTINUE ? BUTTON_PRIMARY : BUTTON_PLAIN) ||
            ui_action(ui, ACTIONS[action]))
            chosen = action;
        rect_cut_left(&row, THEME_GAP);
    }
    ui_form_end(ui);
    return chosen == ACTION_COUNT && ui_action(ui, SONG[SONG_RETRY]) ? ACTION_RETRY : chosen;
}

static void choose_rules(ResultsScreen *screen, Rect rect)
{
    Ui *ui = screen->context->ui;
    int rules = (int)screen->report.play.rules;
    int steps = ui_action_steps(ui, ACTIONS[ACTION_RULES]);
    if (!ui_choice(ui, rect, &rules, RULE_SET_TITLES, RULE_SET_COUNT) && steps == 0)
        return;
    report_set_rules(&screen->report, screen->context,
                     (RuleSet)((rules + steps + RULE_SET_COUNT) % RULE_SET_COUNT));
    ui_redraw_in(ui, 0);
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
    // The heading has no panel, and the picture may be white.
    canvas_gradient_down(context->canvas, (Rect){0, 0, area.w, HEADING_SHADE_HEIGHT},
                         colour_fade(THEME_NIGHT, 0.9), colour_fade(THEME_NIGHT, 0));
    ui_action_bar(context->ui, &area, ACTIONS, ACTION_COUNT);
    context_set_title(context, "%s - %u", screen->report.play.title, screen->report.play.score);

    area = ui_page(area);
    Action action = show_buttons(screen, rect_cut_bottom(&area, CONTROL_HEIGHT + 4));
    rect_cut_bottom(&area, THEME_GAP);
    Report *report = &screen->report;
    Rect heading = rect_cut_top(&area, 94);
    Rect corner = report_show_heading(report, context->ui, heading);
    ui_place_toasts(context->ui, (Rect){heading.x, THEME_GAP, corner.x - THEME_GAP - heading.x,
                                        area.y - THEME_GAP});
    report_show_summary(report, context->ui, rect_cut_left(&area, fmax(270, round(area.w * 0.26))),
                        grown);
    rect_cut_left(&area, THEME_GAP);
    double clicked_ms = report_show_panels(report, context->ui, area, grown);
    choose_rules(screen, corner);
    if (target_panel_frame(&screen->target, context))
        report_read_target(report, context);
    return isnan(clicked_ms) ? act(screen, action) : watch(screen, clicked_ms);
}

const Screen RESULTS_SCREEN = {
    .name = "Results",
    .open = open_results,
    .close = close_results,
    .yields_to_drops = true,
    .frame = show_results,
};
