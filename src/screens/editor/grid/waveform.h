// waveform.h: how loud a chart's song is in each millisecond, measured while the screen keeps
// drawing.
#ifndef SCREENS_EDITOR_GRID_WAVEFORM_H
#define SCREENS_EDITOR_GRID_WAVEFORM_H

#include "chart/chart.h"
#include "motion/range.h"

typedef struct Waveform Waveform;

// From 0 to 1, of the loudest so far. In a dense mix, the bass and the treble still show the drums.
typedef struct {
    double all, bass, treble;
} Loudness;

// A song that is missing or broken is silent: the session has told the player why. With no song, it
// is of the samples, as they lie now.
Waveform *waveform_start(const Chart *chart);
void waveform_free(Waveform *waveform);

// Whether it was started for this chart's song.
bool waveform_is_of(const Waveform *waveform, const Chart *chart);
bool waveform_is_growing(const Waveform *waveform);

// The peak over this stretch of the audio file.
Loudness waveform_peak(const Waveform *waveform, Range ms);
// The mean of its peaks, on the same scale.
double waveform_level(const Waveform *waveform, Range ms);

#endif
