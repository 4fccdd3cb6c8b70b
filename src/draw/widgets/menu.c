// menu.c: the pop-up menu. One that is too long for the screen goes on in further columns.
#include "draw/widgets/state.h"

#define ITEM_HEIGHT 30.0
#define RULE_HEIGHT 9.0
#define PADDING 6.0
#define INDENT 24.0
#define WIDEST 420.0

static const TextStyle LABEL_STYLE = {.size = TYPE_SMALL};
static const TextStyle KEYS_STYLE = {.size = TYPE_CAPTION, .align = ALIGN_RIGHT};

void menu_close(Ui *ui)
{
    ARRAY_EACH (item, &ui->menu.items)
        g_free((char *)item->label);
    ARRAY_FREE(&ui->menu.items);
    ui->menu.id = NULL;
}

void ui_menu_open(Ui *ui, const void *id, Point at, const UiAction *actions, size_t count)
{
    menu_close(ui);
    ui->menu = (Menu){.id = id, .at = at, .focus = -1};
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(&ui->menu.items, action_as(actions[i], g_strdup(actions[i].label)));
}

int ui_menu_choice(Ui *ui, const void *id)
{
    Chosen *chosen = &ui->input.chosen;
    if (ui->blocked || !chosen->waits || chosen->menu != id)
        return -1;
    int index = chosen->index;
    *chosen = (Chosen){0};
    ui->input.key = (KeyPress){0};
    return index;
}

static double column_width(Ui *ui)
{
    double width = 160;
    ARRAY_EACH (item, &ui->menu.items)
        if (item->label)
            width =
                fmax(width, text_width(ui->canvas, item->label, LABEL_STYLE) + 2.5 * INDENT +
                                text_width(ui->canvas, ui_action_keys(ui, *item).text, KEYS_STYLE));
    return fmin(width, WIDEST);
}

// The place of the item that follows this place, from the menu's corner.
static Rect next_place(const Ui *ui, Rect place, const UiAction *item)
{
    place.y += place.h;
    place.h = item->label ? ITEM_HEIGHT : RULE_HEIGHT;
    if (place.y + place.h > canvas_bounds(ui->canvas).h - 4 * PADDING)
        return (Rect){place.x + place.w, 0, place.w, place.h};
    return place;
}

static Rect inside_of(Ui *ui, double width)
{
    Rect screen = rect_inset(canvas_bounds(ui->canvas), 2 * PADDING, 2 * PADDING);
    Rect place = {.w = width}, inside = {0};
    ARRAY_EACH (item, &ui->menu.items) {
        place = next_place(ui, place, item);
        inside.w = place.x + place.w;
        inside.h = fmax(inside.h, place.y + place.h);
    }
    inside.x = fmax(screen.x, fmin(ui->menu.at.x + PADDING, screen.x + screen.w - inside.w));
    inside.y = fmax(screen.y, fmin(ui->menu.at.y + PADDING, screen.y + screen.h - inside.h));
    return inside;
}

static void draw_item(Ui *ui, Rect rect, UiAction item, bool focused)
{
    if (!item.label) {
        canvas_rect(ui->canvas, rect_around(rect_centre(rect), rect.w, 1), THEME_BORDER);
        return;
    }
    if (focused)
        canvas_rounded(ui->canvas, rect, CONTROL_RADIUS - 2, THEME_HOVER);
    Point mark = rect_centre(rect_cut_left(&rect, INDENT));
    if (item.lit)
        canvas_circle(ui->canvas, mark, 3.5, THEME_ACCENT);
    rect_cut_right(&rect, INDENT / 2);
    TextStyle keys = KEYS_STYLE, label = LABEL_STYLE;
    keys.colour = item.off ? THEME_FAINT : THEME_MUTED;
    label.colour = item.off ? THEME_FAINT : THEME_TEXT;
    rect_cut_right(&rect, text_draw_in(ui->canvas, ui_action_keys(ui, item).text, rect, keys));
    text_draw_in(ui->canvas, item.label, rect, label);
}

static void step_focus(Menu *menu, int step)
{
    int count = (int)menu->items.count, at = menu->focus < 0 && step < 0 ? 0 : menu->focus;
    for (int tries = 0; step != 0 && tries < count; tries++) {
        at = (at + step + count) % count;
        if (action_can_be_chosen(menu->items.items[at])) {
            menu->focus = at;
            return;
        }
    }
}

void menu_frame(Ui *ui)
{
    Menu *menu = &ui->menu;
    if (!menu->id)
        return;
    if (!menu->shown) // The key or click that opened it must not act on it, even in a dialog.
        ui->input = (FrameInput){0};
    menu->shown = true;
    ui_modal_begin(ui);
    ui->blocked = false;
    Rect place = {.w = column_width(ui)}, inside = inside_of(ui, place.w);
    Rect panel = rect_inset(inside, -PADDING, -PADDING), screen = canvas_bounds(ui->canvas);
    canvas_shadow(ui->canvas, panel, THEME_RADIUS, 14, colour_fade(THEME_NIGHT, 0.7));
    canvas_rounded(ui->canvas, panel, THEME_RADIUS, THEME_RAISED);
    canvas_outline(ui->canvas, panel, THEME_RADIUS, 1, THEME_BORDER);

    step_focus(menu, ui_key_direction(ui, SDLK_UP, SDLK_DOWN, KMOD_NONE));
    int chosen = ui_key(ui, SDLK_RETURN) ? menu->focus : -1;
    for (int i = 0; i < (int)menu->items.count; i++) {
        UiAction item = menu->items.items[i];
        place = next_place(ui, place, &item);
        Rect rect = {inside.x + place.x, inside.y + place.y, place.w, place.h};
        Shortcut key = ui_action_key(ui, item);
        if (ui_pointed_at(ui, rect))
            menu->focus = action_can_be_chosen(item) ? i : -1;
        if (action_can_be_chosen(item) &&
            (ui_clicks(ui, rect) || ui_key_with(ui, key.code, key.modifiers)))
            chosen = i;
        draw_item(ui, rect, item, i == menu->focus);
    }
    if (chosen >= 0) {
        action_choose(ui, menu->items.items[chosen]);
        ui->chosen.menu = menu->id;
        ui->chosen.index = chosen;
    }
    bool clicked_away =
        !ui_clicks(ui, panel) && (ui_clicks(ui, screen) || ui_right_click(ui, screen));
    if (chosen >= 0 || clicked_away || ui_key(ui, SDLK_ESCAPE))
        menu_close(ui);
    ui_modal_end(ui);
}
