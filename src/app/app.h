// app.h: the game in its window.
#ifndef APP_APP_H
#define APP_APP_H

#include "base/error.h"
#include "screens/request.h"

// Opens the window on the screen that the request names, and returns when the player has left.
// Frees the request. Fails if there is no display or that first screen cannot open.
bool app_run(Request first, Error *err);

#endif
