#include "screens/editor/workbench.h"

#include "screens/editor/actions.h"
#include "screens/editor/header.h"
#include "screens/editor/watch/actions.h"

#define REPEAT_LEAD_MS 1500.0
#define SLOW_MOTION_STEP 0.25

bool workbench_open(Workbench *bench, Session *session, const Request *request, Error *err)
{
    bool is_editor = request->screen == SCREEN_EDITOR;
    *bench = (Workbench){.open = is_editor, .is_editor = is_editor};
    pages_init(&bench->pages, !is_editor               ? PAGE_MOTION
                              : request->checks_timing ? PAGE_TIMING
                                                       : PAGE_NOTES);
    return desk_open(&bench->desk, session, err);
}

void workbench_close(Workbench *bench)
{
    request_free(&bench->next);
    warnings_free(&bench->exporting.warnings);
    findings_free(&bench->findings);
    pages_free(&bench->pages);
    desk_close(&bench->desk);
}

bool workbench_is_shown(const Workbench *bench)
{
    return bench->open && !transport_is_live(&bench->desk.session->transport);
}

static void turn_to(Workbench *bench, Request next)
{
    request_free(&bench->next);
    bench->next = next;
    if (filing_may_leave(&bench->filing, &bench->desk, TRANSITION_REPLACE))
        bench->filing.leaving = TRANSITION_REPLACE;
    ui_redraw_in(bench->desk.ui, 0);
}

// An edit that came from elsewhere would change the notes that the mouse is holding.
static bool is_dragging(const Workbench *bench)
{
    return bench->pages.notes.pointer.gesture != GESTURE_NONE;
}

bool workbench_event(Workbench *bench, const SDL_Event *event, double stamp_ms)
{
    if (!workbench_is_shown(bench))
        return false;
    if (event->type == SDL_DROPFILE && bench->filing.question == ASK_NOTHING)
        song_page_set_cover(&bench->desk, event->drop.file);
    return pages_event(&bench->pages, &bench->desk, event, stamp_ms);
}

bool workbench_poll(Workbench *bench, double now_ms)
{
    return !is_dragging(bench) && filing_poll(&bench->filing, &bench->desk, now_ms);
}

static void follow_slow_motion_keys(Session *session, Ui *ui)
{
    double factor = session->slow_motion;
    if (ui_action(ui, WATCH[WATCH_SLOW]))
        factor = factor > SLOW_MOTION_STEP ? factor - SLOW_MOTION_STEP : 1;
    if (ui_action(ui, WATCH[WATCH_FULL_PACE]))
        factor = 1;
    session->slow_motion = factor;
}

static void repeat_selection(Desk *desk)
{
    const Chart *chart = desk->session->chart;
    Transport *transport = &desk->session->transport;
    if (desk->selection.count == 0) {
        ui_toast(desk->ui, TOAST_INFO, "Select the notes to repeat first");
        return;
    }
    Range ms = RANGE_EMPTY;
    ARRAY_EACH (index, &desk->selection) {
        const Note *note = &chart->notes.items[*index];
        ms = range_join(ms, (Range){note->head.ms, note->tail.ms + HIT_SHOWN_MS});
    }
    transport_set_loop(transport, ms);
    transport_resume(transport);
    transport_seek(transport, ms.low - REPEAT_LEAD_MS);
}

static void follow_keys(Workbench *bench)
{
    Desk *desk = &bench->desk;
    Ui *ui = desk->ui;
    bool shows_selection = bench->open && desk->selection.count > 0;
    if (shows_selection && (bench->is_editor || pages_show_grid(&bench->pages)) &&
        ui_action(ui, WATCH[WATCH_BACK]))
        desk_select_only(desk, NO_NOTE);
    // Escape goes back to the way that the screen was opened.
    if (ui_action(ui, WATCH[WATCH_EDITOR]) ||
        (bench->open != bench->is_editor && ui_action(ui, WATCH[WATCH_BACK])))
        bench->open = !bench->open;
    for (int page = 0; page < PAGE_COUNT; page++)
        if (ui_action(ui, EDIT[EDIT_FIRST_PAGE + page])) {
            bench->pages.shown = (Page)page;
            bench->open = true;
        }
    if (ui_action(ui, EDIT[EDIT_EXPORT]))
        exporting_open(&bench->exporting, desk);
    if (ui_action(ui, WATCH[WATCH_DEBUG]))
        bench->debug = (DebugOverlay){.open = !bench->debug.open};
    if (ui_action(ui, EDIT[EDIT_REPEAT]))
        repeat_selection(desk);
    follow_slow_motion_keys(desk->session, ui);
    filing_follow_keys(&bench->filing, desk);
    int step = ui_action(ui, EDIT[EDIT_NEXT_WARNING]) - ui_action(ui, EDIT[EDIT_PREVIOUS_WARNING]);
    if (step != 0)
        findings_step(&bench->findings, desk, step);
    if (step != 0 || picking_follow_keys(desk))
        bench->open = true;
}

void workbench_before_field(Workbench *bench, Rect *field)
{
    Desk *desk = &bench->desk;
    if (transport_is_live(&desk->session->transport))
        return;
    if (bench->open) {
        if (header_frame(&bench->pages, &bench->filing, desk, rect_cut_top(field, HEADER_HEIGHT)))
            exporting_open(&bench->exporting, desk);
        pages_frame(&bench->pages, desk, &bench->findings, field);
    }
    follow_keys(bench);
    findings_update(&bench->findings, desk);
}

void workbench_after_field(Workbench *bench, Rect field)
{
    Desk *desk = &bench->desk;
    debug_overlay_draw(&bench->debug, desk->session, field);
    if (transport_is_live(&desk->session->transport))
        return;
    header_draw_trouble(desk, field);
    if (bench->open)
        ui_place_toasts(desk->ui, rect_inset(field, ROW_GAP, ROW_GAP));
    bench->open |= picking_follow_mouse(&bench->picking, desk, field);
}

void workbench_strip_frame(Workbench *bench, const Timeline *timeline, Rect strip)
{
    Rect graph = {timeline->rect.x, strip.y + 4, timeline->rect.w, strip.h - 4};
    speed_strip_draw(&bench->speeds, &bench->desk, timeline, graph);
    if (findings_marks_frame(&bench->findings, &bench->desk, timeline, rect_cut_top(&graph, 9)))
        bench->open = true;
}

Transition workbench_modals(Workbench *bench)
{
    Filing *filing = &bench->filing;
    g_autofree char *wanted = g_steal_pointer(&bench->pages.song.difficulties.wanted);
    if (wanted) {
        Request next = {SCREEN_EDITOR, .chart = chart_request_make(wanted, 0)};
        next.chart.start_ms = bench->desk.session->transport.ms;
        turn_to(bench, next);
    }
    Transition leaving = {.kind = filing->leaving};
    if (filing->question != ASK_NOTHING) {
        leaving = filing_modals(filing, &bench->desk);
    } else {
        pages_modals(&bench->pages, &bench->desk);
        exporting_modal(&bench->exporting, &bench->desk);
    }
    if (leaving.kind == TRANSITION_REPLACE)
        leaving.request = request_take(&bench->next);
    return leaving;
}
