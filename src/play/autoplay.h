// autoplay.h: what a perfect player does with the notes of a run that are not the player's.
#ifndef PLAY_AUTOPLAY_H
#define PLAY_AUTOPLAY_H

#include "play/run_state.h"

typedef struct {
    double ms;
    uint32_t note;
    uint8_t lane;
    bool is_tail;
} AutoplayHit;

typedef ARRAY(AutoplayHit) AutoplayHits;

// Lists every head and tail at its own time, in the log's order, and fills run->autoplay_keys.
// Those light the lanes, and play no part in judging.
void autoplay_plan(Run *run, AutoplayHits *hits);

#endif
