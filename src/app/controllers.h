// controllers.h: joysticks of every kind, which may come and go at any time. Their buttons, hats,
// sticks, triggers and turntables all become presses and releases.
#ifndef APP_CONTROLLERS_H
#define APP_CONTROLLERS_H

#include "base/array.h"
#include "screens/shared/presses.h"

typedef struct Controller Controller;

// Start from a zeroed one.
typedef struct {
    ARRAY(Controller) devices; // An Input's `device` is a place here. Places are used again.
    ARRAY(Input) down;
    ARRAY(SDL_Event) presses; // JOYSTICK_DOWN and JOYSTICK_UP, for the caller to take and clear.
} Controllers;

// Those already plugged in are announced like any other.
void controllers_start(void);
void controllers_free(Controllers *controllers);

// For SDL_JOYDEVICEADDED. Returns its name, or NULL if it cannot be used.
const char *controllers_add(Controllers *controllers, int device_index);
// For SDL_JOYDEVICEREMOVED. Lets go of all that it held down.
void controllers_remove(Controllers *controllers, SDL_JoystickID instance);

// Returns whether the event is a joystick's or game controller's motion, and so is dealt with.
bool controllers_take(Controllers *controllers, const SDL_Event *event, double now_ms);
// For a turntable that is down; false for anything else.
bool controllers_turn_forwards(const Controllers *controllers, Input input);
// Lets go of turntables that have stopped.
void controllers_poll(Controllers *controllers, double now_ms);

#endif
