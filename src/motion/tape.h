// tape.h: a scroll made ready to give its position and zoom at any time.
#ifndef MOTION_TAPE_H
#define MOTION_TAPE_H

#include "chart/chart.h"
#include "motion/range.h"

// At speed 1, this much tape fills the track.
#define TAPE_PER_TRACK 1000.0

typedef struct {
    double ms;
    double position; // After any jump.
    double speed;
} TapeStep;

// A zeroed Tape is not valid: plain time is built from a NULL scroll.
typedef struct {
    ARRAY(TapeStep) steps;
    TapeStep lead_in; // In force before the first step.
    Extremes corners;
    Keyframes zooms; // Borrowed from the scroll.
    Extremes zoom_corners;
} Tape;

void tape_build(Tape *tape, const Scroll *scroll);
void tape_free(Tape *tape);

// Where the tape would be at that time if this step held for ever.
double tape_step_position(const TapeStep *step, double ms);

double tape_position(const Tape *tape, double ms);
double tape_speed(const Tape *tape, double ms);
double tape_zoom(const Tape *tape, double ms);

Range tape_position_range(const Tape *tape, Range ms);
Range tape_zoom_range(const Tape *tape, Range ms);

#endif
