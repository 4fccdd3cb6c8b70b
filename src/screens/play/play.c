// play.c: the screen on which a chart is played.
#include "base/platform.h"
#include "screens/play/contest.h"
#include "screens/play/controls.h"
#include "screens/play/menus.h"
#include "screens/play/practice.h"
#include "screens/shared/cues.h"
#include "screens/shared/frame_rate.h"
#include "screens/shared/song_actions.h"

#define HANDS_STOP_MS 1000.0 // How long a player may go on tapping after play has stopped.

typedef struct {
    Session session;
    Form menu;
    Practice practice;
    Contest contest;
    FrameRate frame_rate;
    double stored_offset_ms;
} PlayScreen;

static void *play_open(Context *context, Request *request, Error *err)
{
    PlayScreen *screen = g_new0(PlayScreen, 1);
    Session *session = &screen->session;
    if (!session_open(session, context, &request->chart, SESSION_PLAY, err)) {
        g_free(screen);
        return NULL;
    }
    screen->stored_offset_ms = session->chart_offset_ms;
    contest_prepare(&screen->contest, session);
    if (session->transport.looping)
        practice_init(&screen->practice, session->chart);
    return screen;
}

// Not as it is nudged, since this waits for the disk.
static void store_offset(PlayScreen *screen)
{
    Session *session = &screen->session;
    if (session->chart_offset_ms == screen->stored_offset_ms)
        return;
    screen->stored_offset_ms = session->chart_offset_ms;
    ChartHash hash = chart_hash(session->chart);
    Error err;
    if (!scores_set_chart_offset(session->context->scores, &hash, session->chart_offset_ms, &err))
        ui_toast(session->context->ui, TOAST_ERROR, "The offset was not saved. %s", err.message);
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

static Transition finish(PlayScreen *screen)
{
    Session *session = &screen->session;
    store_offset(screen);
    idle_lane_keys(session);
    FinishedPlay played = session_store_play(session);
    played.lost_to = screen->contest.lost_to;
    played.chart = g_steal_pointer(&session->chart);
    return GO_REPLACE(.screen = SCREEN_RESULTS, .chart = chart_request_copy(&session->request),
                      .played = played);
}

static void play_close(void *self)
{
    PlayScreen *screen = self;
    store_offset(screen);
    if (all_is_judged(&screen->session.transport)) {
        Transition unused = finish(screen);
        request_free(&unused.request);
    }
    contest_free(&screen->contest);
    session_close(&screen->session);
    g_free(screen);
}

static void play_resume(void *self)
{
    PlayScreen *screen = self;
    session_resume(&screen->session);
    contest_prepare(&screen->contest, &screen->session);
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
        screen->frame_rate = (FrameRate){0};
        idle_lane_keys(&screen->session);
    }
    transport_pause(&screen->session.transport);
}

static void play_interrupt(void *self, G_GNUC_UNUSED Interruption interruption)
{
    open_pause_menu(self);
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

static void follow_keys(PlayScreen *screen)
{
    Session *session = &screen->session;
    Transport *transport = &session->transport;
    Context *context = session->context;
    Ui *ui = context->ui;
    if (ui_action(ui, SONG[SONG_RETRY]))
        transport_retry(transport);
    if (!transport->paused && ui_action(ui, SKIP_INTRO))
        transport_skip_intro(transport);
    if (!transport->paused && ui_action(ui, PAUSE))
        open_pause_menu(screen);
    if (ui_action(ui, SONG[SONG_FRAME_RATE])) {
        context->settings->show_frame_rate = !context->settings->show_frame_rate;
        screen->frame_rate = (FrameRate){0};
        context_save_settings(context);
    }
    menus_step_offset(session, song_action_fine_steps(ui, SONG_OFFSET_LESS, 0.2));
    if (transport->looping)
        practice_follow_keys(session);
}

// Panels that have no room are left out. The keys go with the first note, so that nothing draws
// the eye during play.
static void show_beside_play(PlayScreen *screen, Rect area, Rect *room, double now_ms)
{
    Session *session = &screen->session;
    const Transport *transport = &session->transport;
    Context *context = session->context;
    if (context->settings->show_frame_rate)
        frame_rate_show(&screen->frame_rate, context->canvas, room, now_ms);
    bool pauses = false;
    if (transport->looping)
        practice_show(&screen->practice, session, room);
    else if (room->w >= PANEL_NARROWEST && session->ready &&
             transport->ms < fmax(session->chart->first_ms, transport->live.setup.from_ms))
        pauses = menus_show_keys(session, room);
    if (pauses || ui_clicks(context->ui, area) || ui_right_click(context->ui, area))
        open_pause_menu(screen);
}

// Returns the room beside the track.
static Rect draw_scene(PlayScreen *screen, Rect area)
{
    session_draw(&screen->session, (Scene){.area = area, .best = &screen->contest.best});
    return cues_draw(&screen->session, area);
}

// Beside the track, so that a change of speed can be seen. One that is too wide moves over.
static Transition show_beside_pause(PlayScreen *screen, Rect *area, Rect *room)
{
    const double column_width = 244;
    Session *session = &screen->session;
    if (room->w < PANEL_NARROWEST) {
        canvas_clear(session->context->canvas, THEME_NIGHT);
        *room = rect_inset(rect_cut_right(area, column_width), THEME_GAP, THEME_GAP);
        draw_scene(screen, *area);
    }
    if (session->transport.looping)
        practice_show(&screen->practice, session, room);
    return menus_show_pause(&screen->menu, session, room);
}

static Transition play_frame(void *self, double now_ms)
{
    PlayScreen *screen = self;
    Session *session = &screen->session;
    Transport *transport = &session->transport;
    Ui *ui = session->context->ui;
    session_update(session, now_ms);
    if (session->media.music_pending && !transport->paused && ui_action(ui, PAUSE))
        return GO_BACK;
    follow_keys(screen);
    ContestState state = contest_follow(&screen->contest, session, now_ms);

    Rect area = canvas_bounds(ui_canvas(ui));
    Rect room = draw_scene(screen, area);
    context_set_title(session->context, "%s - %s", session->chart->title, phase_name(session));
    if (state == CONTEST_JUST_LOST && !ui_action(ui, PAUSE))
        return STAY;
    if (transport_is_finished(transport) || (transport->paused && all_is_judged(transport)))
        return finish(screen);
    Transition next = STAY;
    if (transport->paused)
        next = show_beside_pause(screen, &area, &room);
    else
        show_beside_play(screen, area, &room, now_ms);
    cues_place_toasts(session, area, room);
    if (transport->clock_changed && session->ready)
        ui_redraw_in(ui, 0);
    return next;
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
