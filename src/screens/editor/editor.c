#include "screens/editor/editor.h"

#include "screens/editor/hints.h"
#include "screens/editor/watch/actions.h"
#include "screens/editor/watch/readouts.h"
#include "screens/shared/cues.h"

#define BAR_HEIGHT 92.0
#define READOUT_HEIGHT 56.0
#define TIMELINE_HEIGHT 40.0

static void *editor_open(Context *context, Request *request, Error *err)
{
    Editor *editor = g_new0(Editor, 1);
    if (request->screen == SCREEN_EDITOR) {
        request->chart.paused = true;
        request->chart.setup = run_setup_default();
        request->chart.start_ms = isnan(request->chart.start_ms) ? 0 : request->chart.start_ms;
    }
    if (session_open(&editor->session, context, &request->chart, SESSION_WATCH, err)) {
        if (workbench_open(&editor->bench, &editor->session, request, err))
            return editor;
        session_close(&editor->session);
    }
    g_free(editor);
    return NULL;
}

static void editor_close(void *self)
{
    Editor *editor = self;
    workbench_close(&editor->bench);
    session_close(&editor->session);
    g_free(self);
}

static bool editor_event(void *self, const SDL_Event *event, double stamp_ms)
{
    Editor *editor = self;
    return workbench_event(&editor->bench, event, stamp_ms) ||
           session_event(&editor->session, event, stamp_ms);
}

static bool editor_poll(void *self, double now_ms)
{
    return workbench_poll(&((Editor *)self)->bench, now_ms);
}

static bool editor_may_quit(void *self)
{
    Workbench *bench = &((Editor *)self)->bench;
    return filing_may_leave(&bench->filing, &bench->desk, TRANSITION_QUIT);
}

// Watching goes on behind another window, since an author works in a text editor beside it.
static void editor_interrupt(void *self, Interruption interruption)
{
    Transport *transport = &((Editor *)self)->session.transport;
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

// A turn that began in the editor is a test: it is not stored, and it ends where it began.
static void follow_test(Editor *editor)
{
    Transport *transport = &editor->session.transport;
    Ui *ui = editor->session.context->ui;
    if (ui_action(ui, WATCH[WATCH_AGAIN]))
        transport_retry(transport);
    if (!ui_action(ui, WATCH[WATCH_TAKE_OVER]) && !ui_action(ui, WATCH[WATCH_BACK]) &&
        !transport_is_finished(transport))
        return;
    const Totals *totals = &transport->live.player_totals;
    if (totals_judged(totals) > 0)
        ui_toast(ui, TOAST_INFO, "Your test: %s", text_percent(totals_accuracy(totals)).text);
    transport_seek(transport, editor->tested_from_ms);
    transport_pause(transport);
    ui_redraw_in(ui, 0);
}

static Transition follow_watching_keys(Editor *editor)
{
    Transport *transport = &editor->session.transport;
    Ui *ui = editor->session.context->ui;
    if (ui_action(ui, WATCH[WATCH_TAKE_OVER])) {
        editor->tested_from_ms = transport->ms;
        transport_take_over(transport);
    }
    if (ui_action(ui, WATCH[WATCH_GO_TO]))
        time_box_open(&editor->time_box);
    if (ui_action(ui, WATCH[WATCH_HELP]))
        editor->sheet.open = true;
    if (ui_action(ui, WATCH[WATCH_PRACTICE])) {
        if (transport->is_replay)
            ui_toast(ui, TOAST_INFO,
                     "A replay keeps the rate and the lanes that it was played with.");
        else
            editor->practice = (PracticePanel){.open = true};
    }
    Workbench *bench = &editor->bench;
    bool leaves = ui_action(ui, WATCH[WATCH_BACK]) &&
                  filing_may_leave(&bench->filing, &bench->desk, TRANSITION_BACK);
    return leaves ? GO_BACK : STAY;
}

static void bar_frame(Editor *editor, Rect bar)
{
    Session *session = &editor->session;
    Ui *ui = session->context->ui;
    canvas_rect(ui_canvas(ui), bar, THEME_PANEL);
    bar = rect_inset(bar, THEME_MARGIN, 0);
    Rect strip = rect_cut_top(&bar, BAR_HEIGHT - READOUT_HEIGHT - 6);
    bar.h = READOUT_HEIGHT;
    if (readouts_time_frame(session, &bar))
        time_box_open(&editor->time_box);
    readouts_speed_frame(session, &bar);
    timeline_place(&editor->timeline, &session->transport,
                   rect_inset(bar, 0, (READOUT_HEIGHT - TIMELINE_HEIGHT) / 2),
                   editor->bench.desk.revision);
    workbench_strip_frame(&editor->bench, &editor->timeline, strip);
    timeline_draw(&editor->timeline, ui, &session->transport);
}

static void set_title(Editor *editor)
{
    Session *session = &editor->session;
    const Transport *transport = &session->transport;
    const Document *document = &editor->bench.desk.document;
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

static void draw_field(Editor *editor, Rect field)
{
    Session *session = &editor->session;
    const Selection *selection = &editor->bench.desk.selection;
    bool editing = workbench_is_shown(&editor->bench);
    session_draw(session, (Scene){.area = field,
                                  .hide_hud = editing,
                                  .selected = selection->items,
                                  .selected_count = editing ? selection->count : 0});
    cues_draw(session, field);
    workbench_after_field(&editor->bench, field);
}

static Transition run_modals(Editor *editor)
{
    Session *session = &editor->session;
    Workbench *bench = &editor->bench;
    Ui *ui = session->context->ui;
    Transition leaving = workbench_modals(bench);
    if (bench->filing.question != ASK_NOTHING || leaving.kind != TRANSITION_STAY)
        return leaving;
    time_box_frame(&editor->time_box, ui, &session->transport);
    hints_sheet(bench, &editor->sheet);
    RunSetup setup = session->transport.watched.setup;
    if (practice_panel_frame(&editor->practice, session->context, &setup)) {
        session_change_setup(session, setup);
        bench->desk.revision++;
        ui_redraw_in(ui, 0);
    }
    return STAY;
}

static Transition editor_frame(void *self, double now_ms)
{
    Editor *editor = self;
    Session *session = &editor->session;
    Transport *transport = &session->transport;
    Ui *ui = session->context->ui;
    Rect field = canvas_bounds(ui_canvas(ui));

    session_update(session, now_ms);
    hints_bar(&editor->bench, &field);
    Rect bar = rect_cut_bottom(&field, BAR_HEIGHT);
    workbench_before_field(&editor->bench, &field);
    Transition next = STAY;
    if (transport_is_live(transport) && editor->bench.open)
        follow_test(editor);
    else if (transport_is_live(transport))
        follow_live_keys(session);
    else
        next = follow_watching_keys(editor);
    seeking_follow_input(ui, transport, canvas_bounds(ui_canvas(ui)));
    timeline_follow_mouse(&editor->timeline, ui, transport);

    draw_field(editor, field);
    bar_frame(editor, bar);
    Transition asked = run_modals(editor);
    set_title(editor);
    return asked.kind == TRANSITION_STAY ? next : asked;
}

#define SCREEN_NAMED(title)                                                                        \
    {                                                                                              \
        .name = (title), .open = editor_open, .close = editor_close, .event = editor_event,        \
        .frame = editor_frame, .poll = editor_poll, .may_quit = editor_may_quit,                   \
        .interrupt = editor_interrupt                                                              \
    }

const Screen PREVIEW_SCREEN = SCREEN_NAMED("Preview");
const Screen EDITOR_SCREEN = SCREEN_NAMED("Editor");
