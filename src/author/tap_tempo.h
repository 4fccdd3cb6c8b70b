// tap_tempo.h: the tempo and the beat of someone tapping along.
#ifndef AUTHOR_TAP_TEMPO_H
#define AUTHOR_TAP_TEMPO_H

#include <stdbool.h>
#include <stddef.h>

#define TAP_TEMPO_MOST 128

// Start from a zeroed one.
typedef struct {
    double ms[TAP_TEMPO_MOST];
    size_t count;
} TapTempo;

// In song time. A long gap, or a step back, begins the count again.
void tap_tempo_add(TapTempo *taps, double ms);

// The steady beat that fits best, allowing for beats left out: its BPM, as round as the taps
// permit, and the time of the first tap's beat. False until there are four taps.
bool tap_tempo_fit(const TapTempo *taps, double *bpm, double *beat_ms);

#endif
