// skin_watch.h: keeps the Context's skin the one that the settings name, as its files are now. A
// thread looks at them and reads them, so that no frame waits for the disk.
#ifndef APP_SKIN_WATCH_H
#define APP_SKIN_WATCH_H

#include "screens/screen.h"

typedef struct SkinWatch SkinWatch;

// Starts to read the skin at the path, unless that is empty.
SkinWatch *skin_watch_new(const char *path);
void skin_watch_free(SkinWatch *watch); // And with it the Context's skin.

// Waits a moment for that skin, so that the first frame has it.
void skin_watch_await(SkinWatch *watch, Context *context);

// Call it between frames, and often while it is busy. Returns whether a frame is needed.
bool skin_watch_poll(SkinWatch *watch, Context *context);
bool skin_watch_is_busy(const SkinWatch *watch);

// Chooses a skin that was dropped on the window. A toast says how that went.
void skin_watch_adopt(SkinWatch *watch, Context *context, const char *path);

// As skin_load, with a warning too if the hit sound cannot be decoded.
Skin *skin_load_with_sound(const char *path, Error *err);

#endif
