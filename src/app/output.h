// output.h: keeps the sound on the device that the settings ask for, or on the best there is, and
// the audio offset that of the device in use.
#ifndef APP_OUTPUT_H
#define APP_OUTPUT_H

#include "app/state.h"

// Opens the context's audio, once it has its Ui and settings.
void output_open(App *app);

// In each step of the loop: notices devices that have come and gone.
void output_poll(App *app, double now_ms);
// After each frame.
void output_apply_settings(App *app);
// Between two screens, when there is time to look for a device.
void output_retry(App *app);

#endif
