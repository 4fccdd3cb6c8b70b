// floats.h: a tape as Quaver keeps it, with every time and speed a single float and no jumps.
#ifndef EXPORT_QUAVER_FLOATS_H
#define EXPORT_QUAVER_FLOATS_H

#include "formats/import/beats.h"
#include "motion/tape.h"

typedef struct {
    double initial_speed;
    TimedValues speeds, zooms;
} FloatTape;

// The shortest stretch of time that is used around this time. Whole ms are multiples of it.
double float_tick_ms(double ms);

// Rounded speeds drift from the tape, and a burst of speed in the last tick before a change makes
// that good; a jump becomes such a burst too. Eased zooms become straight pieces.
FloatTape float_tape_make(const Tape *tape);
void float_tape_free(FloatTape *tape);

#endif
