// practice_panel.h: the modal panel in which a run's rate and mods are chosen.
#ifndef SCREENS_SHARED_PRACTICE_PANEL_H
#define SCREENS_SHARED_PRACTICE_PANEL_H

#include "screens/screen.h"

// Start from a zeroed one, and set `open` to show it.
typedef struct {
    bool open;
    Form form;
} PracticePanel;

// Call it last in a frame. Returns whether the setup, or the setting that keeps the pitch, changed.
bool practice_panel_frame(PracticePanel *panel, Context *context, RunSetup *setup);

// As it is to be played: a shuffle whose seed is 0 is given one at random.
RunSetup practice_panel_seeded(RunSetup setup);

#endif
