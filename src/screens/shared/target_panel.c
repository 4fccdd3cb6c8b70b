#include "screens/shared/target_panel.h"

void target_panel_open(TargetPanel *panel, const Context *context, const ChartHash *hash)
{
    double own = scores_chart_target(context->scores, hash);
    *panel = (TargetPanel){.open = true,
                           .hash = *hash,
                           .percent = 100 * (own > 0 ? own : context->settings->stakes.target)};
}

static void keep(TargetPanel *panel, Context *context, double target)
{
    Error err;
    panel->open = false;
    if (!scores_set_chart_target(context->scores, &panel->hash, target, &err))
        ui_toast(context->ui, TOAST_ERROR, "%s", err.message);
    else if (target > 0)
        ui_toast(context->ui, TOAST_INFO, "This chart's target is now %s.",
                 text_percent(target).text);
    else
        ui_toast(context->ui, TOAST_INFO, "This chart has no target of its own.");
}

bool target_panel_frame(TargetPanel *panel, Context *context)
{
    if (!panel->open)
        return false;
    Ui *ui = context->ui;
    Rect area = ui_modal_panel(ui, "This chart's target", 600, 270);
    Rect buttons = rect_cut_bottom(&area, CONTROL_HEIGHT);
    text_draw_in(ui_canvas(ui),
                 "As in a dan course, a play ends once this accuracy is out of reach.",
                 rect_cut_top(&area, 28), (TextStyle){.size = TYPE_SMALL, .colour = THEME_MUTED});
    ui_form_begin(ui, &panel->form);
    Rect row = rect_around(rect_centre(area), area.w, CONTROL_HEIGHT);
    text_draw_in(ui_canvas(ui), "%", rect_cut_right(&row, 24),
                 (TextStyle){.size = TYPE_BODY, .colour = THEME_MUTED, .align = ALIGN_RIGHT});
    bool was_typing = ui_is_typing_over(ui);
    bool sets = ui_next_is_focused(ui) && !was_typing && ui_key(ui, SDLK_RETURN);
    bool changed = ui_number_slider(ui, panel, row, &panel->percent, (SliderRange){50, 100, 0.25});
    sets |= changed && was_typing && ui_key_is_down(ui, SDLK_RETURN);
    sets |= ui_button(ui, rect_cut_right(&buttons, 150), "Set (Enter)", BUTTON_PRIMARY);
    rect_cut_right(&buttons, THEME_GAP);
    bool removes = ui_button(ui, rect_cut_right(&buttons, 150), "No target", BUTTON_PLAIN);
    if (ui_button(ui, rect_cut_left(&buttons, 150), "Cancel (Esc)", BUTTON_PLAIN) ||
        ui_key(ui, SDLK_ESCAPE))
        panel->open = false;
    ui_form_end(ui);
    ui_modal_end(ui);
    if (sets || removes)
        keep(panel, context, sets ? panel->percent / 100 : 0);
    return sets || removes;
}
