// select.c: song select, the game's first screen.
#include "library/walk.h"
#include "screens/select/look.h"
#include "screens/select/state.h"

#define CONTENT_WIDTH_MOST 1480.0
#define COLUMN_GAP 16.0
#define RATE_STEPS 20.0      // In a rate of 1.
#define MUSIC_DELAY_MS 150.0 // So that songs passed on the way stay silent.

static const Hint HINTS[] = {
    {"↑ ↓", "Song", SDLK_DOWN, 0},     {"← →", "Chart", SDLK_RIGHT, 0},
    {"Enter", "Play", SDLK_RETURN, 0}, {"Tab", "Preview", SDLK_TAB, 0},
    {"Ctrl ↑ ↓", "Rate", SDLK_F1, 0},  {"F1", "Practice", SDLK_F1, 0},
    {"F2", "Random", SDLK_F2, 0},      {"F3", "Scores", SDLK_F3, 0},
    {"F4", "Settings", SDLK_F4, 0},    {"F5", "Rescan", SDLK_F5, 0},
    {"Esc", "Quit", SDLK_ESCAPE, 0},
};

static const Dialog QUIT_DIALOG = {
    "Quit Notefall?", "Your scores and settings are saved.", {"Quit", "Stay"}};

static void *select_open(Context *context, Request *request, G_GNUC_UNUSED Error *err)
{
    Select *select = g_new0(Select, 1);
    select->context = context;
    select->loader = loader_new();
    select->setup = run_setup_default();
    songs_open(select);
    songs_scan(select);
    if (request->path)
        songs_add_path(select, request->path);
    return select;
}

static const Listing *selected_chart(const Select *select)
{
    const Listing *listing = browser_selected(&select->browser);
    return listing && !*listing->problem ? listing : NULL;
}

static void stop_music(Select *select)
{
    audio_stop_preview(select->context->audio);
    select->heard = NULL;
    select->music_problem = (Error){0};
}

static void select_suspend(void *self)
{
    Select *select = self;
    Settings *settings = select->context->settings;
    const Listing *chart = selected_chart(select);
    if (chart)
        g_strlcpy(settings->last_chart, chart->hash.hex, sizeof settings->last_chart);
    settings->sort = select->query.sort;
    context_save_settings(select->context);
    const Listing *listing = browser_selected(&select->browser);
    if (listing)
        select->folder_stamp = walk_folder_stamp(listing);

    stop_music(select);
    library_set_paused(select->library, true);
    loader_forget(select->loader);
    g_clear_pointer(&select->cover, picture_release);
}

static void select_resume(void *self)
{
    Select *select = self;
    select->shown = NULL;
    library_set_paused(select->library, false);
    songs_reload_scores(select);
    songs_scan_if_changed(select);
}

static void select_close(void *self)
{
    Select *select = self;
    select_suspend(select);
    loader_free(select->loader);
    songs_close(select);
    g_free(select);
}

static bool select_event(void *self, const SDL_Event *event, G_GNUC_UNUSED double stamp_ms)
{
    Select *select = self;
    if (event->type == SDL_DROPFILE) {
        select->panel = PANEL_NONE;
        songs_add_path(select, event->drop.file);
        return true;
    }
    // The player has taken the selection in hand, so a scan must no longer move it.
    if (event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN) {
        select->seeking_last_chart = false;
        g_clear_pointer(&select->sought_path, g_free);
    }
    return false;
}

static void follow_selection(Select *select)
{
    Context *context = select->context;
    const Listing *chart = selected_chart(select);
    if (chart == select->shown)
        return;
    select->shown = chart;
    select->shown_ms = ui_now_ms(context->ui);
    select->chart_offset_ms = chart ? scores_chart_offset_ms(context->scores, &chart->hash) : 0;
    ui_redraw_in(context->ui, 0);
}

static void update_music(Select *select)
{
    Context *context = select->context;
    const Listing *chart = select->shown;
    double now_ms = ui_now_ms(context->ui);
    if (loader_same_media(select->heard, chart, LOAD_MUSIC))
        return;
    if (select->heard)
        stop_music(select);
    if (!chart)
        return;
    Bytes music;
    if (now_ms < select->shown_ms + MUSIC_DELAY_MS) {
        ui_redraw_in(context->ui, select->shown_ms + MUSIC_DELAY_MS - now_ms);
    } else if (loader_take_music(select->loader, chart, &music, &select->music_problem)) {
        select->heard = chart;
        if (music.data)
            audio_preview(context->audio, music, chart->preview_ms);
        ui_redraw_in(context->ui, 0);
    }
}

static bool is_narrowed(const Select *select)
{
    return *select->search.text || select->query.lanes != 0 || select->query.filter != SHOW_ALL;
}

// Dividing gives the very number that typing the rate would, as adding up steps does not.
static void step_rate(RunSetup *setup, int steps)
{
    double rate = (round(setup->rate * RATE_STEPS) + steps) / RATE_STEPS;
    setup->rate = CLAMP(rate, RATE_MIN, RATE_MAX);
}

// Before the search field, which would take the arrows for its caret.
static Action handle_keys(Select *select)
{
    Ui *ui = select->context->ui;
    Browser *browser = &select->browser;
    if (ui_key_repeating(ui, SDLK_LEFT, KMOD_NONE) && browser->chart > 0)
        browser_pick_chart(browser, browser->chart - 1);
    if (ui_key_repeating(ui, SDLK_RIGHT, KMOD_NONE))
        browser_pick_chart(browser, browser->chart + 1);
    step_rate(&select->setup, ui_key_repeating(ui, SDLK_UP, KMOD_CTRL) -
                                  ui_key_repeating(ui, SDLK_DOWN, KMOD_CTRL));
    if (ui_key(ui, SDLK_F2))
        browser_pick_random(browser);
    if (ui_key(ui, SDLK_F5)) {
        loader_forget(select->loader);
        songs_scan(select);
        ui_toast(ui, TOAST_INFO, "Looking for new and changed songs.");
    }
    if (ui_key(ui, SDLK_ESCAPE)) {
        select->panel = is_narrowed(select) ? PANEL_NONE : PANEL_QUIT;
        songs_show_all(select);
    }
    return ui_key(ui, SDLK_RETURN)              ? ACTION_PLAY
           : ui_key(ui, SDLK_TAB)               ? ACTION_PREVIEW
           : ui_key(ui, SDLK_F1)                ? ACTION_PRACTICE
           : ui_key(ui, SDLK_F3)                ? ACTION_SCORES
           : ui_key(ui, SDLK_F4)                ? ACTION_SETTINGS
           : ui_key_with(ui, SDLK_o, KMOD_CTRL) ? ACTION_ADD_FOLDER
                                                : ACTION_NONE;
}

static Transition open_chart(Select *select, ScreenId screen)
{
    const Listing *chart = selected_chart(select);
    if (!chart)
        return STAY;
    browser_pick_chart(&select->browser, select->browser.chart);
    ChartRequest request = chart_request_make(chart->path, (size_t)chart->index);
    request.setup = select->setup;
    return GO_PUSH(.screen = screen, .chart = request);
}

static Transition act(Select *select, Action action)
{
    const Listing *chart = selected_chart(select);
    switch (action) {
    case ACTION_PLAY:
        return open_chart(select, SCREEN_PLAY);
    case ACTION_PREVIEW:
        return open_chart(select, SCREEN_PREVIEW);
    case ACTION_SETTINGS:
        return GO_PUSH(.screen = SCREEN_SETTINGS, .settings.lanes = chart ? chart->lanes : 0);
    case ACTION_ADD_FOLDER:
        return GO_PUSH(.screen = SCREEN_SETTINGS, .settings.adds_folder = true);
    case ACTION_PRACTICE:
        select->practice = (PracticePanel){.open = true};
        break;
    case ACTION_SCORES:
        songs_reload_scores(select);
        select->panel = PANEL_SCORES;
        select->score_list = (List){0};
        break;
    case ACTION_NONE:
        break;
    }
    return STAY;
}

static Transition panel_frame(Select *select)
{
    const Listing *chart = selected_chart(select);
    practice_panel_frame(&select->practice, select->context, &select->setup);
    if (select->panel == PANEL_SCORES && chart)
        return history_panel(select, chart);
    int answer = select->panel == PANEL_QUIT ? ui_dialog(select->context->ui, &QUIT_DIALOG) : 1;
    if (answer != DIALOG_OPEN)
        select->panel = PANEL_NONE;
    return answer == 0 ? GO_BACK : STAY;
}

static Action main_frame(Select *select)
{
    Context *context = select->context;
    Rect area = canvas_bounds(context->canvas);
    canvas_backdrop(context->canvas, NULL, area, 0.2);
    Hint hints[G_N_ELEMENTS(HINTS)];
    memcpy(hints, HINTS, sizeof hints);
    if (is_narrowed(select))
        hints[G_N_ELEMENTS(hints) - 1].action = "Clear";
    ui_hint_bar(context->ui, &area, hints, G_N_ELEMENTS(hints));
    Action from_keys = handle_keys(select);

    area = rect_inset(area, fmax(THEME_MARGIN, (area.w - CONTENT_WIDTH_MOST) / 2), COLUMN_GAP);
    header_frame(select, rect_cut_top(&area, CONTROL_HEIGHT));
    rect_cut_top(&area, COLUMN_GAP);
    Action from_rows = rows_frame(select, rect_cut_left(&area, round(area.w * 0.41)));
    rect_cut_left(&area, COLUMN_GAP);
    Action from_details = details_frame(select, area);
    return from_keys ? from_keys : from_rows ? from_rows : from_details;
}

static void update_title(Select *select)
{
    const Listing *listing = browser_selected(&select->browser);
    const char *panel = select->panel == PANEL_SCORES ? " - scores"
                        : select->practice.open       ? " - practice"
                                                      : "";
    if (listing)
        context_set_title(select->context, "%s [%s]%s", listing->title,
                          *listing->problem ? "unreadable" : listing->difficulty, panel);
    else
        context_set_title(select->context, "no songs%s", panel);
}

static Transition select_frame(void *self, G_GNUC_UNUSED double now_ms)
{
    Select *select = self;
    songs_update(select);
    Transition transition = act(select, main_frame(select));
    if (transition.kind == TRANSITION_STAY)
        transition = panel_frame(select);
    follow_selection(select);
    update_music(select);
    update_title(select);
    if (loader_end_frame(select->loader))
        ui_redraw_in(select->context->ui, 2 * UI_ANIMATION_MS);
    return transition;
}

const Screen SELECT_SCREEN = {
    .name = "Songs",
    .open = select_open,
    .close = select_close,
    .suspend = select_suspend,
    .resume = select_resume,
    .event = select_event,
    .frame = select_frame,
};
