// events.h: what becomes of each event.
#ifndef APP_EVENTS_H
#define APP_EVENTS_H

#include "app/state.h"

// Acts on what concerns the whole game, and hands the rest to the top screen and then the widgets.
void events_dispatch(App *app, const SDL_Event *event);

// Makes the events that time alone brings about.
void events_poll(App *app);

void events_interrupt(App *app, Interruption interruption);

#endif
