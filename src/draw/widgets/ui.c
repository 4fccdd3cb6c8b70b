// ui.c: shares the events out among frames, and draws what lies over every screen.
#include "draw/ui.h"

#include <SDL_hints.h>

#include "draw/widgets/state.h"

#define FIELD_SHORTCUTS "acvx" // With Ctrl.

static const Point NOWHERE = {-1, -1};

Ui *ui_new(Canvas *canvas)
{
    Ui *ui = g_new0(Ui, 1);
    ui->canvas = canvas;
    ui->mouse = NOWHERE;
    // Or else SDL cuts an input method's unfinished text into pieces of 31 bytes.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    return ui;
}

void ui_free(Ui *ui)
{
    toasts_free(ui);
    menu_close(ui);
    ui_forget_rebindings(ui);
    ARRAY_EACH (event, &ui->queue)
        if (event->type == SDL_TEXTEDITING_EXT)
            SDL_free(event->editExt.text);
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
        return !(event->key.repeat && ui->queue.count > 0);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return event->button.button == SDL_BUTTON_LEFT ||
               (event->button.button == SDL_BUTTON_RIGHT && event->type == SDL_MOUSEBUTTONDOWN);
    case SDL_WINDOWEVENT:
        return event->window.event == SDL_WINDOWEVENT_LEAVE;
    case SDL_KEYUP:
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
    case SDL_TEXTINPUT:
    case SDL_TEXTEDITING:
    case SDL_TEXTEDITING_EXT:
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

static bool is_printable(SDL_Keycode key)
{
    return key >= SDLK_SPACE && key != SDLK_DELETE && !(key & SDLK_SCANCODE_MASK);
}

static bool leaves_edit(const Ui *ui, const SDL_Event *event)
{
    if (!ui->edit.id)
        return false;
    if (event->type == SDL_MOUSEBUTTONDOWN)
        return !rect_contains(ui->edit.rect,
                              canvas_from_window(ui->canvas, event->button.x, event->button.y));
    KeyPress key = event->type == SDL_KEYDOWN ? key_press_of(&event->key) : (KeyPress){0};
    // A shortcut such as Ctrl+S is the screen's, and should find the value typed in.
    if (key.modifiers == KMOD_CTRL && is_printable(key.code))
        return key.code > SDLK_z || !strchr(FIELD_SHORTCUTS, key.code);
    return key.code == SDLK_TAB || key.code == SDLK_UP || key.code == SDLK_DOWN;
}

static void take_key(Ui *ui, const SDL_KeyboardEvent *event)
{
    KeyPress press = key_press_of(event);
    bool down = event->type == SDL_KEYDOWN;
    if (press.place > SDL_SCANCODE_UNKNOWN && press.place < SDL_NUM_SCANCODES)
        ui->keys_down[press.place] = down;
    if (is_modifier(press.place)) {
        ui->modifiers = press.modifiers;
    } else if (down) {
        ui->modifiers &= press.modifiers; // A screen may have kept a release to itself.
        ui->input.key = press;
    }
}

static void take_button(Ui *ui, const SDL_MouseButtonEvent *event)
{
    ui->mouse = canvas_from_window(ui->canvas, event->x, event->y);
    if (event->button == SDL_BUTTON_RIGHT) {
        ui->input.right_click = true;
        return;
    }
    ui->button_down = event->type == SDL_MOUSEBUTTONDOWN;
    if (ui->button_down && !toasts_dismiss_at(ui, ui->mouse))
        ui->input.clicks = event->clicks % 2 == 0 ? 2 : 1;
}

static void take_event(Ui *ui, const SDL_Event *event)
{
    FrameInput *input = &ui->input;
    const char *end = NULL;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(ui, &event->key);
        break;
    case SDL_TEXTINPUT:
        if (input->key.modifiers != KMOD_CTRL) // X11 gives text for Ctrl and a digit.
            g_strlcat(input->typed, event->text.text, sizeof input->typed);
        ui->composing[0] = '\0';
        break;
    case SDL_TEXTEDITING:
        g_strlcpy(ui->composing, event->edit.text, sizeof ui->composing);
        break;
    case SDL_TEXTEDITING_EXT:
        g_strlcpy(ui->composing, event->editExt.text, sizeof ui->composing);
        g_utf8_validate(ui->composing, -1, &end);
        ui->composing[end - ui->composing] = '\0';
        SDL_free(event->editExt.text);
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
        take_button(ui, &event->button);
        break;
    default:
        if (!ui->button_down)
            ui->mouse = NOWHERE;
    }
}

static bool is_action(const SDL_Event *event)
{
    return (event->type == SDL_KEYDOWN && !is_modifier(event->key.keysym.scancode)) ||
           event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
}

// What would change the meaning of the input that the frame has, or overfill it.
static bool must_wait(const Ui *ui, const SDL_Event *event)
{
    const FrameInput *input = &ui->input;
    if (event->type == SDL_TEXTINPUT)
        return strlen(input->typed) + sizeof event->text.text > sizeof input->typed;
    if (is_action(event))
        return ui->settling || input->typed[0];
    return input->wheel != 0 && (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP);
}

// Takes events up to and including one action, with the text that it types. An action may open or
// close a dialog, so the frame after it gets none: by then it is known who should get the next.
static void take_frame_input(Ui *ui)
{
    bool acted = false;
    size_t taken = 0;
    for (; taken < ui->queue.count; taken++) {
        const SDL_Event *event = &ui->queue.items[taken];
        if (must_wait(ui, event) ||
            (acted && (event->type != SDL_TEXTINPUT || !is_printable(ui->input.key.code))))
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
    // What was clicked is done before any more input, once the menu or sheet has gone.
    if (ui->chosen.waits && !ui->settling) {
        ui->input.chosen = ui->chosen;
        ui->input.key = ui->chosen.key;
        ui->chosen = (Chosen){0};
        ui->settling = true;
    } else {
        take_frame_input(ui);
    }
    ui->mouse_area = canvas_bounds(ui->canvas);
    ui->blocked = ui->modal_drawn;
    ui->modal_drawn = ui->wants_text = ui->edit.drawn = false;
}

void ui_end(Ui *ui)
{
    toasts_draw(ui);
    menu_frame(ui);
    tip_draw(ui);
    if (!ui->button_down)
        ui->dragged = NULL;
    if (!ui->edit.drawn || ui->input.leaves_edit)
        ui->edit.id = NULL;
    if (!ui->wants_text)
        ui->composing[0] = '\0';
    if (ui->settling || ui->chosen.waits || (ui->blocked && !ui->modal_drawn))
        ui_redraw_in(ui, 0);
}

void ui_reset(Ui *ui)
{
    ui->dragged = ui->edit.id = NULL;
    ui->modal_drawn = ui->wants_text = false;
    ui->dialog_form = (Form){0};
    ui->chosen = (Chosen){0};
    memset(ui->keys_down, 0, sizeof ui->keys_down);
    menu_close(ui);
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
