// inspector.h: the facts of the selected note at this instant, and a graph of its way to the line.
#ifndef SCREENS_EDITOR_MOTION_INSPECTOR_H
#define SCREENS_EDITOR_MOTION_INSPECTOR_H

#include "screens/editor/desk.h"

// Start from a zeroed one.
typedef struct {
    unsigned revision; // What the line is for.
    int32_t note;
    size_t line;
    double due_ms; // When it will be, or NAN once it has been.
} Inspector;

// Dragging in the graph seeks.
void inspector_frame(Inspector *inspector, Desk *desk, Rect area);

#endif
