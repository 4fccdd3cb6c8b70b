// heads.h: the heads of one lane that wait to be judged, and which of them a press takes.
// However they are stacked, and in whatever order they are taken, a press costs a binary search.
#ifndef PLAY_HEADS_H
#define PLAY_HEADS_H

#include "play/run_state.h"

#define NO_HEAD UINT32_MAX

typedef struct {
    double ms;
    uint32_t note;
    uint32_t onward; // Its own place while it waits; then a later one, with none waiting between.
    uint32_t back;   // While it waits: the one that waits before it, or NO_HEAD.
} Head;

// In time order. The last is at INFINITY, and waits for ever.
typedef ARRAY(Head) Heads;

void heads_add(Heads *heads, double ms, uint32_t note);
void heads_close(Heads *heads);

// The place of the first that waits, from this place on.
uint32_t heads_waiting(Heads *heads, uint32_t place);
void heads_take(Heads *heads, uint32_t place);

// The place of the one that a press at this time takes under the run's rules, or NO_HEAD.
uint32_t heads_choose(Heads *heads, const Run *run, double ms);

#endif
