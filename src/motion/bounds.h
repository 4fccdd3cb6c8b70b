// bounds.h: tells from a summary of some notes whether any of them can be within the window.
#ifndef MOTION_BOUNDS_H
#define MOTION_BOUNDS_H

#include "motion/motion.h"

// What the notes of a group share. If both ends have one template, they are bounded as one.
typedef struct {
    int32_t scroll_index;
    int32_t template_index[2];
} Ride;

typedef struct {
    Range place;           // f(T + s) + nudge + o
    Range offset_distance; // D(o)
} EndBounds;

typedef struct {
    Range ms; // From the first head to the last tail.
    double appear_ms;
    bool all_judged; // There is no mine or fake among them.
    EndBounds ends[2];
} Bounds;

// Where a tape is and how it is zoomed, at an instant or over a stretch of time.
typedef struct {
    Range position;
    Range zoom;
} TapeState;

Ride ride_of(const Note *note);

// For one or more notes that ride alike. A drifting note's bounds hold up to the given time.
Bounds bounds_of_notes(const Motion *motion, const uint32_t *indexes, size_t count,
                       double until_ms);
Bounds bounds_join(const Bounds *a, const Bounds *b);

// The position formula, on ranges.
Range bounds_position_range(const Motion *motion, int32_t template_index, const EndBounds *end,
                            TapeState tape, double scale);

// Never false if a note is in the window; seldom true if none is.
bool bounds_meet_window(const Motion *motion, Ride ride, const Bounds *bounds, TapeState tape,
                        double scale);

#endif
