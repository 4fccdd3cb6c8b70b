// sinc.h: reads a sound faster or slower, as a tape would: the pitch follows the rate.
#ifndef AUDIO_SINC_H
#define AUDIO_SINC_H

#include "audio/sound.h"

enum { SINC_TAPS = 32, SINC_PHASES = 128 };

typedef struct {
    double rate;
    float kernels[SINC_PHASES + 1][SINC_TAPS]; // One for each fraction of a frame.
} Sinc;

void sinc_set_rate(Sinc *sinc, double rate);

// Reads from a position in frames, which may lie between two.
void sinc_read(const Sinc *sinc, const Sound *sound, double position, float *out, size_t frames);

#endif
