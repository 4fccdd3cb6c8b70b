#include "audio/limiter.h"

#include <glib.h>
#include <math.h>

#define RELEASE_MS 300
#define CEILING 0.98F

// The cut is held for a window after each peak and then averaged over one, so it comes on smoothly
// and is whole by the time that the peak goes out.
static float cut_for(Limiter *limiter, size_t slot, float peak, float release)
{
    limiter->needed_cuts[slot] = peak > 1 ? 1 - CEILING / peak : 0;
    if (peak <= 1 && limiter->busy_frames == 0)
        return 0;
    float held = MAX(limiter->held_cuts[(slot - 1) % LIMITER_WINDOW] - release, 0);
    for (size_t i = 0; i < LIMITER_WINDOW; i++)
        held = MAX(held, limiter->needed_cuts[i]);
    limiter->held_cuts[slot] = held;
    limiter->busy_frames = held > 0 ? LIMITER_WINDOW : limiter->busy_frames - 1;
    double total = 0;
    for (size_t i = 0; i < LIMITER_WINDOW; i++)
        total += limiter->held_cuts[i];
    return (float)(total / LIMITER_WINDOW);
}

void limiter_run(Limiter *limiter, int hz, const float *sum, int16_t *out, size_t frames)
{
    float release = 1000 / ((float)hz * RELEASE_MS);
    for (size_t i = 0; i < frames; i++, sum += CHANNELS) {
        size_t slot = limiter->next++ % LIMITER_WINDOW;
        float gain = 1 - cut_for(limiter, slot, MAX(fabsf(sum[0]), fabsf(sum[1])), release);
        for (size_t channel = 0; channel < CHANNELS; channel++) {
            limiter->frames[slot][channel] = sum[channel];
            *out++ =
                sound_quantise(limiter->frames[limiter->next % LIMITER_WINDOW][channel] * gain);
        }
    }
}
