// controls.h: the small panels that stand beside the track, and their rows.
#ifndef SCREENS_PLAY_CONTROLS_H
#define SCREENS_PLAY_CONTROLS_H

#include "screens/screen.h"

#define PANEL_NARROWEST 168.0
#define PANEL_PADDING 12.0
#define STEPPER_HEIGHT 34.0

// Takes a panel with this much height inside off the bottom of the room, and returns the inside.
Rect side_panel(Ui *ui, Rect *room, double height);

// Takes a row off the top: a label, its keys if they fit, and a value between two buttons.
// Returns -1 or 1 for a click on one, or 0.
int side_stepper(Ui *ui, Rect *inside, const char *label, const char *value, const char *keys);

#endif
