// placing.h: where on the desktop the window is.
#ifndef APP_PLACING_H
#define APP_PLACING_H

#include <SDL_video.h>

#include "store/settings.h"

// The place that was remembered, if it is still on a display, or else the middle of the first.
// Either way the window fits the usable area, with its frame once it is shown; pass NULL before.
SDL_Rect placing_choose(WindowPlace remembered, SDL_Window *shown);

// A window that fills the screen keeps the size and place that it had before.
WindowPlace placing_read(SDL_Window *window, WindowPlace before);

#endif
