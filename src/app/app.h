// app.h: the game in its window.
#ifndef APP_APP_H
#define APP_APP_H

#include "app/state.h"

// Opens the window on the screen that the request names, and returns when the player has left.
// Frees the request. Fails if there is no display or that first screen cannot open.
bool app_run(Request first, Error *err);

// The same in parts, with app_step between them. After a failure there is nothing to close.
bool app_open(App *app, Request first, Error *err);
void app_close(App *app);

#endif
