// grid.h: the chart laid out evenly in time, whatever its motion, with the playhead on a fixed
// line.
#ifndef SCREENS_EDITOR_GRID_GRID_H
#define SCREENS_EDITOR_GRID_GRID_H

#include "screens/editor/desk.h"

#define GRID_NOTE_HEIGHT 14.0

typedef struct {
    int division; // Lines to the beat.
    double zoom;  // Units to the ms.
    double wheel; // What a touchpad has turned that is not yet a notch.

    // Set by grid_place.
    Rect area, lanes, wave;
    int lane_count;
    double ms, line_y;
    int later; // The way that time runs on screen: -1 for up, or 1.
} Grid;

// A part of Chart.time_order.
typedef struct {
    const uint32_t *first, *end;
} NoteRun;

Grid grid_make(void);

// The waveform gets at least this part of the width.
void grid_place(Grid *grid, const Desk *desk, Rect area, double wave_share);

double grid_y(const Grid *grid, double ms);
double grid_ms_at(const Grid *grid, double y);
// The nearest lane.
int grid_lane_at(const Grid *grid, double x);
// Where a head or a tail is drawn.
Rect grid_cell(const Grid *grid, int lane, double ms);
// The times that can be seen.
Range grid_span(const Grid *grid);

// Every note of which some part may lie in this stretch.
NoteRun grid_notes_near(const Chart *chart, Range ms);

// The line nearest to the playhead, at which keys place things.
double grid_cursor_ms(const Grid *grid, const Desk *desk);

// The index of the meter in force, or -1; the beat from which its bars count; and their length.
typedef struct {
    ptrdiff_t meter;
    double first_beat, beats;
} Bars;

Bars grid_bars_at(const Chart *chart, double ms);

#endif
