// effect_panel.h: the tools that write a scroll effect over the selected notes.
#ifndef SCREENS_EDITOR_MOTION_EFFECT_PANEL_H
#define SCREENS_EDITOR_MOTION_EFFECT_PANEL_H

#include "author/edit/effects.h"
#include "author/edit/keys.h"
#include "screens/editor/desk.h"

typedef enum {
    SCROLL_TOOL_RAMP,
    SCROLL_TOOL_STUTTER,
    SCROLL_TOOL_TELEPORT,
    SCROLL_TOOL_CANCEL,
    SCROLL_TOOL_COUNT
} ScrollTool;

// Start from a zeroed one.
typedef struct {
    bool filled_in;
    ScrollTool tool;
    Ramp ramp;
    Stutter stutter;
    double distance;
} EffectPanel;

// After it has written an effect, *shown is the line that has it.
void effect_panel_frame(EffectPanel *panel, Desk *desk, size_t scroll, LineKind *shown, Rect area);

#endif
