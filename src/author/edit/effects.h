// effects.h: the usual scroll effects, written as speeds and jumps on one scroll.
//
// Each works over `hits`: the distinct times of the selected notes, in order. Speeds from the first
// to the last are replaced, jumps there are kept, and the scroll goes on afterwards as it did.
#ifndef AUTHOR_EDIT_EFFECTS_H
#define AUTHOR_EDIT_EFFECTS_H

#include "author/edit/draft.h"
#include "author/selection.h"

typedef ARRAY(double) Hits;

// Replaces what they held. A hold's tail counts only if it is the last of all.
void effects_list_hits(const Chart *chart, const Selection *notes, Hits *hits);

typedef struct {
    double from, to; // Speeds.
    Ease ease;
    int steps;
} Ramp;

// Steps of equal beats, which cover just the distance that the smooth ramp would.
void effects_ramp(Draft *draft, size_t scroll, const Hits *hits, Ramp ramp);

typedef struct {
    double burst; // The first speed, as a multiple of the mean.
    double share; // The part of the gap that has it, between 0 and 1.
} Stutter;

// Two speeds in each gap between hits, with the mean that it had, so the notes keep their spacing.
void effects_stutter(Draft *draft, size_t scroll, const Hits *hits, Stutter stutter);

// A jump just after each hit: by so many track lengths at speed 1, towards the line.
void effects_teleport(Draft *draft, size_t scroll, const Hits *hits, double distance);

// Divides the speed by the tempo over the chart's main one. That takes out what osu!mania and
// StepMania put in, and leaves the speeds that the mapper asked for.
void effects_cancel_tempo(Draft *draft, size_t scroll, const Hits *hits);

#endif
