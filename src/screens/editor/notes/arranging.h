// arranging.h: what is done to the selected notes: the clipboard, mirroring, shifting and the rest.
#ifndef SCREENS_EDITOR_NOTES_ARRANGING_H
#define SCREENS_EDITOR_NOTES_ARRANGING_H

#include "screens/editor/grid/grid.h"

// Takes its rows off the top of *panel, and answers their keys.
void arranging_frame(const Grid *grid, Desk *desk, Rect *panel);

// The same actions, at the mouse.
void arranging_open_menu(Desk *desk);

#endif
