// resampler.h: reads a sound faster or slower, as a tape would, through libsamplerate. It is exact
// in time, and looks only 2 ms ahead.
#ifndef AUDIO_RESAMPLER_H
#define AUDIO_RESAMPLER_H

#include "audio/sound.h"

enum { RESAMPLER_FEED_FRAMES = 32 };

// It must stay in place.
typedef struct {
    void *state;
    SoundSource *source;
    void *context;
    double step;
    float feed[RESAMPLER_FEED_FRAMES * CHANNELS];
} Resampler;

// Only this allocates.
void resampler_init(Resampler *resampler, SoundSource *source, void *context);
void resampler_free(Resampler *resampler);

// From the source's next frame on, each frame read is `step` frames of it.
void resampler_start(Resampler *resampler, double step);
void resampler_read(Resampler *resampler, float *out, size_t frames);

#endif
