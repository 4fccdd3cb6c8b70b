#include "screens/editor/motion/controls.h"

#include "screens/editor/motion/actions.h"

#define ARROW_WIDTH 26.0

size_t controls_turn(Ui *ui, Rect *row, size_t index, size_t count)
{
    if (ui_action_button(ui, rect_cut_right(row, ARROW_WIDTH),
                         action_if(action_as(MOTION[MOTION_NEXT], "→"), count > 1)))
        index++;
    if (ui_action_button(ui, rect_cut_left(row, ARROW_WIDTH),
                         action_if(action_as(MOTION[MOTION_PREVIOUS], "←"), count > 1)))
        index += count - 1;
    *row = rect_inset(*row, 3, 0);
    return index % count;
}

Rect controls_cut_button(Ui *ui, Rect *row, const char *label)
{
    TextStyle style = {TYPE_CAPTION, .weight = WEIGHT_MEDIUM};
    Rect rect = rect_cut_right(row, ceil(text_width(ui_canvas(ui), label, style)) + 22);
    rect_cut_right(row, ROW_GAP);
    return rect;
}

bool controls_button(Ui *ui, Rect *row, UiAction action)
{
    return ui_action_button(ui, controls_cut_button(ui, row, action.label), action);
}

bool controls_tab(Ui *ui, Rect rect, UiAction action, bool in_use)
{
    bool chosen = ui_action_button(ui, rect, action);
    if (in_use)
        canvas_circle(ui_canvas(ui), (Point){rect.x + rect.w - 7, rect.y + 7}, 2.5, THEME_ACCENT);
    return chosen;
}

bool controls_number(Ui *ui, const char *name, Rect rect, double *value, SliderRange range)
{
    TextStyle style = {TYPE_CAPTION, THEME_MUTED, .align = ALIGN_RIGHT};
    Rect label = rect_cut_left(&rect, text_width(ui_canvas(ui), name, style) + 14);
    text_draw_in(ui_canvas(ui), name, rect_inset(label, 5, 0), style);
    return ui_number_field(ui, name, rect, value, range);
}

const char *controls_name(Ui *ui, const void *id, Rect rect, const char *name, const char *unnamed)
{
    ui_tip(ui, rect, "Click to rename it");
    const char *typed = ui_name_field(ui, id, rect, name ? name : "", unnamed);
    return typed && *typed ? typed : NULL;
}

void controls_explain(Ui *ui, Rect *area, const char *text)
{
    TextStyle style = {.size = TYPE_SMALL, .colour = THEME_MUTED};
    rect_cut_top(area, text_draw_wrapped(ui_canvas(ui), text, *area, style) + THEME_GAP);
}

bool controls_users_button(Desk *desk, Rect rect, size_t count)
{
    ShortText label;
    g_snprintf(label.text, sizeof label.text, "%zu note%s", count, count == 1 ? "" : "s");
    return ui_action_button(desk->ui, rect,
                            action_if(action_as(MOTION[MOTION_USERS], label.text), count > 0));
}

void controls_select_users(Desk *desk, bool (*uses)(const Note *note, int32_t index), int32_t index)
{
    const Chart *chart = desk->session->chart;
    desk->selection.count = 0;
    for (uint32_t i = 0; i < chart->notes.count; i++)
        if (uses(&chart->notes.items[i], index))
            ARRAY_PUSH(&desk->selection, i);
    desk->focus = (int32_t)selection_first(&desk->selection, chart);
    desk_reveal(desk, (uint32_t)desk->focus);
}
