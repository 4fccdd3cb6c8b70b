// limiter.h: turns a sum that is past full scale down for a moment, so that it is never clipped.
// Anything less passes unchanged. It remembers nothing beyond LIMITER_MEMORY_MS, so two runs that
// start at different times agree from then on.
#ifndef AUDIO_LIMITER_H
#define AUDIO_LIMITER_H

#include "audio/sound.h"

#define LIMITER_MEMORY_MS 310.0

// It must see a peak coming, so what goes in comes out this much later.
enum { LIMITER_DELAY_FRAMES = 31, LIMITER_WINDOW = LIMITER_DELAY_FRAMES + 1 };

// A zeroed one is ready.
typedef struct {
    // Rings of the latest frames. A cut is 1 less the gain.
    float frames[LIMITER_WINDOW][CHANNELS];
    float needed_cuts[LIMITER_WINDOW];
    float held_cuts[LIMITER_WINDOW];
    size_t next;
    size_t busy_frames; // Until all of the cuts are 0 again.
} Limiter;

void limiter_run(Limiter *limiter, int hz, const float *sum, int16_t *out, size_t frames);

#endif
