#include "screens/editor/editor.h"

#include "screens/editor/actions.h"
#include "screens/editor/motion/actions.h"
#include "screens/editor/watch/actions.h"
#include "screens/editor/watch/readouts.h"
#include "screens/shared/cues.h"

#define BAR_HEIGHT 92.0
#define READOUT_HEIGHT 56.0
#define TIMELINE_HEIGHT 40.0

static void *preview_open(Context *context, Request *request, Error *err)
{
    Preview *preview = g_new0(Preview, 1);
    if (session_open(&preview->session, context, &request->chart, SESSION_WATCH, err)) {
        if (desk_open(&preview->bench.desk, &preview->session, err))
            return preview;
        session_close(&preview->session);
    }
    g_free(preview);
    return NULL;
}

static void preview_close(void *self)
{
    Preview *preview = self;
    workbench_close(&preview->bench);
    session_close(&preview->session);
    g_free(self);
}

static bool preview_event(void *self, const SDL_Event *event, double stamp_ms)
{
    Preview *preview = self;
    return session_event(&preview->session, event, stamp_ms);
}

static bool preview_poll(void *self, double now_ms)
{
    Workbench *bench = &((Preview *)self)->bench;
    return filing_poll(&bench->filing, &bench->desk, now_ms);
}

static bool preview_may_quit(void *self)
{
    Workbench *bench = &((Preview *)self)->bench;
    return filing_may_leave(&bench->filing, &bench->desk, TRANSITION_QUIT);
}

// Watching goes on behind another window, since an author works in a text editor beside it.
static void preview_interrupt(void *self, Interruption interruption)
{
    Transport *transport = &((Preview *)self)->session.transport;
    if (transport_is_live(transport) || interruption == INTERRUPTION_AUDIO_DEVICE ||
        interruption == INTERRUPTION_RENDER_DEVICE)
        transport_pause(transport);
}

static void finish_take_over(Session *session)
{
    Ui *ui = session->context->ui;
    if (totals_judged(&session->transport.live.player_totals) == 0) {
        transport_hand_back(&session->transport);
        return;
    }
    Request stored = {.played = session_store_play(session)};
    if (stored.played.store_error)
        ui_toast(ui, TOAST_ERROR, "%s", stored.played.store_error);
    else
        ui_toast(ui, TOAST_INFO, "Your part: %.2f%%. It is stored as practice.",
                 100 * totals_accuracy(&stored.played.run->player_totals));
    request_free(&stored);
}

static void follow_live_keys(Session *session)
{
    Transport *transport = &session->transport;
    Ui *ui = session->context->ui;
    if (ui_action(ui, WATCH[WATCH_AGAIN]))
        transport_retry(transport);
    if (ui_action(ui, WATCH[WATCH_BACK]))
        transport_toggle_pause(transport);
    if (transport_is_finished(transport))
        finish_take_over(session);
    else if (ui_action(ui, WATCH[WATCH_TAKE_OVER]))
        transport_hand_back(transport);
}

static Transition follow_watching_keys(Preview *preview)
{
    Transport *transport = &preview->session.transport;
    Ui *ui = preview->session.context->ui;
    if (ui_action(ui, WATCH[WATCH_TAKE_OVER]))
        transport_take_over(transport);
    if (ui_action(ui, WATCH[WATCH_GO_TO]))
        time_box_open(&preview->time_box);
    if (ui_action(ui, WATCH[WATCH_HELP]))
        preview->sheet.open = true;
    if (ui_action(ui, WATCH[WATCH_PRACTICE])) {
        if (transport->is_replay)
            ui_toast(ui, TOAST_INFO,
                     "A replay keeps the rate and the lanes that it was played with.");
        else
            preview->practice = (PracticePanel){.open = true};
    }
    Workbench *bench = &preview->bench;
    bool leaves = ui_action(ui, WATCH[WATCH_BACK]) &&
                  filing_may_leave(&bench->filing, &bench->desk, TRANSITION_BACK);
    return leaves ? GO_BACK : STAY;
}

static void bar_frame(Preview *preview, Rect bar)
{
    Session *session = &preview->session;
    Ui *ui = session->context->ui;
    canvas_rect(ui_canvas(ui), bar, THEME_PANEL);
    bar = rect_inset(bar, THEME_MARGIN, 0);
    Rect strip = rect_cut_top(&bar, BAR_HEIGHT - READOUT_HEIGHT - 6);
    bar.h = READOUT_HEIGHT;
    if (readouts_time_frame(session, &bar))
        time_box_open(&preview->time_box);
    readouts_speed_frame(session, &bar);
    timeline_place(&preview->timeline, &session->transport,
                   rect_inset(bar, 0, (READOUT_HEIGHT - TIMELINE_HEIGHT) / 2),
                   preview->bench.desk.revision);
    workbench_strip_frame(&preview->bench, &preview->timeline, strip);
    timeline_draw(&preview->timeline, ui, &session->transport);
}

static void set_title(Preview *preview)
{
    Session *session = &preview->session;
    const Transport *transport = &session->transport;
    const Document *document = &preview->bench.desk.document;
    bool shows_time = session->ready && transport->paused;
    const char *state = !session->ready                ? "loading"
                        : transport->paused            ? "paused at "
                        : transport_is_live(transport) ? "taken over"
                                                       : "playing";
    context_set_title(session->context, "%s%s%s - %s%s",
                      *session->chart->title ? session->chart->title : "untitled",
                      document->edited ? " (unsaved)" : "",
                      document->trouble == TROUBLE_BROKEN ? " (error)" : "", state,
                      shows_time ? text_clock_exact(transport->ms).text : "");
}

static void draw_field(Preview *preview, Rect field)
{
    Session *session = &preview->session;
    const Selection *selection = &preview->bench.desk.selection;
    bool editing = preview->bench.side_panel.w > 0;
    session_draw(session, (Scene){.area = field,
                                  .hide_hud = editing,
                                  .selected = selection->items,
                                  .selected_count = editing ? selection->count : 0});
    cues_draw(session, field);
    workbench_after_field(&preview->bench, field);
}

static Transition run_modals(Preview *preview)
{
    Session *session = &preview->session;
    Workbench *bench = &preview->bench;
    Ui *ui = session->context->ui;
    if (bench->filing.question != ASK_NOTHING)
        return filing_modals(&bench->filing, &bench->desk);
    template_panel_modals(&bench->templates, &bench->desk);
    time_box_frame(&preview->time_box, ui, &session->transport);
    const ActionTable *const tables[] = {&WATCH_TABLE, &EDIT_TABLE, &MOTION_TABLE};
    ui_action_sheet(ui, &preview->sheet, tables, G_N_ELEMENTS(tables));
    RunSetup setup = session->transport.watched.setup;
    if (practice_panel_frame(&preview->practice, session->context, &setup)) {
        session_change_setup(session, setup);
        bench->desk.revision++;
        ui_redraw_in(ui, 0);
    }
    return STAY;
}

static void hint_bar(Ui *ui, Rect *area, const Transport *transport, bool workbench_open)
{
    const char *pause = transport->paused ? "Play" : "Pause";
    const UiAction live[] = {action_as(WATCH[WATCH_TAKE_OVER], "Hand back"),
                             action_as(WATCH[WATCH_BACK], pause), WATCH[WATCH_AGAIN]};
    const UiAction watching[] = {action_as(WATCH[WATCH_PAUSE], pause),
                                 WATCH[WATCH_JUMP],
                                 WATCH[WATCH_BEAT],
                                 WATCH[WATCH_FRAME],
                                 WATCH[WATCH_TAKE_OVER],
                                 WATCH[WATCH_EDITOR],
                                 WATCH[transport->looping ? WATCH_LOOP_TO : WATCH_LOOP_FROM],
                                 WATCH[transport->looping ? WATCH_NO_LOOP : WATCH_PRACTICE],
                                 WATCH[WATCH_GO_TO],
                                 WATCH[WATCH_HELP],
                                 WATCH[WATCH_BACK]};
    const UiAction editing[] = {action_as(WATCH[WATCH_PAUSE], pause),
                                WATCH[WATCH_FRAME],
                                EDIT[EDIT_STEP_NOTE],
                                transport->looping ? WATCH[WATCH_NO_LOOP] : EDIT[EDIT_REPEAT],
                                WATCH[WATCH_SLOW],
                                EDIT[EDIT_NEXT_WARNING],
                                WATCH[WATCH_GO_TO],
                                WATCH[WATCH_TAKE_OVER],
                                WATCH[WATCH_DEBUG],
                                WATCH[WATCH_HELP],
                                action_as(WATCH[WATCH_EDITOR], "Close")};
    if (transport_is_live(transport))
        ui_action_row(ui, area, live, G_N_ELEMENTS(live));
    else if (workbench_open)
        ui_action_row(ui, area, editing, G_N_ELEMENTS(editing));
    else
        ui_action_row(ui, area, watching, G_N_ELEMENTS(watching));
}

static Transition preview_frame(void *self, double now_ms)
{
    Preview *preview = self;
    Session *session = &preview->session;
    Transport *transport = &session->transport;
    Ui *ui = session->context->ui;
    Rect field = canvas_bounds(ui_canvas(ui));

    session_update(session, now_ms);
    hint_bar(ui, &field, transport, preview->bench.open);
    Rect bar = rect_cut_bottom(&field, BAR_HEIGHT);
    workbench_before_field(&preview->bench, &field);
    Transition next = STAY;
    if (transport_is_live(transport))
        follow_live_keys(session);
    else
        next = follow_watching_keys(preview);
    seeking_follow_input(ui, transport, canvas_bounds(ui_canvas(ui)));
    timeline_follow_mouse(&preview->timeline, ui, transport);

    draw_field(preview, field);
    bar_frame(preview, bar);
    Transition asked = run_modals(preview);
    set_title(preview);
    return asked.kind == TRANSITION_STAY ? next : asked;
}

const Screen PREVIEW_SCREEN = {
    .name = "Preview",
    .open = preview_open,
    .close = preview_close,
    .event = preview_event,
    .frame = preview_frame,
    .poll = preview_poll,
    .may_quit = preview_may_quit,
    .interrupt = preview_interrupt,
};
