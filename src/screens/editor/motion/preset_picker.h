// preset_picker.h: the modal panel in which a new template's starting shape is chosen.
#ifndef SCREENS_EDITOR_MOTION_PRESET_PICKER_H
#define SCREENS_EDITOR_MOTION_PRESET_PICKER_H

#include "author/presets.h"
#include "screens/editor/desk.h"

// Start from a zeroed one, and set `open` to show it.
typedef struct {
    bool open;
    int chosen;
} PresetPicker;

// Call it last in a frame. Returns the preset in the frame in which one is picked, else NULL.
const Preset *preset_picker_frame(PresetPicker *picker, Desk *desk);

#endif
