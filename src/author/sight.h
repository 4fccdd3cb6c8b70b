// sight.h: how long a player gets to see a note, and whether a template's effect is seen at all.
#ifndef AUTHOR_SIGHT_H
#define AUTHOR_SIGHT_H

#include "motion/motion.h"

#define SIGHT_BEFORE_HIT_MS 2000.0
#define SIGHT_NEEDED_MS 150.0

// How long the head is between the line and the far end during SIGHT_BEFORE_HIT_MS. Counting stops
// once it has come to SIGHT_NEEDED_MS.
double sight_time_ms(const Motion *motion, uint32_t note, double speed);

// The stretch of x over which the curve changes; RANGE_EMPTY for a constant.
Range sight_effect_of(const Curve *curve);

// Whether this end, which has a template, is on screen at any x of the stretch.
bool sight_shows_effect(const Motion *motion, uint32_t note, End end, Range x, double speed);

#endif
