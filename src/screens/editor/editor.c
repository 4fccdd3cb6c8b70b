// editor.c: the screen on which a chart is watched, sought through, taken over and edited. A
// preview opens it with the panels closed; it then still reloads the chart and marks the timeline.
#include "author/starter.h"
#include "screens/editor/commands.h"
#include "screens/editor/header.h"
#include "screens/editor/hints.h"
#include "screens/editor/turn.h"
#include "screens/editor/watch/readouts.h"
#include "screens/shared/cues.h"

#define BAR_HEIGHT 92.0
#define READOUT_HEIGHT 56.0
#define TIMELINE_HEIGHT 40.0
#define TOAST_WIDTH 252.0
#define TOAST_RISE 128.0

static void *editor_open(Context *context, Request *request, Error *err)
{
    Editor *editor = g_new0(Editor, 1);
    bool edits = editor->opened_to_edit = editor->panels_open = request->screen == SCREEN_EDITOR;
    if (edits) {
        request->chart.paused = true;
        request->chart.setup = run_setup_default();
        request->chart.start_ms = isnan(request->chart.start_ms) ? 0 : request->chart.start_ms;
    }
    pages_init(&editor->pages, !edits                   ? PAGE_MOTION
                               : request->checks_timing ? PAGE_TIMING
                                                        : PAGE_NOTES);
    if (session_open(&editor->session, context, &request->chart, SESSION_WATCH, err)) {
        if (desk_open(&editor->desk, &editor->session, err))
            return editor;
        session_close(&editor->session);
    }
    g_free(editor);
    return NULL;
}

static void editor_close(void *self)
{
    Editor *editor = self;
    request_free(&editor->next);
    g_free(editor->dropped_song);
    exporting_free(&editor->exporting);
    findings_free(&editor->findings);
    pages_free(&editor->pages);
    desk_close(&editor->desk);
    session_close(&editor->session);
    g_free(self);
}

static void editor_suspend(void *self)
{
    Editor *editor = self;
    transport_pause(&editor->session.transport);
    audio_stop(editor->session.context->audio);
}

static void editor_resume(void *self)
{
    session_resume(&((Editor *)self)->session);
}

static void take_drop(Editor *editor, const char *path)
{
    if (!starter_is_song(path))
        song_page_set_cover(&editor->pages.song, &editor->desk, path);
    else if (!editor->dropped_song)
        editor->dropped_song = g_strdup(path);
}

static void watch_dropped(Editor *editor, const char *path)
{
    Error err;
    if (session_watch_replay(&editor->session, path, &err))
        editor->desk.revision++;
    else
        ui_toast(editor->desk.ui, TOAST_WARNING, "%s", err.message);
}

static bool editor_event(void *self, const SDL_Event *event, double stamp_ms)
{
    Editor *editor = self;
    bool edits = editor_shows_panels(editor) && editor->filing.question == ASK_NOTHING;
    const char *dropped = event->type == SDL_DROPFILE ? event->drop.file : NULL;
    if (dropped && (file_has_extension(dropped, ".osr") || file_has_extension(dropped, ".json")))
        watch_dropped(editor, dropped);
    else if (dropped && edits)
        take_drop(editor, dropped);
    else
        return (edits && pages_event(&editor->pages, &editor->desk, event, stamp_ms)) ||
               session_event(&editor->session, event, stamp_ms);
    return true;
}

// An edit that came from elsewhere would change the notes that the mouse is holding.
static bool editor_poll(void *self, double now_ms)
{
    Editor *editor = self;
    return editor->pages.notes.pointer.gesture == GESTURE_NONE &&
           filing_poll(&editor->filing, &editor->desk, now_ms);
}

static bool editor_may_quit(void *self)
{
    Editor *editor = self;
    return filing_may_leave(&editor->filing, &editor->desk, TRANSITION_QUIT);
}

// Watching goes on behind another window, since an author works in a text editor beside it.
static void editor_interrupt(void *self, Interruption interruption)
{
    Transport *transport = &((Editor *)self)->session.transport;
    if (transport_is_live(transport) || interruption == INTERRUPTION_AUDIO_DEVICE ||
        interruption == INTERRUPTION_RENDER_DEVICE)
        transport_pause(transport);
}

static void strip_frame(Editor *editor, Rect strip)
{
    const Timeline *timeline = &editor->timeline;
    Rect graph = {timeline->rect.x, strip.y + 4, timeline->rect.w, strip.h - 4};
    speed_strip_draw(&editor->speeds, &editor->desk, timeline, graph);
    if (findings_marks_frame(&editor->findings, &editor->desk, timeline, rect_cut_top(&graph, 9)))
        editor->panels_open = true;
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
                   editor->desk.revision);
    timeline_measure_music(&editor->timeline, session->chart, editor->pages.waveform);
    strip_frame(editor, strip);
    timeline_draw(&editor->timeline, ui, &session->transport);
}

static void set_title(Editor *editor)
{
    Session *session = &editor->session;
    const Transport *transport = &session->transport;
    const Document *document = &editor->desk.document;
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

static void field_frame(Editor *editor, Rect field)
{
    Session *session = &editor->session;
    Desk *desk = &editor->desk;
    bool editing = editor_shows_panels(editor);
    session_draw(session, (Scene){.area = field,
                                  .hide_hud = editing,
                                  .selected = desk->selection.items,
                                  .selected_count = editing ? desk->selection.count : 0});
    cues_draw(session, field);
    debug_overlay_draw(&editor->debug, session, field);
    if (transport_is_live(&session->transport))
        return;
    header_draw_trouble(desk, field);
    editor->panels_open |= picking_follow_mouse(&editor->picking, desk, field);
}

// From the foot of the side panel down: over the grid or a button, one would swallow a click.
static void place_toasts(Ui *ui, Rect bar)
{
    Rect room = {0, bar.y - TOAST_RISE, TOAST_WIDTH, TOAST_RISE + bar.h + HINT_BAR_HEIGHT};
    ui_place_toasts(ui, rect_inset(room, ROW_GAP, ROW_GAP));
}

static void turn_to_wanted_chart(Editor *editor)
{
    Difficulties *difficulties = &editor->pages.song.difficulties;
    g_autofree char *wanted = g_steal_pointer(&difficulties->wanted);
    if (!wanted)
        return;
    request_free(&editor->next);
    editor->next =
        (Request){SCREEN_EDITOR, .chart = chart_request_make(wanted, difficulties->wanted_index)};
    editor->next.chart.start_ms = editor->session.transport.ms;
    if (filing_may_leave(&editor->filing, &editor->desk, TRANSITION_REPLACE))
        editor->filing.leaving = TRANSITION_REPLACE;
    ui_redraw_in(editor->desk.ui, 0);
}

static void run_dialogs(Editor *editor)
{
    Session *session = &editor->session;
    Desk *desk = &editor->desk;
    pages_modals(&editor->pages, desk);
    exporting_modal(&editor->exporting, desk);
    time_box_frame(&editor->time_box, desk->ui, &session->transport);
    hints_sheet(editor);
    RunSetup setup = session->transport.watched.setup;
    if (practice_panel_frame(&editor->practice, session->context, &setup)) {
        session_change_setup(session, practice_panel_seeded(setup));
        desk->revision++;
        ui_redraw_in(desk->ui, 0);
    }
}

// A question about the file comes before all other dialogs.
static Transition run_modals(Editor *editor)
{
    Filing *filing = &editor->filing;
    turn_to_wanted_chart(editor);
    Transition leaving = {.kind = filing->leaving};
    if (filing->question != ASK_NOTHING)
        leaving = filing_modals(filing, &editor->desk);
    else
        run_dialogs(editor);
    if (leaving.kind == TRANSITION_REPLACE)
        leaving.request = request_take(&editor->next);
    return leaving;
}

static Transition editor_frame(void *self, double now_ms)
{
    Editor *editor = self;
    Desk *desk = &editor->desk;
    Transport *transport = &editor->session.transport;
    Ui *ui = desk->ui;
    Rect field = canvas_bounds(ui_canvas(ui));

    if (editor->dropped_song)
        return GO_PUSH(.screen = SCREEN_NEW_CHART, .path = g_steal_pointer(&editor->dropped_song));
    session_update(&editor->session, now_ms);
    hints_bar(editor, &field);
    Rect bar = rect_cut_bottom(&field, BAR_HEIGHT);
    if (editor_shows_panels(editor)) {
        if (header_frame(&editor->pages, &editor->filing, desk,
                         rect_cut_top(&field, HEADER_HEIGHT)))
            exporting_open(&editor->exporting, desk);
        pages_frame(&editor->pages, desk, &editor->findings, &field);
    }
    // A key that is down as the Notes page goes would come back as a hold from there to anywhere.
    if (!editor_shows_panels(editor) || editor->pages.shown != PAGE_NOTES)
        editor->pages.notes.keyboard = (Keyboard){0};
    Transition next = STAY;
    if (transport_is_live(transport)) {
        turn_follow_keys(editor);
    } else {
        next = commands_follow(editor);
        findings_update(&editor->findings, desk);
    }
    editor->session.hearing.metronome = editor->panels_open && pages_want_metronome(&editor->pages);
    seeking_follow_input(ui, transport, canvas_bounds(ui_canvas(ui)));
    timeline_follow_mouse(&editor->timeline, ui, transport);

    field_frame(editor, field);
    bar_frame(editor, bar);
    if (editor_shows_panels(editor))
        place_toasts(ui, bar);
    Transition asked = run_modals(editor);
    set_title(editor);
    return asked.kind == TRANSITION_STAY ? next : asked;
}

#define SCREEN_NAMED(title)                                                                        \
    {                                                                                              \
        .name = (title), .open = editor_open, .close = editor_close, .event = editor_event,        \
        .frame = editor_frame, .poll = editor_poll, .may_quit = editor_may_quit,                   \
        .interrupt = editor_interrupt, .suspend = editor_suspend, .resume = editor_resume          \
    }

const Screen PREVIEW_SCREEN = SCREEN_NAMED("Preview");
const Screen EDITOR_SCREEN = SCREEN_NAMED("Editor");
