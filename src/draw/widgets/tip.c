// tip.c: the few words that appear where the mouse rests, and the button that has them.
#include "draw/widgets/state.h"

#define TIP_DELAY_MS 500.0
#define TIP_WIDTH 280.0
#define TIP_PADDING 9.0

void ui_tip(Ui *ui, Rect rect, const char *text)
{
    Tip *tip = &ui->tip;
    if (!ui_hovered(ui, rect))
        return;
    if (tip->of.x != rect.x || tip->of.y != rect.y)
        tip->since_ms = ui->now_ms;
    if (ui->button_down) // It would hide what the click has done.
        tip->since_ms = INFINITY;
    tip->of = rect;
    g_strlcpy(tip->text, text, sizeof tip->text);
}

void ui_action_tip(Ui *ui, Rect rect, UiAction action)
{
    if (!ui_hovered(ui, rect))
        return;
    ShortText keys = ui_action_keys(ui, action);
    char text[sizeof ui->tip.text];
    g_snprintf(text, sizeof text, "%s%s%s%s", action.help ? action.help : action.label,
               keys.text[0] ? " (" : "", keys.text, keys.text[0] ? ")" : "");
    if (action.help || keys.text[0])
        ui_tip(ui, rect, text);
}

bool ui_action_button(Ui *ui, Rect rect, UiAction action)
{
    ui_action_tip(ui, rect, action);
    ButtonLook look = action.off ? BUTTON_OFF : action.lit ? BUTTON_LIT : BUTTON_PLAIN;
    return ui_button(ui, rect, action.label, look) || ui_action(ui, action);
}

static void draw_box(Canvas *canvas, const Tip *tip)
{
    Rect screen = canvas_bounds(canvas);
    TextStyle style = {.size = TYPE_CAPTION, .colour = THEME_TEXT};
    double width = fmin(ceil(text_width(canvas, tip->text, style)) + 1, TIP_WIDTH);
    Rect text = {rect_centre(tip->of).x - width / 2, tip->of.y + tip->of.h + 2 * TIP_PADDING, width,
                 text_wrapped_height(canvas, tip->text, width, style)};
    text.x = CLAMP(text.x, 2 * TIP_PADDING, screen.w - width - 2 * TIP_PADDING);
    if (text.y + text.h + TIP_PADDING > screen.h)
        text.y = tip->of.y - 2 * TIP_PADDING - text.h;
    Rect box = rect_inset(text, -TIP_PADDING, -TIP_PADDING);
    canvas_shadow(canvas, box, 7, 10, colour_fade(THEME_NIGHT, 0.6));
    canvas_rounded(canvas, box, 7, THEME_HOVER);
    text.h += 1;
    text_draw_wrapped(canvas, tip->text, text, style);
}

void tip_draw(Ui *ui)
{
    Tip *tip = &ui->tip;
    double wait_ms = tip->since_ms + TIP_DELAY_MS - ui->now_ms;
    if (!tip->text[0])
        tip->of = (Rect){0};
    else if (wait_ms > 0)
        ui_redraw_in(ui, wait_ms);
    else
        draw_box(ui->canvas, tip);
    tip->text[0] = '\0';
}
