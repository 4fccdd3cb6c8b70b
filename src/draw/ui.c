#include "draw/ui.h"

#include "draw/widgets/state.h"

static const Point NOWHERE = {-1, -1};

Ui *ui_new(Canvas *canvas)
{
    Ui *ui = g_new0(Ui, 1);
    ui->canvas = canvas;
    ui->mouse = NOWHERE;
    return ui;
}

void ui_free(Ui *ui)
{
    toasts_free(ui);
    ARRAY_FREE(&ui->queue);
    g_free(ui);
}

static bool is_modifier(SDL_Scancode key)
{
    return key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI;
}

static bool is_for_widgets(const Ui *ui, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        // Repeats that piled up behind slow frames would run on after the key was let go.
        return !is_modifier(event->key.keysym.scancode) &&
               !(event->key.repeat && ui->queue.count > 0);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return event->button.button == SDL_BUTTON_LEFT;
    case SDL_WINDOWEVENT:
        return event->window.event == SDL_WINDOWEVENT_LEAVE;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
    case SDL_TEXTINPUT:
    case SDL_TEXTEDITING:
        return true;
    default:
        return false;
    }
}

void ui_queue(Ui *ui, const SDL_Event *event)
{
    if (is_for_widgets(ui, event))
        ARRAY_PUSH(&ui->queue, *event);
}

static KeyPress key_press_of(const SDL_KeyboardEvent *event)
{
    KeyPress press = {.code = event->keysym.sym, .repeated = event->repeat};
    int letter = (int)event->keysym.scancode - SDL_SCANCODE_A;
    if (press.code == SDLK_KP_ENTER)
        press.code = SDLK_RETURN;
    else if (press.code > SDLK_DELETE && letter >= 0 && letter <= SDLK_z - SDLK_a)
        press.code = SDLK_a + letter;
    const int kinds[] = {KMOD_SHIFT, KMOD_CTRL, KMOD_ALT};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (event->keysym.mod & kinds[i])
            press.modifiers |= kinds[i];
    return press;
}

static bool leaves_edit(const Ui *ui, const SDL_Event *event)
{
    if (!ui->edit.id)
        return false;
    if (event->type == SDL_MOUSEBUTTONDOWN)
        return !rect_contains(ui->edit.rect,
                              canvas_from_window(ui->canvas, event->button.x, event->button.y));
    SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    return key == SDLK_TAB || key == SDLK_UP || key == SDLK_DOWN;
}

static void take_event(Ui *ui, const SDL_Event *event)
{
    FrameInput *input = &ui->input;
    switch (event->type) {
    case SDL_KEYDOWN:
        input->key = key_press_of(&event->key);
        break;
    case SDL_TEXTINPUT:
        g_strlcat(input->typed, event->text.text, sizeof input->typed);
        ui->composing[0] = '\0';
        break;
    case SDL_TEXTEDITING:
        g_strlcpy(ui->composing, event->edit.text, sizeof ui->composing);
        break;
    case SDL_MOUSEMOTION:
        ui->mouse = canvas_from_window(ui->canvas, event->motion.x, event->motion.y);
        input->mouse_moved = true;
        break;
    case SDL_MOUSEWHEEL:
        input->wheel += event->wheel.preciseY;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        ui->mouse = canvas_from_window(ui->canvas, event->button.x, event->button.y);
        ui->button_down = event->type == SDL_MOUSEBUTTONDOWN;
        if (ui->button_down && !toasts_dismiss_at(ui, ui->mouse))
            input->clicks = event->button.clicks % 2 == 0 ? 2 : 1;
        break;
    default:
        if (!ui->button_down)
            ui->mouse = NOWHERE;
    }
}

static bool is_action(const SDL_Event *event)
{
    return event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN ||
           event->type == SDL_MOUSEBUTTONUP;
}

static bool is_printable(SDL_Keycode key)
{
    return key >= SDLK_SPACE && key != SDLK_DELETE && !(key & SDLK_SCANCODE_MASK);
}

// Takes events up to and including one action, with the text that it types. An action may open or
// close a dialog, so the frame after it gets none: by then it is known who should get the next.
static void take_frame_input(Ui *ui)
{
    bool acted = false;
    size_t taken = 0;
    for (; taken < ui->queue.count; taken++) {
        const SDL_Event *event = &ui->queue.items[taken];
        if (acted ? event->type != SDL_TEXTINPUT || !is_printable(ui->input.key.code)
                  : is_action(event) && (ui->settling || ui->input.typed[0]))
            break;
        ui->input.leaves_edit = leaves_edit(ui, event);
        if (ui->input.leaves_edit)
            break;
        take_event(ui, event);
        acted |= is_action(event);
    }
    ui->settling = acted || ui->input.wheel != 0 || ui->input.typed[0];
    ui->queue.count -= taken;
    if (taken > 0)
        memmove(ui->queue.items, ui->queue.items + taken, ui->queue.count * sizeof(SDL_Event));
}

void ui_begin(Ui *ui, double now_ms)
{
    // After a rest, an animation starts from its first step.
    ui->elapsed_ms = isfinite(ui->next_frame_ms) ? now_ms - ui->now_ms : UI_ANIMATION_MS;
    ui->now_ms = now_ms;
    ui->next_frame_ms = INFINITY;
    ui->input = (FrameInput){0};
    take_frame_input(ui);
    ui->mouse_area = canvas_bounds(ui->canvas);
    ui->blocked = ui->modal_drawn;
    ui->modal_drawn = ui->wants_text = ui->edit.drawn = false;
}

void ui_end(Ui *ui)
{
    toasts_draw(ui);
    if (!ui->button_down)
        ui->dragged = NULL;
    if (!ui->edit.drawn || ui->input.leaves_edit)
        ui->edit.id = NULL;
    if (!ui->wants_text)
        ui->composing[0] = '\0';
    if (ui->settling || (ui->blocked && !ui->modal_drawn))
        ui_redraw_in(ui, 0);
}

void ui_reset(Ui *ui)
{
    ui->dragged = ui->edit.id = NULL;
    ui->modal_drawn = ui->wants_text = false;
    ui->dialog_form = (Form){0};
    ui->settling = true;
    ui_redraw_in(ui, 0);
}

double ui_next_frame_ms(const Ui *ui)
{
    return ui->queue.count > 0 ? ui->now_ms : ui->next_frame_ms;
}

bool ui_text_wanted(const Ui *ui, Rect *caret)
{
    *caret = ui->caret;
    return ui->wants_text;
}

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
    if (ui->blocked || ui->input.key.code != key || ui->input.key.modifiers != modifiers)
        return false;
    ui->input.key.code = SDLK_UNKNOWN;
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

bool ui_dragging(Ui *ui, const void *id, Rect rect)
{
    if (ui_clicks(ui, rect))
        ui->dragged = id;
    return ui->dragged == id;
}

double ui_wheel(Ui *ui, Rect rect)
{
    if (!ui_hovered(ui, rect))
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
    ui->blocked = ui->wants_text = false;
}

void ui_modal_end(Ui *ui)
{
    ui->blocked = true;
}
