#include "screens/editor/picking.h"

#include "screens/editor/actions.h"

#define PROBE_STEP 6 // Less than a note is high or wide.

static void add_note(Desk *desk, int32_t note)
{
    selection_add(&desk->selection, (uint32_t)note);
    desk->focus = note;
}

static bool step_focus(Desk *desk, bool adds)
{
    const Chart *chart = desk->session->chart;
    int step = ui_action_steps(desk->ui, EDIT[adds ? EDIT_STEP_MORE : EDIT_STEP_NOTE]);
    if (step == 0)
        return false;
    // After a seek, the author means the notes that are on screen now.
    bool goes_on = desk->focus != NO_NOTE && (adds || desk_is_near(desk, (uint32_t)desk->focus));
    int32_t note = goes_on ? note_stepped(chart, (uint32_t)desk->focus, step)
                           : note_first_from(chart, desk->session->transport.ms);
    if (note == NO_NOTE)
        return false;
    if (!adds)
        desk->selection.count = 0;
    add_note(desk, note);
    desk_reveal(desk, (uint32_t)note);
    return true;
}

bool picking_follow_keys(Desk *desk)
{
    const Transport *transport = &desk->session->transport;
    if (!ui_action(desk->ui, EDIT[EDIT_SELECT_ALL]))
        return step_focus(desk, false) || step_focus(desk, true);
    selection_set_range(&desk->selection, transport->chart,
                        transport->looping ? transport->loop : (Range){-INFINITY, INFINITY});
    desk_keep_focus_selected(desk);
    return true;
}

void picking_click(Desk *desk, int32_t note)
{
    const Chart *chart = desk->session->chart;
    if ((ui_modifiers(desk->ui) & KMOD_SHIFT) && desk->focus != NO_NOTE) {
        selection_set_range(&desk->selection, chart,
                            range_between(chart->notes.items[desk->focus].head.ms,
                                          chart->notes.items[note].head.ms));
    } else if (!(ui_modifiers(desk->ui) & KMOD_CTRL)) {
        desk_select_only(desk, note);
    } else if (selection_has(&desk->selection, (uint32_t)note)) {
        selection_remove(&desk->selection, (uint32_t)note);
    } else {
        add_note(desk, note);
    }
}

static Rect box_of(const Picking *picking, Rect field)
{
    Point a = picking->corner, b = picking->opposite;
    return rect_intersect(field,
                          (Rect){fmin(a.x, b.x), fmin(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)});
}

static void select_box(Desk *desk, Rect box)
{
    if (!(ui_modifiers(desk->ui) & (KMOD_CTRL | KMOD_SHIFT)))
        desk->selection.count = 0;
    for (int y = 0; y < box.h; y += PROBE_STEP) {
        for (int x = 0; x < box.w; x += PROBE_STEP) {
            int32_t note =
                playfield_note_at(desk->session->playfield, (Point){box.x + x, box.y + y});
            if (note != NO_NOTE)
                selection_add(&desk->selection, (uint32_t)note);
        }
    }
}

bool picking_follow_mouse(Picking *picking, Desk *desk, Rect field)
{
    Ui *ui = desk->ui;
    int32_t note =
        ui_hovered(ui, field) ? playfield_note_at(desk->session->playfield, ui_mouse(ui)) : NO_NOTE;
    if (note != NO_NOTE && ui_clicks(ui, field)) {
        picking_click(desk, note);
    } else if (ui_dragging(ui, picking, field)) {
        picking->opposite = ui_mouse(ui);
        if (!picking->boxing)
            picking->corner = picking->opposite;
        picking->boxing = true;
        canvas_rect(ui_canvas(ui), box_of(picking, field), colour_fade(THEME_ACCENT, 0.15));
        return false;
    } else if (picking->boxing) {
        picking->boxing = false;
        select_box(desk, box_of(picking, field));
    } else {
        return false;
    }
    desk_keep_focus_selected(desk);
    ui_redraw_in(ui, 0);
    return desk->selection.count > 0;
}
