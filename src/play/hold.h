// hold.h: a hold from its head to its end, under each HoldRule. For judge.c alone.
#ifndef PLAY_HOLD_H
#define PLAY_HOLD_H

#include "play/run_state.h"

// A lane has at most one going.
typedef struct {
    bool going;
    bool held;     // Its key is down.
    bool broken;   // It has been dropped, and can earn only the worst of hits.
    double due_ms; // When hold_time_out is due, unless a key comes first.
    uint32_t note;
    double head_error_ms;
    double last_chance_ms; // To take it again.

    // Earlier holds that can no longer be taken again: their misses, each due once its tail is
    // past.
    ARRAY(Judgement) lost;
    size_t next_lost;
} Hold;

// Logs the head, hit or missed. `next_head_ms` is that of the lane's next note.
void hold_begin(Hold *hold, Run *run, Judgement head, double next_head_ms);

// These are for a hold that is going. hold_press returns whether the key now holds it.
bool hold_press(Hold *hold, const Run *run, double ms);
void hold_release(Hold *hold, Run *run, double ms);
void hold_time_out(Hold *hold, Run *run, double ms);

// Whether this end of a hold is left ungraded by the rules.
bool hold_end_is_uncounted(const Rules *rules, bool is_tail);

#endif
