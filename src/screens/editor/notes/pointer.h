// pointer.h: the mouse on the grid: placing, moving, resizing, deleting and selecting notes.
#ifndef SCREENS_EDITOR_NOTES_POINTER_H
#define SCREENS_EDITOR_NOTES_POINTER_H

#include "screens/editor/grid/grid.h"

typedef enum { TOOL_NOTE, TOOL_MINE, TOOL_FAKE, TOOL_SELECT, TOOL_COUNT } NoteTool;

typedef enum { GESTURE_NONE, GESTURE_PLACE, GESTURE_MOVE, GESTURE_RESIZE, GESTURE_BOX } Gesture;

// Start from a zeroed one. A gesture is shown as ghosts, and is one edit when it is let go.
typedef struct {
    Gesture gesture;
    Point from;    // Where the button went down: x, and the song time.
    Point pressed; // The same on screen.
    Point to;      // Where the mouse is, as `from`.
    bool moved;
    bool at_rest;  // Set it when the keys are used: no ghost is shown until the mouse moves.
    uint32_t note; // The one that was taken hold of.
} Pointer;

NoteKind note_tool_kind(NoteTool tool);

// Call it between grid_draw_begin and grid_draw_end.
void pointer_frame(Pointer *pointer, const Grid *grid, Desk *desk, NoteTool tool);

#endif
