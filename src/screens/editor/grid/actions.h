// actions.h: the ways to move about the grid, on the Notes and Timing pages.
#ifndef SCREENS_EDITOR_GRID_ACTIONS_H
#define SCREENS_EDITOR_GRID_ACTIONS_H

#include "draw/actions.h"

enum {
    GRID_LINE,
    GRID_BAR,
    GRID_FINER,
    GRID_COARSER,
    GRID_ZOOM_IN,
    GRID_ZOOM_OUT,
    GRID_WHEEL,
    GRID_WHEEL_ZOOM,
    GRID_BOOKMARK,
    GRID_PREVIOUS_BOOKMARK,
    GRID_NEXT_BOOKMARK,
    GRID_METRONOME,
    GRID_TICKS,
    GRID_COUNT
};

extern const UiAction GRID[GRID_COUNT];
extern const ActionTable GRID_TABLE;

#endif
