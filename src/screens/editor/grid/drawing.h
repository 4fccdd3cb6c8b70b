// drawing.h: the picture of the grid: lanes, lines, the waveform, marks and notes.
#ifndef SCREENS_EDITOR_GRID_DRAWING_H
#define SCREENS_EDITOR_GRID_DRAWING_H

#include "author/edit/notes.h"
#include "screens/editor/grid/grid.h"
#include "screens/editor/grid/waveform.h"

// Drawing is clipped to the grid from here until grid_draw_end, which adds the playhead.
void grid_draw_begin(const Grid *grid, const Desk *desk, const Waveform *waveform);
void grid_draw_end(const Grid *grid, const Desk *desk);

// A note that is not there yet.
void grid_draw_ghost(const Grid *grid, const Desk *desk, NotePlan note, double opacity);

#endif
