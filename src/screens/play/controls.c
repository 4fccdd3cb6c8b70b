#include "screens/play/controls.h"

Rect side_panel(Ui *ui, Rect *room, double height)
{
    Rect panel = rect_cut_bottom(room, height + 2 * PANEL_PADDING);
    rect_cut_bottom(room, THEME_GAP);
    ui_panel(ui, panel);
    return rect_inset(panel, PANEL_PADDING, PANEL_PADDING);
}

int side_stepper(Ui *ui, Rect *inside, const char *label, const char *value, const char *keys)
{
    const double button_width = 24, stepper_width = 128;
    Canvas *canvas = ui_canvas(ui);
    Rect row = rect_inset(rect_cut_top(inside, STEPPER_HEIGHT), 0, 4);
    Rect stepper = rect_cut_right(&row, fmin(stepper_width, 0.72 * row.w));
    bool is_narrow = stepper.w < stepper_width;
    double size = is_narrow ? TYPE_CAPTION : TYPE_SMALL;
    rect_cut_left(&row, text_draw_in(canvas, label, row, (TextStyle){size, .colour = THEME_MUTED}));
    TextStyle faint = {TYPE_CAPTION, THEME_FAINT, .align = ALIGN_RIGHT};
    row = rect_inset(row, 5, 0);
    if (!is_narrow && text_width(canvas, keys, faint) <= row.w)
        text_draw_in(canvas, keys, row, faint);
    bool less = ui_button(ui, rect_cut_left(&stepper, button_width), "−", BUTTON_PLAIN);
    bool more = ui_button(ui, rect_cut_right(&stepper, button_width), "+", BUTTON_PLAIN);
    TextStyle style = {size, THEME_TEXT, WEIGHT_MEDIUM, ALIGN_CENTRE, .tabular = true};
    if (text_width(canvas, value, style) > stepper.w)
        style.size = TYPE_CAPTION;
    if (text_width(canvas, value, style) > stepper.w) // Of "Quaver 21.6", the figure matters.
        value += strcspn(value, "+-0123456789");
    text_draw_in(canvas, value, stepper, style);
    return more - less;
}
