// dialog.c: panels that must be answered before anything else.
#include "draw/widgets/state.h"

#define PANEL_PADDING 28.0
#define TITLE_HEIGHT 46.0

Rect ui_modal_panel(Ui *ui, const char *title, double width, double height)
{
    ui_modal_begin(ui);
    Rect screen = canvas_bounds(ui->canvas);
    Rect panel = rect_around(rect_centre(screen), fmin(width, screen.w - 2 * THEME_MARGIN),
                             fmin(height, screen.h - 2 * THEME_MARGIN));
    canvas_rect(ui->canvas, screen, colour_fade(THEME_NIGHT, 0.72));
    canvas_rounded(ui->canvas, panel, THEME_RADIUS + 4, THEME_PANEL);
    canvas_outline(ui->canvas, panel, THEME_RADIUS + 4, 1, THEME_BORDER);
    Rect inside = rect_inset(panel, PANEL_PADDING, PANEL_PADDING);
    Rect heading = rect_cut_top(&inside, TITLE_HEIGHT);
    text_draw_in(ui->canvas, title, rect_cut_top(&heading, 28),
                 (TextStyle){.size = TYPE_HEADING, .colour = THEME_TEXT, .weight = WEIGHT_BOLD});
    return inside;
}

Rect ui_labelled_row(Ui *ui, Rect *area, const char *label)
{
    Rect row = rect_cut_top(area, CONTROL_HEIGHT);
    rect_cut_top(area, THEME_GAP);
    text_draw_in(ui->canvas, label, rect_cut_left(&row, 140),
                 (TextStyle){.size = TYPE_BODY, .colour = THEME_MUTED});
    return row;
}

Reply ui_reply_row(Ui *ui, Rect *area, const char *verb)
{
    const double width = 140;
    Rect row = rect_cut_bottom(area, CONTROL_HEIGHT);
    ShortText label;
    g_snprintf(label.text, sizeof label.text, "%s (Enter)", verb);
    bool yes = ui_button(ui, rect_cut_right(&row, width), label.text, BUTTON_PRIMARY);
    rect_cut_right(&row, THEME_GAP);
    bool cancels = ui_button(ui, rect_cut_right(&row, width), "Cancel (Esc)", BUTTON_PLAIN);
    return yes || ui_key(ui, SDLK_RETURN)       ? REPLY_YES
           : cancels || ui_key(ui, SDLK_ESCAPE) ? REPLY_CANCEL
                                                : REPLY_NONE;
}

static int answer(Ui *ui, Rect row, const Dialog *dialog)
{
    int count = 0, chosen = DIALOG_OPEN;
    while (count < (int)G_N_ELEMENTS(dialog->buttons) && dialog->buttons[count])
        count++;
    double width = fmin(200, (row.w + THEME_GAP) / count - THEME_GAP);
    row = rect_cut_right(&row, count * (width + THEME_GAP) - THEME_GAP);
    ui->dialog_form.across = true;
    ui_form_begin(ui, &ui->dialog_form);
    for (int i = 0; i < count; i++) {
        if (ui_button(ui, rect_cut_left(&row, width), dialog->buttons[i],
                      i == 0 ? BUTTON_PRIMARY : BUTTON_PLAIN))
            chosen = i;
        rect_cut_left(&row, THEME_GAP);
    }
    ui_form_end(ui);
    return ui_key(ui, SDLK_ESCAPE) ? count - 1 : chosen;
}

int ui_dialog(Ui *ui, const Dialog *dialog)
{
    const double width = 580;
    TextStyle style = {.size = TYPE_BODY, .colour = THEME_MUTED};
    double message_height =
        text_wrapped_height(ui->canvas, dialog->message, width - 2 * PANEL_PADDING, style);
    Rect inside =
        ui_modal_panel(ui, dialog->title, width,
                       3 * PANEL_PADDING + TITLE_HEIGHT + message_height + CONTROL_HEIGHT);
    Rect buttons = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    text_draw_wrapped(ui->canvas, dialog->message, inside, style);
    int chosen = answer(ui, buttons, dialog);
    ui_modal_end(ui);
    if (chosen != DIALOG_OPEN)
        ui->dialog_form = (Form){0};
    return chosen;
}
