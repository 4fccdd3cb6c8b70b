// resampler.h: reads a sound faster or slower, as a tape would: the pitch follows the rate.
#ifndef AUDIO_RESAMPLER_H
#define AUDIO_RESAMPLER_H

#include "audio/sound.h"

enum { RESAMPLER_TAPS = 32, RESAMPLER_PHASES = 128 };

typedef struct {
    double rate;
    float kernels[RESAMPLER_PHASES + 1][RESAMPLER_TAPS]; // One for each fraction of a frame.
} Resampler;

void resampler_set_rate(Resampler *resampler, double rate);

// Reads from a position in frames, which may lie between two.
void resampler_read(const Resampler *resampler, const Sound *sound, double position, float *out,
                    size_t frames);

#endif
