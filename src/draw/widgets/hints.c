// hints.c: key caps, and the bar that shows a screen's keys.
#include "draw/widgets/state.h"

#define KEYCAP_HEIGHT 24.0
#define HINT_ROW_HEIGHT 32.0
#define HINT_PADDING 9.0
#define HINT_GAP 7.0
#define MOST_HINTS 24

static TextStyle keycap_style(void)
{
    return (TextStyle){
        .size = TYPE_CAPTION, .colour = THEME_TEXT, .weight = WEIGHT_BOLD, .align = ALIGN_CENTRE};
}

static TextStyle action_style(bool lit)
{
    return (TextStyle){.size = TYPE_SMALL, .colour = lit ? THEME_TEXT : THEME_MUTED};
}

static double keycap_width(Ui *ui, const char *name)
{
    return fmax(KEYCAP_HEIGHT, text_width(ui->canvas, name, keycap_style()) + 14);
}

double ui_keycap(Ui *ui, Point at, const char *name)
{
    Rect cap = {at.x, at.y - KEYCAP_HEIGHT / 2, keycap_width(ui, name), KEYCAP_HEIGHT};
    canvas_rounded(ui->canvas, cap, 6, THEME_RAISED);
    canvas_outline(ui->canvas, cap, 6, 1, THEME_BORDER);
    text_draw(ui->canvas, name, rect_centre(cap), keycap_style());
    return cap.w;
}

static void show_hint(Ui *ui, Rect rect, UiAction action)
{
    bool lit = action_can_be_chosen(action) && ui_hovered(ui, rect);
    if (lit)
        canvas_rounded(ui->canvas, rect, CONTROL_RADIUS, THEME_HOVER);
    Point at = {rect.x + HINT_PADDING, rect_centre(rect).y};
    ShortText keys = ui_action_keys(ui, action);
    if (keys.text[0])
        at.x += ui_keycap(ui, at, keys.text) + HINT_GAP;
    TextStyle style = action_style(lit);
    style.colour = action.off ? THEME_FAINT : action.lit ? THEME_ACCENT : style.colour;
    text_draw(ui->canvas, action.label, at, style);
    if (action.help)
        ui_tip(ui, rect, action.help);
    if (lit && ui_clicks(ui, rect))
        action_choose(ui, action);
}

static double hint_width(Ui *ui, UiAction action)
{
    ShortText keys = ui_action_keys(ui, action);
    return (keys.text[0] ? keycap_width(ui, keys.text) + HINT_GAP : 0) + 2 * HINT_PADDING +
           text_width(ui->canvas, action.label, action_style(false));
}

// Flows the hints like words. Returns the height that they take.
static double flow_hints(Ui *ui, Rect area, const UiAction *actions, size_t count, bool shown)
{
    Rect rect = {area.x, area.y, 0, HINT_ROW_HEIGHT};
    for (size_t i = 0; i < count; i++) {
        rect.w = hint_width(ui, actions[i]);
        if (i > 0 && rect.x + rect.w > area.x + area.w) {
            rect.x = area.x;
            rect.y += rect.h;
        }
        if (shown)
            show_hint(ui, rect, actions[i]);
        rect.x += rect.w;
    }
    return rect.y + rect.h - area.y;
}

void ui_action_bar(Ui *ui, Rect *area, const UiAction *actions, size_t count)
{
    const double side = THEME_MARGIN - HINT_PADDING, top = (HINT_BAR_HEIGHT - HINT_ROW_HEIGHT) / 2;
    double height = flow_hints(ui, rect_inset(*area, side, 0), actions, count, false) + 2 * top;
    Rect bar = rect_cut_bottom(area, height);
    canvas_rect(ui->canvas, bar, THEME_NIGHT);
    canvas_rect(ui->canvas, (Rect){bar.x, bar.y, bar.w, 1}, colour_fade(THEME_BORDER, 0.55));
    flow_hints(ui, rect_inset(bar, side, top), actions, count, true);
}

void ui_action_row(Ui *ui, Rect *area, const UiAction *actions, size_t count)
{
    UiAction shown[MOST_HINTS];
    size_t kept = 0, optional = count - MIN(count, 2);
    double room = area->w - 2 * THEME_MARGIN;
    for (size_t i = optional; i < count; i++)
        room -= hint_width(ui, actions[i]);
    for (size_t i = 0; i < count; i++) {
        room -= hint_width(ui, actions[i]);
        if (i >= optional || (room >= 0 && kept < MOST_HINTS - 2))
            shown[kept++] = actions[i];
    }
    ui_action_bar(ui, area, shown, kept);
}
