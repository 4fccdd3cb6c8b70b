#include "screens/editor/workbench.h"

#include "screens/editor/actions.h"
#include "screens/editor/file_panel.h"
#include "screens/editor/watch/actions.h"

#define PADDING 14.0
#define REPEAT_LEAD_MS 1500.0
#define SLOW_MOTION_STEP 0.25

void workbench_close(Workbench *bench)
{
    findings_free(&bench->findings);
    template_panel_free(&bench->templates);
    desk_close(&bench->desk);
}

static void show_selection(Workbench *bench)
{
    bench->open = true;
    template_panel_follow_focus(&bench->templates, &bench->desk);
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
    if (ui_action(ui, WATCH[WATCH_EDITOR]) || (bench->open && ui_action(ui, WATCH[WATCH_BACK])))
        bench->open = !bench->open;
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
        show_selection(bench);
}

static Rect draw_ground(Canvas *canvas, Rect panel)
{
    canvas_rect(canvas, panel, THEME_PANEL);
    canvas_rect(canvas, (Rect){panel.x, panel.y + panel.h - 1, panel.w, 1}, THEME_BORDER);
    return rect_inset(panel, PADDING, PADDING);
}

void workbench_before_field(Workbench *bench, Rect *field)
{
    Desk *desk = &bench->desk;
    bench->side_panel = (Rect){0};
    if (transport_is_live(&desk->session->transport))
        return;
    if (bench->open) {
        double width = field->w;
        Rect editor = rect_cut_right(field, CLAMP(0.38 * width, 420, 720));
        bench->side_panel = rect_cut_left(field, CLAMP(0.23 * width, 268, 360));
        template_panel_frame(&bench->templates, desk, draw_ground(ui_canvas(desk->ui), editor));
    }
    follow_keys(bench);
    findings_update(&bench->findings, desk);
}

static void side_panel_frame(Workbench *bench)
{
    Desk *desk = &bench->desk;
    Rect area = draw_ground(ui_canvas(desk->ui), bench->side_panel);
    file_panel_frame(&bench->filing, desk, rect_cut_top(&area, FILE_PANEL_HEIGHT));
    rect_cut_top(&area, ROW_GAP);
    int32_t focus = desk->focus;
    findings_panel_frame(&bench->findings, desk, &area);
    if (desk->focus != focus)
        show_selection(bench);
    rect_cut_bottom(&area, ROW_GAP);
    inspector_frame(&bench->inspector, desk, area);
}

void workbench_after_field(Workbench *bench, Rect field)
{
    Desk *desk = &bench->desk;
    debug_overlay_draw(&bench->debug, desk->session, field);
    if (transport_is_live(&desk->session->transport))
        return;
    if (picking_follow_mouse(&bench->picking, desk, field))
        show_selection(bench);
    file_panel_draw_trouble(desk, field);
    if (bench->side_panel.w == 0)
        return;
    side_panel_frame(bench);
    ui_place_toasts(desk->ui, rect_inset(field, PADDING, PADDING));
}

void workbench_strip_frame(Workbench *bench, const Timeline *timeline, Rect strip)
{
    Rect graph = {timeline->rect.x, strip.y + 4, timeline->rect.w, strip.h - 4};
    speed_strip_draw(&bench->speeds, &bench->desk, timeline, graph);
    if (findings_marks_frame(&bench->findings, &bench->desk, timeline, rect_cut_top(&graph, 9)))
        show_selection(bench);
}
