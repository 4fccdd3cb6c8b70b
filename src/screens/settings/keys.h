// keys.h: the page on which lanes are given their keys and controller buttons.
#ifndef SCREENS_SETTINGS_KEYS_H
#define SCREENS_SETTINGS_KEYS_H

#include "screens/screen.h"

typedef enum { DEVICE_KEYBOARD, DEVICE_CONTROLLER, DEVICE_COUNT } Device;

// Start with `lanes` set and the rest zero.
typedef struct {
    Form form;
    int lanes;
    int lane; // The one picked.

    bool listening; // For a key or button to give to that lane,
    bool in_turn;   // and then to each of those after it.
    Device device;
    char refusal[96];
    uint32_t buttons_down; // A bit for each.
} KeysPage;

// Returns whether the event was taken as a binding, or as an attempt at one.
bool keys_page_event(KeysPage *page, Context *context, const SDL_Event *event);
void keys_page_show(KeysPage *page, Context *context, Rect area);
// The prompt that lies over the whole screen while the page listens.
void keys_page_show_prompt(KeysPage *page, Context *context);

#endif
