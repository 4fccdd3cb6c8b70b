// menu_keys.h: the keys that a controller's buttons stand for in menus.
#ifndef APP_MENU_KEYS_H
#define APP_MENU_KEYS_H

#include "screens/shared/presses.h"

// Start from a zeroed one.
typedef struct {
    Input held; // A direction, which repeats as a key would.
    double repeat_ms;
} MenuKeys;

// For a press that no lane has taken. Returns whether it stands for a key.
bool menu_keys_press(MenuKeys *keys, Press press, double now_ms, SDL_Event *key);
// For every press and release, taken or not.
void menu_keys_notice_release(MenuKeys *keys, Press press);
// Returns whether a repeat is due.
bool menu_keys_repeat(MenuKeys *keys, double now_ms, SDL_Event *key);

#endif
