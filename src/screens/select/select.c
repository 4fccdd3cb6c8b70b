// select.c: song select, the game's first screen.
#include "author/starter.h"
#include "library/walk.h"
#include "screens/select/look.h"
#include "screens/select/state.h"

#define CONTENT_WIDTH_MOST 1480.0
#define COLUMN_GAP 16.0
#define MUSIC_DELAY_MS 150.0 // So that songs passed on the way stay silent.

static const Dialog QUIT_DIALOG = {
    "Quit Notefall?", "Your scores and settings are saved.", {"Quit", "Stay"}};

static RunSetup remembered_setup(const Settings *settings)
{
    RunSetup setup = run_setup_default();
    setup.rate = rate_of_step(rate_step_nearest(settings->rate));
    setup.lane_mod = settings->lane_mod;
    setup.shuffle_seed = (uint32_t)settings->shuffle_seed;
    setup.motion_off = settings->motion_off;
    setup.holds_as_taps = settings->holds_as_taps;
    return setup;
}

static void remember(const Select *select)
{
    Settings *settings = select->context->settings;
    const Listing *chart = selected_chart(select);
    if (chart)
        g_strlcpy(settings->last_chart, chart->hash.hex, sizeof settings->last_chart);
    settings->sort = select->query.sort;
    settings->filter_keys = key_mode_keys(select->query.key_mode);
    settings->filter_scratches = key_mode_scratches(select->query.key_mode);
    settings->filter = select->query.filter == SHOW_PROBLEMS ? SHOW_ALL : select->query.filter;
    settings->rate = select->setup.rate;
    settings->lane_mod = select->setup.lane_mod;
    settings->shuffle_seed = (int)select->setup.shuffle_seed;
    settings->motion_off = select->setup.motion_off;
    settings->holds_as_taps = select->setup.holds_as_taps;
    context_save_settings(select->context);
}

static void *select_open(Context *context, Request *request, G_GNUC_UNUSED Error *err)
{
    Select *select = g_new0(Select, 1);
    select->context = context;
    select->loader = loader_new();
    select->setup = remembered_setup(context->settings);
    songs_open(select);
    records_open(select);
    replays_open(select);
    if (request->path && !replays_take_path(select, request->path))
        songs_add_path(select, request->path);
    return select;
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
    remember(select);
    const Listing *listing = browser_selected(&select->browser);
    if (listing)
        select->stamp_around = walk_stamp_around(listing);

    stop_music(select);
    library_set_paused(select->library, true);
    intake_set_paused(select->replays.intake, true);
    loader_forget(select->loader);
    g_clear_pointer(&select->cover, picture_release);
}

static void select_resume(void *self)
{
    Select *select = self;
    select->shown = NULL;
    library_set_paused(select->library, false);
    intake_set_paused(select->replays.intake, false);
    records_reload(select);
    songs_scan_if_changed(select);
}

static void select_close(void *self)
{
    Select *select = self;
    select_suspend(select);
    loader_free(select->loader);
    replays_close(select);
    records_close(select);
    songs_close(select);
    g_free(select->dropped_song);
    g_free(select);
}

static bool select_event(void *self, const SDL_Event *event, G_GNUC_UNUSED double stamp_ms)
{
    Select *select = self;
    if (event->type == SDL_DROPFILE) {
        select->panel = PANEL_NONE;
        if (!select->dropped_song && starter_is_song(event->drop.file))
            select->dropped_song = g_strdup(event->drop.file);
        else if (!replays_take_path(select, event->drop.file))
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
    select->chart_target = chart ? scores_chart_target(context->scores, &chart->hash) : 0;
    ui_redraw_in(context->ui, 0);
}

// The charts of a song that is all samples share a preview too.
static bool share_music(const Listing *a, const Listing *b)
{
    return a == b || (a && b && listing_same_song(a, b) && g_str_equal(a->audio, b->audio));
}

static void update_music(Select *select)
{
    Context *context = select->context;
    const Listing *chart = select->shown;
    if (select->heard && !share_music(select->heard, chart))
        stop_music(select);
    if (!chart)
        return;
    double wait_ms = select->shown_ms + MUSIC_DELAY_MS - ui_now_ms(context->ui);
    if (!select->heard && wait_ms > 0) {
        ui_redraw_in(context->ui, wait_ms);
        return;
    }
    if (!select->heard) {
        select->heard = chart;
        audio_start_preview(context->audio, chart->path, (size_t)chart->index, chart->preview_ms);
    }
    bool had_problem = *select->music_problem.message;
    if (!audio_preview_has_loaded(context->audio, &select->music_problem))
        ui_redraw_in(context->ui, MUSIC_DELAY_MS);
    else if (*select->music_problem.message && !had_problem)
        ui_redraw_in(context->ui, 0);
}

static void step_pack(Select *select, int steps)
{
    if (select->query.sort != SORT_PACK) {
        select->query.sort = SORT_PACK;
        songs_query(select);
    } else {
        browser_pick_group(&select->browser, browser_group(&select->browser) + (size_t)steps);
    }
}

// Before the search field, which would take the arrows for its caret.
static void handle_keys(Select *select)
{
    Ui *ui = select->context->ui;
    Browser *browser = &select->browser;
    int steps = ui_action_steps(ui, SELECT[SELECT_SONG]);
    if (steps && browser->song + (size_t)steps < browser->matches.songs.count)
        browser_pick_song(browser, browser->song + (size_t)steps);
    if ((steps = ui_action_steps(ui, SELECT[SELECT_CHART])))
        browser_pick_chart(browser, browser->chart + (size_t)steps);
    if ((steps = ui_action_steps(ui, SELECT[SELECT_PACK])))
        step_pack(select, steps);
    if ((steps = ui_action_steps(ui, SELECT[SELECT_RATE]) + select->asked_rate_steps))
        select->setup.rate = rate_of_step(rate_step_nearest(select->setup.rate) + steps);
    select->asked_rate_steps = 0;
    if (select->query.rate != select->setup.rate)
        songs_query(select);
    for (SelectAction action = SELECT_PLAY; action < SELECT_COUNT; action++)
        if (ui_action(ui, SELECT[action]))
            select->asked = action;
}

static Transition open_chart(Select *select, const Listing *chart, ScreenId screen)
{
    browser_pick_chart(&select->browser, select->browser.chart);
    ChartRequest request = chart_request_make(chart->path, (size_t)chart->index);
    request.setup = practice_panel_seeded(setup_for_chart(select, chart));
    request.setup.rules = records_rules(select, chart);
    return GO_PUSH(.screen = screen, .chart = request);
}

static Transition act_on_chart(Select *select, const Listing *chart)
{
    const Play *best = records_best(select, chart);
    if (!best && (select->asked == SELECT_EXPORT || select->asked == SELECT_DELETE))
        ui_toast(select->context->ui, TOAST_INFO, "This chart has no best at this rate.");
    switch (select->asked) {
    case SELECT_PLAY:
        return open_chart(select, chart, SCREEN_PLAY);
    case SELECT_PREVIEW:
        return open_chart(select, chart, SCREEN_PREVIEW);
    case SELECT_EDIT:
        return GO_PUSH(.screen = SCREEN_EDITOR,
                       .chart = chart_request_make(chart->path, (size_t)chart->index));
    case SELECT_SCORES:
        history_open(select, chart);
        break;
    case SELECT_TARGET:
        target_panel_open(&select->target, select->context, &chart->hash);
        break;
    case SELECT_EXPORT:
        if (best)
            records_export(select, chart, best);
        break;
    case SELECT_DELETE:
        if (best)
            records_delete(select, best);
        break;
    case SELECT_FAVOURITE:
        collect_toggle_favourite(select, chart);
        break;
    case SELECT_COLLECT:
        select->panel = PANEL_COLLECTIONS;
        select->collect = (CollectPanel){.chart = chart};
        break;
    default:
        break;
    }
    return STAY;
}

static void go_back(Select *select)
{
    if (*select->search.text) {
        text_field_set(&select->search, "");
        songs_query(select);
    } else if (songs_are_filtered(select)) {
        songs_show_all(select);
    } else {
        select->panel = PANEL_QUIT;
    }
}

static Transition act(Select *select)
{
    const Listing *chart = selected_chart(select);
    switch (select->asked) {
    case SELECT_SETTINGS:
        return GO_PUSH(.screen = SCREEN_SETTINGS, .settings.lanes = chart ? chart->lanes : 0,
                       .settings.scratch = chart ? chart->scratch : 0);
    case SELECT_ADD_FOLDER:
        return GO_PUSH(.screen = SCREEN_SETTINGS, .settings.adds_folder = true);
    case SELECT_NEW_CHART:
        return GO_PUSH(.screen = SCREEN_NEW_CHART);
    case SELECT_UNDO:
        records_undo_delete(select);
        break;
    case SELECT_MODS:
        select->practice = (PracticePanel){.open = true};
        break;
    case SELECT_RANDOM:
        browser_pick_random(&select->browser);
        break;
    case SELECT_OPEN_FOLDER:
        menu_open_folder(select);
        break;
    case SELECT_IMPORT:
        replays_import(select);
        break;
    case SELECT_RESCAN:
        stop_music(select);
        loader_forget(select->loader);
        songs_scan(select);
        ui_toast(select->context->ui, TOAST_INFO, "Looking for new and changed songs.");
        break;
    case SELECT_MENU:
        menu_open(select,
                  rect_centre(ui_list_row_rect(&select->song_list, select->song_list.selected)));
        break;
    case SELECT_HELP:
        select->help = (ActionSheet){.open = true};
        break;
    case SELECT_BACK:
        go_back(select);
        break;
    default:
        return chart ? act_on_chart(select, chart) : STAY;
    }
    return STAY;
}

static Transition panel_frame(Select *select)
{
    Ui *ui = select->context->ui;
    if (target_panel_frame(&select->target, select->context) && select->shown)
        select->chart_target = scores_chart_target(select->context->scores, &select->shown->hash);
    practice_panel_frame(&select->practice, select->context, &select->setup);
    ui_action_sheet(ui, &select->help, (const ActionTable *[]){&SELECT_TABLE}, 1);
    if (select->panel == PANEL_SCORES)
        return history_panel(select);
    if (select->panel == PANEL_COLLECTIONS) {
        collect_panel(select);
        return STAY;
    }
    int answer = select->panel == PANEL_QUIT ? ui_dialog(ui, &QUIT_DIALOG) : 1;
    if (answer != DIALOG_OPEN)
        select->panel = PANEL_NONE;
    return answer == 0 ? GO_BACK : STAY;
}

static void action_row(Select *select, Rect *area)
{
    bool clears = *select->search.text || songs_are_filtered(select);
    const UiAction actions[] = {
        SELECT[select->query.sort == SORT_PACK ? SELECT_PACK : SELECT_SONG],
        SELECT[SELECT_CHART],
        SELECT[SELECT_PLAY],
        SELECT[SELECT_MODS],
        SELECT[SELECT_SCORES],
        SELECT[SELECT_SETTINGS],
        SELECT[SELECT_RANDOM],
        SELECT[SELECT_RATE],
        SELECT[SELECT_PREVIEW],
        SELECT[SELECT_MENU],
        clears ? action_as(SELECT[SELECT_BACK], "Clear") : SELECT[SELECT_BACK],
    };
    ui_action_row(select->context->ui, area, actions, G_N_ELEMENTS(actions));
}

// The panels are opaque and most of the screen, so this saves a software renderer much of its work.
static void draw_backdrop_around(Canvas *canvas, Rect left, Rect right)
{
    Rect screen = canvas_bounds(canvas);
    left = rect_inset(left, THEME_RADIUS, THEME_RADIUS);
    right = rect_inset(right, THEME_RADIUS, THEME_RADIUS);
    const Rect strips[] = {
        {0, 0, screen.w, left.y},
        {0, left.y + left.h, screen.w, screen.h - left.y - left.h},
        {0, left.y, left.x, left.h},
        {left.x + left.w, left.y, right.x - left.x - left.w, left.h},
        {right.x + right.w, left.y, screen.w - right.x - right.w, left.h},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(strips); i++) {
        canvas_push_clip(canvas, strips[i]);
        canvas_backdrop(canvas, NULL, screen, 0.2);
        canvas_pop_clip(canvas);
    }
}

static void main_frame(Select *select)
{
    Context *context = select->context;
    Rect screen = canvas_bounds(context->canvas), area = screen;
    rect_cut_bottom(&area, HINT_BAR_HEIGHT);
    area = rect_inset(area, fmax(THEME_MARGIN, (area.w - CONTENT_WIDTH_MOST) / 2), COLUMN_GAP);
    Rect top_bar = rect_cut_top(&area, CONTROL_HEIGHT);
    rect_cut_top(&area, COLUMN_GAP);
    Rect songs = rect_cut_left(&area, round(area.w * 0.41));
    rect_cut_left(&area, COLUMN_GAP);

    draw_backdrop_around(context->canvas, songs, area);
    select->asked = SELECT_NOTHING;
    action_row(select, &screen);
    handle_keys(select);
    top_bar_frame(select, top_bar);
    rows_frame(select, songs);
    details_frame(select, area);
    if (ui_right_click(context->ui, area))
        menu_open(select, ui_mouse(context->ui));
    if (ui_right_click(context->ui, canvas_bounds(context->canvas)))
        menu_open_main(select, ui_mouse(context->ui));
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
    if (select->dropped_song)
        return GO_PUSH(.screen = SCREEN_NEW_CHART, .path = g_steal_pointer(&select->dropped_song));
    songs_update(select);
    Transition transition = replays_update(select);
    main_frame(select);
    if (transition.kind == TRANSITION_STAY)
        transition = act(select);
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
