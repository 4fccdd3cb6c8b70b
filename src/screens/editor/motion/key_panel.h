// key_panel.h: the choice of a line of keys, and edits to the scroll or track that has it. Each of
// the three takes its rows off the top of *area, and sets `line`.
#ifndef SCREENS_EDITOR_MOTION_KEY_PANEL_H
#define SCREENS_EDITOR_MOTION_KEY_PANEL_H

#include "screens/editor/motion/key_graph.h"

// Start from a zeroed one.
typedef struct {
    KeyGraph graph;
    KeyLine line;
    size_t scroll;
    int32_t followed; // The inspected note plus 1, once the panel has turned to its scroll.
    LineKind scroll_line;
    size_t stage_part; // 0 is the camera, and the tracks follow.
    Axis axis;

    unsigned counted_revision;
    size_t counted_scroll, riders;
} KeyPanel;

void key_panel_scroll(KeyPanel *panel, Desk *desk, Rect *area);
void key_panel_stage(KeyPanel *panel, Desk *desk, Rect *area);
// False if no note is selected, so that there is no line.
bool key_panel_drift(KeyPanel *panel, Desk *desk, Rect *area);

#endif
