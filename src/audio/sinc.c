#include "audio/sinc.h"

#include <math.h>

enum { TAPS_BEHIND = SINC_TAPS / 2 - 1 };

// A sinc under a Blackman window. The cutoff is a share of the sound's Nyquist frequency.
static double kernel_at(double distance, double cutoff)
{
    double turn = 2 * M_PI * distance / SINC_TAPS;
    double window = 0.42 + 0.5 * cos(turn) + 0.08 * cos(2 * turn);
    return window * (distance == 0 ? cutoff : sin(M_PI * distance * cutoff) / (M_PI * distance));
}

void sinc_set_rate(Sinc *sinc, double rate)
{
    if (sinc->rate == rate)
        return;
    sinc->rate = rate;
    // What a faster rate would lift out of the device's range must go, or it would fold back.
    double cutoff = 0.9 / fmax(rate, 1);
    for (int phase = 0; phase <= SINC_PHASES; phase++)
        for (int tap = 0; tap < SINC_TAPS; tap++)
            sinc->kernels[phase][tap] =
                (float)kernel_at(tap - TAPS_BEHIND - (double)phase / SINC_PHASES, cutoff);
}

static void read_frame(const Sinc *sinc, const Sound *sound, double position, float *out)
{
    double whole = floor(position);
    double phase = (position - whole) * SINC_PHASES;
    int row = (int)fmin(phase, SINC_PHASES - 1);
    const float *before = sinc->kernels[row];
    const float *after = sinc->kernels[row + 1];
    float blend = (float)(phase - row);
    int64_t first = (int64_t)whole - TAPS_BEHIND;
    float left = 0;
    float right = 0;
    for (int tap = 0; tap < SINC_TAPS; tap++) {
        float weight = before[tap] + blend * (after[tap] - before[tap]);
        left += weight * sound_sample(sound, first + tap, 0);
        right += weight * sound_sample(sound, first + tap, 1);
    }
    out[0] = left;
    out[1] = right;
}

void sinc_read(const Sinc *sinc, const Sound *sound, double position, float *out, size_t frames)
{
    for (size_t i = 0; i < frames; i++)
        read_frame(sinc, sound, position + (double)i * sinc->rate, out + i * CHANNELS);
}
