// controls.h: moving about the grid, its snap and zoom, and what is heard with the music.
#ifndef SCREENS_EDITOR_GRID_CONTROLS_H
#define SCREENS_EDITOR_GRID_CONTROLS_H

#include "screens/editor/grid/grid.h"

// Takes its rows off the top of *panel. The wheel works over all of `wheel_area`.
void grid_controls_frame(Grid *grid, Desk *desk, Rect *panel, Rect wheel_area, bool *metronome);

// Moves the playhead by so many lines; positive is up the screen.
void grid_step(const Grid *grid, Desk *desk, int lines);

#endif
