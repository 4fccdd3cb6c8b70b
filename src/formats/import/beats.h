// beats.h: gives an imported chart its tempo and bar lines, and finds the BPM that scrolls at 1x.
// Tempo never decides an imported note's time, so what cannot be expressed is bent, not refused.
#ifndef FORMATS_IMPORT_BEATS_H
#define FORMATS_IMPORT_BEATS_H

#include "chart/chart.h"

#define MS_PER_MINUTE 60000.0

// Beats must come in order, from 0. Set tempo->first_beat_ms first.
void beats_add_tempo(Tempo *tempo, double beat, double bpm);

void beats_add_meter(Chart *chart, double ms, double beats);

// osu! and Quaver: a new tempo and a new bar at this time. Times must come in order.
void beats_add_timing_point(Chart *chart, double ms, double bpm, double beats_per_bar);

typedef struct {
    double value;
    double length;
} Stretch;

typedef ARRAY(Stretch) Stretches;

// The value with the greatest total length; in a tie, the one listed first. Frees the list.
double stretches_longest(Stretches *stretches, double otherwise);

typedef struct {
    double ms;
    double value; // A BPM or a beat length.
} TimedValue;

typedef ARRAY(TimedValue) TimedValues;

// osu!'s and Quaver's most common value among timing points in time order, of which there must
// be one. Zero and infinity are passed over, as nothing can be scaled to them.
double beats_most_common(const TimedValues *points, const Chart *chart);

#endif
