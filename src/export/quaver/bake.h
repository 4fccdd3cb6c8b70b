// bake.h: a note's own motion as a tape that it can ride with no template, drift or zoom.
#ifndef EXPORT_QUAVER_BAKE_H
#define EXPORT_QUAVER_BAKE_H

#include "motion/motion.h"

// At speed 1 the head is then within 0.005 track lengths of its place whenever it is on screen, and
// off screen otherwise. The tape goes on to `tail_ms`, the last end that is to ride it.
// The work is taken from `steps_left`; if none are left afterwards, the tape is of no use.
void bake_note(Tape *tape, const Motion *motion, uint32_t index, double tail_ms,
               size_t *steps_left);

// Whether the note's tail, too, is in its place on such a tape.
bool bake_suits_tail(const Tape *tape, const Motion *motion, uint32_t index);

#endif
