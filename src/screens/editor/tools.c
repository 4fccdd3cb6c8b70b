#include "screens/editor/tools.h"

#define TIP_DELAY_MS 500.0
#define TIP_WIDTH 280.0
#define TIP_PADDING 9.0

static void offer_tip(Tools *tools, Rect rect, const char *tip)
{
    if (tools->tip_of.x != rect.x || tools->tip_of.y != rect.y)
        tools->tip_since_ms = ui_now_ms(tools->ui);
    tools->tip = tip;
    tools->tip_of = rect;
}

bool tool_button(Tools *tools, Rect rect, Tool tool, ToolLook look)
{
    Ui *ui = tools->ui;
    bool hovered = ui_hovered(ui, rect), off = look == TOOL_OFF;
    Colour ground = off ? colour_fade(THEME_RAISED, 0.45) : hovered ? THEME_HOVER : THEME_RAISED;
    Colour ink = look == TOOL_LIT ? THEME_ACCENT : off ? THEME_FAINT : THEME_TEXT;
    canvas_rounded(ui_canvas(ui), rect, 7,
                   look == TOOL_LIT ? colour_mix(ground, THEME_ACCENT, 0.2) : ground);
    text_draw_in(ui_canvas(ui), tool.label, rect_inset(rect, 3, 0),
                 (TextStyle){TYPE_CAPTION, ink, WEIGHT_MEDIUM, .align = ALIGN_CENTRE});
    if (hovered)
        offer_tip(tools, rect, tool.tip);
    if (off)
        return false;
    if (!ui_clicks(ui, rect))
        return tool.key != SDLK_UNKNOWN && !tools->keys_off && ui_key(ui, tool.key);
    tools->tip_since_ms = INFINITY; // It would hide what the click has done.
    return true;
}

bool tool_either_or(Tools *tools, Rect rect, Tool first, Tool second, bool is_second)
{
    (is_second ? &second : &first)->key = SDLK_UNKNOWN;
    Rect left = rect_cut_left(&rect, rect.w / 2);
    left.w -= 1;
    bool chose_first = tool_button(tools, left, first, tool_lit_if(!is_second));
    bool chose_second = tool_button(tools, rect, second, tool_lit_if(is_second));
    return is_second ? chose_first : chose_second;
}

void tools_draw_tip(Tools *tools)
{
    const char *tip = g_steal_pointer(&tools->tip);
    if (!tip) {
        tools->tip_of = (Rect){0};
        return;
    }
    double wait_ms = tools->tip_since_ms + TIP_DELAY_MS - ui_now_ms(tools->ui);
    if (wait_ms > 0) {
        ui_redraw_in(tools->ui, wait_ms);
        return;
    }
    Canvas *canvas = ui_canvas(tools->ui);
    TextStyle style = {.size = TYPE_CAPTION, .colour = THEME_TEXT};
    double width = fmin(ceil(text_width(canvas, tip, style)) + 1, TIP_WIDTH);
    Rect text = {rect_centre(tools->tip_of).x - width / 2,
                 tools->tip_of.y + tools->tip_of.h + 2 * TIP_PADDING, width,
                 text_wrapped_height(canvas, tip, width, style)};
    text.x = CLAMP(text.x, 2 * TIP_PADDING, canvas_bounds(canvas).w - width - 2 * TIP_PADDING);
    Rect box = rect_inset(text, -TIP_PADDING, -TIP_PADDING);
    canvas_shadow(canvas, box, 7, 10, colour_fade(THEME_NIGHT, 0.6));
    canvas_rounded(canvas, box, 7, THEME_HOVER);
    text.h += 1;
    text_draw_wrapped(canvas, tip, text, style);
}

Rect tools_cut_row(Rect *area)
{
    Rect row = rect_cut_top(area, ROW_HEIGHT);
    rect_cut_top(area, ROW_GAP);
    return row;
}

Rect tools_cut_part(Rect *row, int parts)
{
    Rect part = rect_cut_left(row, (row->w - ROW_GAP * (parts - 1)) / parts);
    rect_cut_left(row, ROW_GAP);
    return part;
}
