// controllers.h: game controllers, which may come and go at any time.
#ifndef APP_CONTROLLERS_H
#define APP_CONTROLLERS_H

#include <SDL_events.h>
#include <stdbool.h>

// Those already plugged in are announced like any other, and SDL_Quit closes them all.
void controllers_start(void);

// For SDL_CONTROLLERDEVICEADDED. Returns its name, or NULL if it cannot be used.
const char *controllers_add(int device_index);
// For SDL_CONTROLLERDEVICEREMOVED.
void controllers_remove(SDL_JoystickID instance);

// The key that a pressed button stands for in menus, if any.
bool controllers_menu_key(const SDL_Event *event, SDL_Event *key);

#endif
