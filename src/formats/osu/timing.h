// timing.h: a beatmap's red and green lines, and the scrolling and tempo that follow from them.
#ifndef FORMATS_OSU_TIMING_H
#define FORMATS_OSU_TIMING_H

#include "chart/chart.h"
#include "formats/import/span.h"

typedef struct {
    double ms;
    double beat_ms;    // A green line has these two once osu_timing_resolve has run,
    double multiplier; // and so does a red one.
    double meter;
    double sample_set, sample_index, volume; // For the notes that give none.
    bool red;
    bool omits_first_bar;
} OsuLine;

typedef ARRAY(OsuLine) OsuTiming;

// Adds a line of [TimingPoints]; false if it does not parse.
bool osu_timing_add(OsuTiming *timing, Span line, double shift_ms);

// Sorts the lines, so that the last at any time holds all that is in force from then on.
void osu_timing_resolve(OsuTiming *timing);
OsuLine osu_timing_at(const OsuTiming *timing, double ms);

// The chart must have its notes, as the base speed depends on where they end.
void osu_timing_export(const OsuTiming *timing, Chart *chart);

#endif
