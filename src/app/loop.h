// loop.h: the running game, a frame at a time. Between frames it waits on events, so that each is
// stamped and handed on as it comes.
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/state.h"

// Hands on events until a frame is due, and draws it. An idle game returns with none drawn after
// a short while. Fails only if the game cannot go on.
bool app_step(App *app, Error *err);

#endif
