// play.c: the screen on which a chart is played, and its pause menu.
#include "base/platform.h"
#include "screens/shared/cues.h"

#define KEY_ROW_HEIGHT 34.0
#define HANDS_STOP_MS 1000.0 // How long a player may go on tapping after play has stopped.

typedef struct {
    Session session;
    Form menu;
} PlayScreen;

static void *play_open(Context *context, Request *request, Error *err)
{
    PlayScreen *screen = g_new0(PlayScreen, 1);
    if (session_open(&screen->session, context, &request->chart, SESSION_PLAY, err))
        return screen;
    g_free(screen);
    return NULL;
}

// Leaving in the moment between the last note and the results must not lose the play.
static bool all_is_judged(const Transport *transport)
{
    return transport_is_live(transport) && !transport->looping && run_is_complete(&transport->live);
}

static void idle_lane_keys(const Session *session)
{
    Context *context = session->context;
    context->idle_keys = lane_keys_of(context->settings, session->chart);
    context->idle_until_ms = platform_now_ms() + HANDS_STOP_MS;
}

static Transition finish(Session *session)
{
    idle_lane_keys(session);
    FinishedPlay played = session_store_play(session);
    played.chart = g_steal_pointer(&session->chart);
    return GO_REPLACE(.screen = SCREEN_RESULTS, .chart = chart_request_copy(&session->request),
                      .played = played);
}

static void play_close(void *self)
{
    PlayScreen *screen = self;
    if (all_is_judged(&screen->session.transport)) {
        Transition unused = finish(&screen->session);
        request_free(&unused.request);
    }
    session_close(&screen->session);
    g_free(screen);
}

static void play_resume(void *self)
{
    session_resume(&((PlayScreen *)self)->session);
}

static bool plays_a_lane(const Session *session, Input input)
{
    LaneKeys keys = lane_keys_of(session->context->settings, session->chart);
    return lane_keys_find(&keys, input).lane != UNBOUND;
}

static bool play_event(void *self, const SDL_Event *event, double stamp_ms)
{
    Session *session = &((PlayScreen *)self)->session;
    bool taken = session_event(session, event, stamp_ms);
    // Space skips the intro even where it plays a lane.
    if (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_SPACE)
        transport_skip_intro(&session->transport);
    // A pad has too few buttons to keep those of the lanes from the pause menu for good.
    Input input = press_of(event).input;
    return taken || (input.kind == INPUT_KEY && plays_a_lane(session, input));
}

static void open_pause_menu(PlayScreen *screen)
{
    if (!screen->session.transport.paused) {
        screen->menu = (Form){0};
        idle_lane_keys(&screen->session);
    }
    transport_pause(&screen->session.transport);
}

static void play_interrupt(void *self, G_GNUC_UNUSED Interruption interruption)
{
    open_pause_menu(self);
}

// Beside the track and not over it, so that a change of speed can be seen; and below any toast.
static Rect corner_panel(Ui *ui, double width, double height)
{
    Rect area = rect_inset(canvas_bounds(ui_canvas(ui)), THEME_MARGIN, THEME_MARGIN);
    Rect side = rect_cut_right(&area, width);
    Rect panel = rect_cut_bottom(&side, height);
    ui_panel(ui, panel);
    return panel;
}

// One line of the keys listed beside the track. Returns whether it was clicked.
static bool key_row(Ui *ui, Rect *column, const char *key, const char *action, Colour colour)
{
    Rect row = rect_cut_bottom(column, KEY_ROW_HEIGHT);
    double middle = rect_centre(row).y;
    ui_keycap(ui, (Point){row.x, middle}, key);
    text_draw(ui_canvas(ui), action, (Point){row.x + 72, middle},
              (TextStyle){TYPE_SMALL, colour, .weight = WEIGHT_MEDIUM});
    return ui_clicks(ui, row) > 0;
}

// Shown until the first note, so that nothing draws the eye during play.
static void show_keys(PlayScreen *screen)
{
    Transport *transport = &screen->session.transport;
    Ui *ui = screen->session.context->ui;
    bool can_skip = transport_can_skip_intro(transport);
    Rect column = corner_panel(ui, 196, (3 + can_skip) * KEY_ROW_HEIGHT + 2 * THEME_GAP);
    column = rect_inset(column, 16, THEME_GAP);
    if (key_row(ui, &column, "Esc", "Pause", THEME_MUTED))
        open_pause_menu(screen);
    if (key_row(ui, &column, "`", "Retry", THEME_MUTED))
        transport_retry(transport);
    key_row(ui, &column, "F3 F4", "Scroll speed", THEME_MUTED);
    if (can_skip && key_row(ui, &column, "Space", "Skip intro", THEME_ACCENT))
        transport_skip_intro(transport);
}

static bool menu_button(const Session *session, Rect *area, const Hint *item, ButtonLook look)
{
    Ui *ui = session->context->ui;
    Rect row = rect_cut_top(area, CONTROL_HEIGHT + 4);
    rect_cut_top(area, THEME_GAP - 2);
    Rect key = rect_cut_left(&row, 52);
    if (!plays_a_lane(session, input_key((int)SDL_GetScancodeFromKey(item->key))))
        ui_keycap(ui, (Point){key.x, rect_centre(key).y}, item->keys);
    return ui_button(ui, row, item->action, look) || ui_key(ui, item->key);
}

static Transition pause_menu(PlayScreen *screen)
{
    Session *session = &screen->session;
    Ui *ui = session->context->ui;
    Canvas *canvas = ui_canvas(ui);
    Rect inside = rect_inset(corner_panel(ui, 240, 410), 20, 18);
    text_draw_in(canvas, "Paused", rect_cut_top(&inside, 36),
                 (TextStyle){TYPE_HEADING, THEME_TEXT, .weight = WEIGHT_BOLD});
    rect_cut_top(&inside, THEME_GAP);

    Transition next = STAY;
    ui_form_begin(ui, &screen->menu);
    if (menu_button(session, &inside, &(Hint){"Esc", "Resume", SDLK_ESCAPE, 0}, BUTTON_PRIMARY))
        transport_resume(&session->transport);
    if (menu_button(session, &inside, &(Hint){"R", "Retry", SDLK_r, 0}, BUTTON_PLAIN))
        transport_retry(&session->transport);
    if (menu_button(session, &inside, &(Hint){"O", "Settings", SDLK_o, 0}, BUTTON_PLAIN))
        next = GO_PUSH(.screen = SCREEN_SETTINGS,
                       .settings = {session->chart->lanes, session->chart->scratch});
    if (menu_button(session, &inside, &(Hint){"Q", "Quit", SDLK_q, 0}, BUTTON_PLAIN))
        next = GO_BACK;
    rect_cut_top(&inside, THEME_GAP);
    int slower =
        menu_button(session, &inside, &(Hint){"F3", "Scroll slower", SDLK_F3, 0}, BUTTON_PLAIN);
    int faster =
        menu_button(session, &inside, &(Hint){"F4", "Scroll faster", SDLK_F4, 0}, BUTTON_PLAIN);
    session_step_speed(session, faster - slower);
    ui_form_end(ui);
    if (!session->transport.paused || faster != slower)
        ui_redraw_in(ui, 0);
    return next;
}

static const char *phase_name(const Session *session)
{
    const Transport *transport = &session->transport;
    if (!session->ready)
        return "loading";
    if (transport->paused)
        return "paused";
    return transport->ms < session->chart->first_ms ? "lead-in" : "playing";
}

static Transition play_frame(void *self, double now_ms)
{
    PlayScreen *screen = self;
    Session *session = &screen->session;
    Transport *transport = &session->transport;
    Ui *ui = session->context->ui;

    session_update(session, now_ms);
    if (ui_key(ui, SDLK_BACKQUOTE) || ui_key_with(ui, SDLK_r, KMOD_CTRL))
        transport_retry(transport);
    if (!transport->paused && ui_key(ui, SDLK_RETURN))
        transport_skip_intro(transport);
    if (!transport->paused && ui_key(ui, SDLK_ESCAPE))
        open_pause_menu(screen);

    Rect area = canvas_bounds(ui_canvas(ui));
    session_draw(session, (Scene){.area = area});
    cues_draw(session, area);
    context_set_title(session->context, "%s - %s", session->chart->title, phase_name(session));
    if (transport_is_finished(transport) || (transport->paused && all_is_judged(transport)))
        return finish(session);
    if (transport->paused)
        return pause_menu(screen);
    if (transport->ms < fmax(session->chart->first_ms, transport->live.setup.from_ms))
        show_keys(screen);
    return STAY;
}

const Screen PLAY_SCREEN = {
    .name = "Play",
    .open = play_open,
    .close = play_close,
    .resume = play_resume,
    .event = play_event,
    .frame = play_frame,
    .interrupt = play_interrupt,
};
