// state.h: the inside of a Ui, for the widgets alone.
#ifndef DRAW_WIDGETS_STATE_H
#define DRAW_WIDGETS_STATE_H

#include "base/array.h"
#include "draw/widgets.h"

#define CONTROL_RADIUS 8.0
#define MOST_TOASTS 4

typedef struct {
    SDL_Keycode code; // SDLK_UNKNOWN if there is none, or it has been used.
    SDL_Scancode place;
    int modifiers;
    bool repeated;
} KeyPress;

// An action that was chosen with the mouse or from a menu.
typedef struct {
    bool waits;
    KeyPress key;
    char label[96];   // For one that has no key.
    const void *menu; // The id of the menu that it was in, if any,
    int index;        // and its place there.
} Chosen;

// What one frame is given. A widget that uses a part of it zeroes that part.
typedef struct {
    KeyPress key;
    Chosen chosen;
    char typed[256];
    int clicks;
    bool right_click;
    double wheel;
    bool mouse_moved;
    bool leaves_edit; // The next thing in the queue is meant for something else.
} FrameInput;

// The one number or name that is being typed over.
typedef struct {
    const void *id;
    TextField field;
    Rect rect;
    bool drawn;
} Typing;

typedef struct {
    ToastKind kind;
    char *text;
    double until_ms; // NAN until it is first drawn, so that a slow load cannot use its time up.
    Rect rect;
} Toast;

typedef struct {
    const void *id;        // NULL while none is open.
    ARRAY(UiAction) items; // Their labels are its own.
    Point at;
    int focus; // Or -1.
    bool shown;
} Menu;

typedef struct {
    char text[256]; // Empty if nothing has asked for one in this frame.
    Rect of;
    double since_ms;
} Tip;

typedef struct {
    char *name;
    Shortcut key;
} Rebinding;

struct Ui {
    Canvas *canvas;
    double now_ms, elapsed_ms, next_frame_ms;

    ARRAY(SDL_Event) queue;
    FrameInput input;
    bool settling;        // The last frame acted, and this one only shows the outcome.
    char composing[1024]; // An input method's unfinished text.
    bool keys_down[SDL_NUM_SCANCODES];
    int modifiers;
    Chosen chosen;
    ARRAY(Rebinding) rebindings;

    Point mouse;
    bool button_down;
    const void *dragged;
    double grab_y;   // Where on a scroll bar's thumb it is held.
    Rect mouse_area; // Rows that are scrolled out of their list cannot be clicked.

    bool blocked, modal_drawn;
    bool wants_text;
    Rect caret;

    Form *form;
    int form_position;
    const void *next_id;
    Form dialog_form;
    Typing edit;
    ARRAY(Toast) toasts;
    bool toasts_placed;
    Rect toast_area;
    Menu menu;
    Tip tip;
};

KeyPress key_press_of(const SDL_KeyboardEvent *event);
bool key_press_is(const KeyPress *press, Shortcut shortcut);

// Has ui_action tell of it in a later frame.
void action_choose(Ui *ui, UiAction action);
bool action_can_be_chosen(UiAction action);

// Takes the next place in the form, if there is one, and returns whether it has the focus.
// `claim` moves the focus there.
bool form_take_place(Ui *ui, bool claim);

// Whether the button went down in the rectangle, without using the click up.
bool ui_pressed_in(const Ui *ui, Rect rect);

// -1 or 1 for Left or Right, ten times that with Shift, else 0.
int ui_sideways_steps(Ui *ui);

// The nearest value that the range allows.
double slider_range_snap(SliderRange range, double value);

void draw_control_ground(Ui *ui, Rect rect, Colour colour, bool focused);

void menu_frame(Ui *ui);
void menu_close(Ui *ui);
void tip_draw(Ui *ui);

// Returns whether the click was on a toast, which then goes.
bool toasts_dismiss_at(Ui *ui, Point point);
void toasts_draw(Ui *ui);
void toasts_free(Ui *ui);

#endif
