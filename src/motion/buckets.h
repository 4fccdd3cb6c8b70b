// buckets.h: finds the notes that may be on screen without looking at the rest.
//
// Notes that share a scroll and templates form a group, and are cut in time order into buckets.
// Each group has a tree of bounds over its buckets. The bounds are on the tape, not on the screen,
// so they hold at any speed. A second tree, over the groups, skips those whose time has not come.
#ifndef MOTION_BUCKETS_H
#define MOTION_BUCKETS_H

#include "motion/motion.h"

typedef struct {
    double ms;    // Where the notes are,
    double scale; // at this speed / rate.
    // Notes that last into this range of time may be pinned to the line, wherever their tape is.
    Range pinned_ms;
    double gone_ms;   // Notes that end before this are of no interest,
    bool all_are_hit; // and if none can be missed, nor are taps and holds once they are unpinned.
} BucketQuery;

typedef struct {
    ARRAY(uint32_t) notes; // Every visible note and a few more, in no particular order.
    size_t nodes_examined;
    size_t buckets_opened;
} Candidates;

Buckets *buckets_new(const Motion *motion);
void buckets_free(Buckets *buckets);

// Replaces what the candidates held.
void buckets_find(const Motion *motion, const BucketQuery *query, Candidates *found);

#endif
