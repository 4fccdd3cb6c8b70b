// decor.c: the widgets that are only looked at.
#include "draw/widgets/state.h"

void draw_control_ground(Ui *ui, Rect rect, Colour colour, bool focused)
{
    canvas_rounded(ui->canvas, rect, CONTROL_RADIUS, colour);
    if (focused)
        canvas_outline(ui->canvas, rect, CONTROL_RADIUS, 2, THEME_ACCENT);
}

Rect ui_page(Rect area)
{
    const double widest = 1280;
    Rect page = rect_inset(area, fmax(THEME_MARGIN, (area.w - widest) / 2), 0);
    rect_cut_top(&page, 20);
    rect_cut_bottom(&page, 16);
    return page;
}

void ui_panel(Ui *ui, Rect rect)
{
    canvas_rounded(ui->canvas, rect, THEME_RADIUS, THEME_PANEL);
    canvas_outline(ui->canvas, rect, THEME_RADIUS, 1, colour_fade(THEME_BORDER, 0.55));
}

void ui_title(Ui *ui, Rect rect, const char *text)
{
    text_draw_in(ui->canvas, text, rect,
                 (TextStyle){.size = TYPE_TITLE, .colour = THEME_TEXT, .weight = WEIGHT_BOLD});
}

void ui_caption(Ui *ui, Rect rect, const char *text)
{
    g_autofree char *capitals = g_utf8_strup(text, -1);
    TextStyle style = {
        .size = TYPE_CAPTION, .colour = THEME_FAINT, .weight = WEIGHT_BOLD, .tracking = 0.08};
    text_draw_in(ui->canvas, capitals, rect, style);
}

void ui_progress(Ui *ui, Rect rect, double fraction)
{
    const double sweep_ms = 1200, sweep_width = 0.3;
    Rect filled = rect;
    if (fraction < 0) {
        double phase = fmod(ui->now_ms, sweep_ms) / sweep_ms;
        filled.x += rect.w * lerp(-sweep_width, 1, phase);
        fraction = sweep_width;
        ui_redraw_in(ui, 2 * UI_ANIMATION_MS);
    }
    filled.w *= clamp_unit(fraction);
    filled = rect_intersect(filled, rect);
    canvas_rounded(ui->canvas, rect, rect.h / 2, THEME_HOVER);
    canvas_rounded(ui->canvas, filled, fmin(filled.w, rect.h) / 2, THEME_ACCENT);
}
