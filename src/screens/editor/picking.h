// picking.h: selecting notes with the mouse and the keyboard.
#ifndef SCREENS_EDITOR_PICKING_H
#define SCREENS_EDITOR_PICKING_H

#include "screens/editor/desk.h"

// Start from a zeroed one.
typedef struct {
    bool boxing;
    Point corner, opposite;
} Picking;

// Each returns whether notes were selected. The mouse's turn comes after the field is drawn.
bool picking_follow_keys(Desk *desk);
bool picking_follow_mouse(Picking *picking, Desk *desk, Rect field);

// Selects the note alone, or with Ctrl as well, or with Shift all up to it.
void picking_click(Desk *desk, int32_t note);

#endif
