// target.c: the panel in which a chart is given an accuracy target of its own.
#include "screens/select/look.h"
#include "screens/select/state.h"

#define FIRST_TARGET_PERCENT 96.0

static const UiAction REMOVE = {"No target (F8)", .key = {SDLK_F8, 0}};
static const UiAction CANCEL = {"Cancel (Esc)", .key = {SDLK_ESCAPE, 0}};
static const UiAction KEEP = {"Keep (Enter)", .key = {SDLK_RETURN, 0}, .lit = true};

void target_open(Select *select)
{
    select->panel = PANEL_TARGET;
    select->target = (TargetPanel){.percent = select->chart_target > 0 ? 100 * select->chart_target
                                                                       : FIRST_TARGET_PERCENT};
}

static void store(Select *select, const Listing *chart, double accuracy)
{
    Error err;
    if (scores_set_chart_target(select->context->scores, &chart->hash, accuracy, &err))
        select->chart_target = accuracy;
    else
        ui_toast(select->context->ui, TOAST_ERROR, "%s", err.message);
    select->panel = PANEL_NONE;
}

void target_panel(Select *select, const Listing *chart)
{
    Ui *ui = select->context->ui;
    TargetPanel *panel = &select->target;
    Rect area = ui_modal_panel(ui, "This chart's target", 600, 300);
    Rect buttons = rect_cut_bottom(&area, CONTROL_HEIGHT);
    g_autofree char *text = g_strdup_printf(
        "As in a dan course, a play of it ends once this accuracy is out of reach under %s rules, "
        "whatever the settings say.",
        RULE_SET_TITLES[records_rules(select, chart)]);
    text_draw_wrapped(ui_canvas(ui), text, rect_cut_top(&area, 70),
                      look_text(TYPE_BODY, WEIGHT_REGULAR, THEME_MUTED));
    bool keeps = ui_action_button(ui, rect_cut_right(&buttons, 160), KEEP);
    rect_cut_right(&buttons, THEME_GAP);
    if (ui_action_button(ui, rect_cut_right(&buttons, 150), CANCEL))
        select->panel = PANEL_NONE;
    if (ui_action_button(ui, rect_cut_left(&buttons, 160),
                         action_if(REMOVE, select->chart_target > 0)))
        store(select, chart, 0);

    Rect row = rect_cut_top(&area, CONTROL_HEIGHT);
    text_draw_in(ui_canvas(ui), "Accuracy, in %", rect_cut_left(&row, 150),
                 look_text(TYPE_BODY, WEIGHT_MEDIUM, THEME_TEXT));
    ui_form_begin(ui, &panel->form);
    ui_number_slider(ui, panel, row, &panel->percent, (SliderRange){50, 100, 0.25});
    ui_form_end(ui);
    if (keeps)
        store(select, chart, panel->percent / 100);
    ui_modal_end(ui);
}
