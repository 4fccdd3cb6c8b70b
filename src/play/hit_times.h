// hit_times.h: when a run's hit sounds fall.
#ifndef PLAY_HIT_TIMES_H
#define PLAY_HIT_TIMES_H

#include "play/run.h"

typedef ARRAY(double) HitTimes;

// Replaces the list with song times in order, one for a whole chord: autoplay's heads, and the
// presses logged so far that hit a note.
void hit_times_list(const Run *run, HitTimes *times);

#endif
