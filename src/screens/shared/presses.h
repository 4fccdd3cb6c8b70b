// presses.h: keys and joysticks as one kind of event, and their names on screen.
#ifndef SCREENS_SHARED_PRESSES_H
#define SCREENS_SHARED_PRESSES_H

#include <SDL_events.h>

#include "store/input.h"

// Screens get these in place of SDL's own events of joysticks and game controllers.
enum { JOYSTICK_DOWN = SDL_USEREVENT, JOYSTICK_UP };

typedef struct {
    Input input; // INPUT_NONE for an event of another kind.
    bool down;
    bool repeat;
} Press;

Press press_of(const SDL_Event *event);
SDL_Event press_to_event(Input joystick_part, bool down);

// Whether it is a game pad's Start, which always pauses or goes back.
bool input_is_start(Input input);

ShortText input_name(Input input);

#endif
