// hints.c: key caps, and the bar that shows a screen's keys.
#include "draw/widgets/state.h"

#define KEYCAP_HEIGHT 24.0
#define HINT_ROW_HEIGHT 32.0
#define HINT_PADDING 9.0
#define HINT_GAP 7.0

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

// Through SDL's queue, so that it arrives wherever the screen listens for the real key.
void ui_hint_press(const Hint *hint)
{
    SDL_Keysym key = {.scancode = SDL_GetScancodeFromKey(hint->key),
                      .sym = hint->key,
                      .mod = (Uint16)hint->modifiers};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .state = SDL_RELEASED, .keysym = key}});
}

static void show_hint(Ui *ui, Rect rect, const Hint *hint)
{
    bool lit = hint->key != SDLK_UNKNOWN && ui_hovered(ui, rect);
    if (lit)
        canvas_rounded(ui->canvas, rect, CONTROL_RADIUS, THEME_HOVER);
    Point at = {rect.x + HINT_PADDING, rect_centre(rect).y};
    at.x += ui_keycap(ui, at, hint->keys) + HINT_GAP;
    text_draw(ui->canvas, hint->action, at, action_style(lit));
    if (lit && ui_clicks(ui, rect))
        ui_hint_press(hint);
}

double ui_hint_width(Ui *ui, const Hint *hint)
{
    return keycap_width(ui, hint->keys) + HINT_GAP + 2 * HINT_PADDING +
           text_width(ui->canvas, hint->action, action_style(false));
}

// Flows the hints like words. Returns the height that they take.
static double flow_hints(Ui *ui, Rect area, const Hint *hints, size_t count, bool shown)
{
    Rect rect = {area.x, area.y, 0, HINT_ROW_HEIGHT};
    for (size_t i = 0; i < count; i++) {
        rect.w = ui_hint_width(ui, &hints[i]);
        if (i > 0 && rect.x + rect.w > area.x + area.w) {
            rect.x = area.x;
            rect.y += rect.h;
        }
        if (shown)
            show_hint(ui, rect, &hints[i]);
        rect.x += rect.w;
    }
    return rect.y + rect.h - area.y;
}

void ui_hint_bar(Ui *ui, Rect *area, const Hint *hints, size_t count)
{
    const double side = THEME_MARGIN - HINT_PADDING, top = (HINT_BAR_HEIGHT - HINT_ROW_HEIGHT) / 2;
    double height = flow_hints(ui, rect_inset(*area, side, 0), hints, count, false) + 2 * top;
    Rect bar = rect_cut_bottom(area, height);
    canvas_rect(ui->canvas, bar, THEME_NIGHT);
    canvas_rect(ui->canvas, (Rect){bar.x, bar.y, bar.w, 1}, colour_fade(THEME_BORDER, 0.55));
    flow_hints(ui, rect_inset(bar, side, top), hints, count, true);
}
