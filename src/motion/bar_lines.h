// bar_lines.h: which bar lines are on screen as they ride a tape.
#ifndef MOTION_BAR_LINES_H
#define MOTION_BAR_LINES_H

#include "motion/tape.h"

typedef struct {
    double place;
    double ms;
} BarLine;

// In order along the tape, so that those on screen are always neighbours.
typedef ARRAY(BarLine) BarLines;

void bar_lines_build(BarLines *lines, const Chart *chart, const Tape *tape);

// Writes the positions of up to `most` lines within the window, and returns how many.
size_t bar_lines_visible(const BarLines *lines, const Tape *tape, double ms, double scale,
                         Range window, double *positions, size_t most);

#endif
