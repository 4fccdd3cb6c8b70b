// select_rig.h: song select on an offscreen canvas, worked by keys and clicks.
#ifndef SUPPORT_SELECT_RIG_H
#define SUPPORT_SELECT_RIG_H

#include "screens/select/state.h"

// Must stay in place from open to close.
typedef struct {
    Context context;
    Settings settings;
    Select *select;
    Transition asked; // By the last key or click.
} SelectRig;

// The path is as from the command line, and may be NULL.
void rig_open(SelectRig *rig, const char *user_folder, const char *path, int width, int height);
void rig_close(SelectRig *rig);

void rig_frame(SelectRig *rig);
// Sleeps until the screen wants another frame, as the loop would with no events.
void rig_await_frame(const SelectRig *rig);
void rig_finish_scan(SelectRig *rig);

// Each of these draws the one frame that answers it. Draw another before the next.
void rig_send(SelectRig *rig, SDL_Event event);
void rig_key(SelectRig *rig, SDL_Keycode key, int modifiers);
void rig_text(SelectRig *rig, const char *text);

#endif
