// snap.h: the grid that notes are placed on: so many lines to the beat, counted from the meter in
// force. A chart with no tempo has the grid of 120 BPM.
#ifndef AUTHOR_SNAP_H
#define AUTHOR_SNAP_H

#include "chart/chart.h"

#define SNAP_DIVISION_COUNT 14
extern const int SNAP_DIVISIONS[SNAP_DIVISION_COUNT]; // Rising, from 1 to 48.

double snap_nearest(const Chart *chart, double ms, int division);

// The next line after the time if `step` is 1, and the last before it if -1.
double snap_step(const Chart *chart, double ms, int division, int step);

// The least of SNAP_DIVISIONS that has a line within a millisecond of the time, or 0.
int snap_division_of(const Chart *chart, double ms);

#endif
