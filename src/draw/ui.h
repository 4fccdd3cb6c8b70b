// ui.h: the keyboard and mouse as immediate-mode widgets see them, and when to draw again.
// A frame is given one key press or click at most, so quick input keeps its order.
#ifndef DRAW_UI_H
#define DRAW_UI_H

#include <SDL_events.h>

#include "draw/canvas.h"

typedef struct Ui Ui;

// For the loop. The canvas must outlive the Ui.
Ui *ui_new(Canvas *canvas);
void ui_free(Ui *ui);
// It takes the text of an SDL_TEXTEDITING_EXT.
void ui_queue(Ui *ui, const SDL_Event *event);
void ui_begin(Ui *ui, double now_ms);
void ui_end(Ui *ui);
// Lets go of any drag, edit or dialog, because another screen is about to be drawn.
void ui_reset(Ui *ui);
// When the next frame is wanted, on platform_now_ms; INFINITY if not before the next event.
double ui_next_frame_ms(const Ui *ui);
// Whether the last frame wanted typed text, and where its caret was.
bool ui_text_wanted(const Ui *ui, Rect *caret);

Canvas *ui_canvas(const Ui *ui);
double ui_now_ms(const Ui *ui);

// A screen is idle unless it asks: it is drawn again only after an event. Ask in each frame.
// 0 means as soon as the frame cap allows; UI_ANIMATION_MS suits what moves in a menu.
#define UI_ANIMATION_MS 16.0
void ui_redraw_in(Ui *ui, double ms);

// Turns text input, and so any input method, on until the next frame. Fields do this themselves.
void ui_want_text(Ui *ui, Rect caret);

// Each is true once if this frame's key is that one, with exactly these modifiers held (of
// KMOD_SHIFT, KMOD_CTRL and KMOD_ALT). The keypad's Enter is SDLK_RETURN. On a layout without
// Latin letters, a letter is the key in its place on a US keyboard; so, on any layout, are a digit
// and a punctuation mark, unless a letter has that place. A screen's own keys are in actions.h.
bool ui_key(Ui *ui, SDL_Keycode key);
bool ui_key_with(Ui *ui, SDL_Keycode key, int modifiers);
// The same, but a held key repeats.
bool ui_key_repeating(Ui *ui, SDL_Keycode key, int modifiers);
// For a pair of such keys: -1, 1, or 0 for neither.
int ui_key_direction(Ui *ui, SDL_Keycode back, SDL_Keycode forward, int modifiers);
// Whether keys reach what is being drawn: no dialog or menu has them, and no value is being typed.
bool ui_has_keys(const Ui *ui);
// From the frame of its press until it is let go.
bool ui_key_is_down(const Ui *ui, SDL_Keycode key);
// Those that were held at this frame's click, drag or turn of the wheel.
int ui_modifiers(const Ui *ui);

Point ui_mouse(const Ui *ui);
bool ui_hovered(const Ui *ui, Rect rect);
// Whether the mouse moved within the rectangle since the last frame.
bool ui_pointed_at(const Ui *ui, Rect rect);
// The left button went down in the rectangle: 0, 1, or 2 for a double click. Told once.
int ui_clicks(Ui *ui, Rect rect);
// Whether it did so for the second time, without using the click up.
bool ui_double_clicked(const Ui *ui, Rect rect);
// The right button went down in the rectangle. Told once.
bool ui_right_click(Ui *ui, Rect rect);
// From a press in the rectangle until the release, that frame included, wherever the mouse goes.
// The id is any address that is the caller's own and the same in each frame.
bool ui_dragging(Ui *ui, const void *id, Rect rect);
bool ui_is_dragging_anything(const Ui *ui);
// Notches that the wheel turned over the rectangle, positive away from the user, in a drag too.
// Told once.
double ui_wheel(Ui *ui, Rect rect);

// What is drawn between these two is modal: all drawn before it gets no keys and no mouse.
void ui_modal_begin(Ui *ui);
void ui_modal_end(Ui *ui);

#endif
