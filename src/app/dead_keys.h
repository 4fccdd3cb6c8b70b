// dead_keys.h: names for the keys that put an accent on the next letter. SDL gives those the names
// that they have on a US keyboard, so the German ^ would be shown as a backquote.
#ifndef APP_DEAD_KEYS_H
#define APP_DEAD_KEYS_H

#include <SDL_video.h>

// Call it again when the layout changes. Only X11 tells which keys they are.
void dead_keys_name(SDL_Window *window);

#endif
