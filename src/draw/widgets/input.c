// input.c: what a frame has been given, as the widgets ask for it.
#include "draw/widgets/state.h"

Canvas *ui_canvas(const Ui *ui)
{
    return ui->canvas;
}

double ui_now_ms(const Ui *ui)
{
    return ui->now_ms;
}

void ui_redraw_in(Ui *ui, double ms)
{
    ui->next_frame_ms = fmin(ui->next_frame_ms, ui->now_ms + ms);
}

void ui_want_text(Ui *ui, Rect caret)
{
    if (ui->blocked)
        return;
    ui->wants_text = true;
    ui->caret = caret;
}

bool ui_key_repeating(Ui *ui, SDL_Keycode key, int modifiers)
{
    if (ui->blocked || !key_press_is(&ui->input.key, (Shortcut){key, modifiers}))
        return false;
    ui->input.key = (KeyPress){0};
    return true;
}

int ui_key_direction(Ui *ui, SDL_Keycode back, SDL_Keycode forward, int modifiers)
{
    return ui_key_repeating(ui, forward, modifiers) - ui_key_repeating(ui, back, modifiers);
}

bool ui_key_with(Ui *ui, SDL_Keycode key, int modifiers)
{
    return !ui->input.key.repeated && ui_key_repeating(ui, key, modifiers);
}

bool ui_key(Ui *ui, SDL_Keycode key)
{
    return ui_key_with(ui, key, KMOD_NONE);
}

int ui_sideways_steps(Ui *ui)
{
    int modifiers = ui->input.key.modifiers & KMOD_SHIFT;
    int steps = modifiers ? 10 : 1;
    if (ui_key_repeating(ui, SDLK_LEFT, modifiers))
        return -steps;
    return ui_key_repeating(ui, SDLK_RIGHT, modifiers) ? steps : 0;
}

bool ui_has_keys(const Ui *ui)
{
    return !ui->blocked && !ui->edit.id;
}

bool ui_key_is_down(const Ui *ui, SDL_Keycode key)
{
    return ui->keys_down[key_place(key)];
}

int ui_modifiers(const Ui *ui)
{
    return ui->modifiers;
}

Point ui_mouse(const Ui *ui)
{
    return ui->mouse;
}

bool ui_hovered(const Ui *ui, Rect rect)
{
    return !ui->blocked && !ui->dragged &&
           rect_contains(rect_intersect(rect, ui->mouse_area), ui->mouse);
}

bool ui_pointed_at(const Ui *ui, Rect rect)
{
    return ui->input.mouse_moved && ui_hovered(ui, rect);
}

bool ui_pressed_in(const Ui *ui, Rect rect)
{
    return ui->input.clicks > 0 && ui_hovered(ui, rect);
}

int ui_clicks(Ui *ui, Rect rect)
{
    if (!ui_pressed_in(ui, rect))
        return 0;
    int clicks = ui->input.clicks;
    ui->input.clicks = 0;
    return clicks;
}

bool ui_double_clicked(const Ui *ui, Rect rect)
{
    return ui->input.clicks == 2 && ui_hovered(ui, rect);
}

bool ui_right_click(Ui *ui, Rect rect)
{
    if (!ui->input.right_click || !ui_hovered(ui, rect))
        return false;
    ui->input.right_click = false;
    return true;
}

bool ui_dragging(Ui *ui, const void *id, Rect rect)
{
    if (ui_clicks(ui, rect))
        ui->dragged = id;
    return ui->dragged == id;
}

bool ui_is_dragging_anything(const Ui *ui)
{
    return ui->dragged != NULL;
}

double ui_wheel(Ui *ui, Rect rect)
{
    if (ui->blocked || !rect_contains(rect_intersect(rect, ui->mouse_area), ui->mouse))
        return 0;
    double notches = ui->input.wheel;
    ui->input.wheel = 0;
    return notches;
}

void ui_modal_begin(Ui *ui)
{
    // The key or click that opened it must not act on it as well.
    if (!ui->blocked)
        ui->input = (FrameInput){0};
    ui->modal_drawn = true;
    ui->wants_text = false;
    ui->blocked = ui->menu.id != NULL; // A menu lies over dialogs too.
}

void ui_modal_end(Ui *ui)
{
    ui->blocked = true;
}
