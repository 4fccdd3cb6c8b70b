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

// Every head and tail at its own time, in the log's order.
void autoplay_list_hits(const Run *run, AutoplayHits *hits);

// Fills run->autoplay_keys. They light the lanes, and play no part in judging.
void autoplay_press_keys(Run *run);

#endif
