// menu_keys.h: the keys that a controller's buttons stand for in menus.
#ifndef APP_MENU_KEYS_H
#define APP_MENU_KEYS_H

#include "screens/shared/presses.h"
#include "store/bindings.h"

// Start from a zeroed one.
typedef struct {
    Input held; // A direction, which repeats as a key would.
    SDL_Keysym key;
    double repeat_ms;
} MenuKeys;

// SDLK_UNKNOWN for none. The player's own buttons come before a pad's and a hat's usual keys.
SDL_Keysym menu_key_of(const Input own[MENU_BUTTON_COUNT], Input input, bool turns_forwards);

// For a press that no lane has taken. Returns the press of the key that it stands for.
SDL_Event menu_keys_press(MenuKeys *keys, Input input, SDL_Keysym key, double now_ms);
// For every press and release, taken or not.
void menu_keys_notice_release(MenuKeys *keys, Press press);
// Returns whether a repeat is due.
bool menu_keys_repeat(MenuKeys *keys, double now_ms, SDL_Event *key);

#endif
