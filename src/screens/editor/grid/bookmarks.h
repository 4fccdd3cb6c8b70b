// bookmarks.h: marking places in the song, and going back to them.
#ifndef SCREENS_EDITOR_GRID_BOOKMARKS_H
#define SCREENS_EDITOR_GRID_BOOKMARKS_H

#include "screens/editor/grid/grid.h"

// Buttons in the row, and their keys.
void bookmarks_frame(const Grid *grid, Desk *desk, Rect row);
// For a page with no room for the buttons.
void bookmarks_follow_keys(const Grid *grid, Desk *desk);

#endif
