// sound.h: decoded sound.
#ifndef AUDIO_SOUND_H
#define AUDIO_SOUND_H

#include <stdint.h>

#include "base/file.h"

#define LIMIT_AUDIO_MS 3600000.0

enum { CHANNELS = 2, FULL_SCALE = 32768 };
enum { USUAL_HZ = 48000, CD_HZ = 44100 };

typedef struct {
    int16_t *samples; // Left, right, left...
    size_t frames;
    int hz;
} Sound;

// Gives the next frames of a sound that never ends, as -1 to 1.
typedef void SoundSource(void *context, float *out, size_t frames);

// Which of the two rates of output suits a file.
static inline int sound_output_hz(int file_hz)
{
    return CD_HZ % file_hz == 0 || file_hz % CD_HZ == 0 ? CD_HZ : USUAL_HZ;
}

static inline double sound_length_ms(const Sound *sound)
{
    return sound->frames > 0 ? (double)sound->frames * 1000 / sound->hz : 0;
}

// Adds frames that the sound has to `out`, with each sample multiplied by the gain.
static inline void sound_add(const Sound *sound, size_t first, float gain, float *out,
                             size_t frames)
{
    enum { BATCH = 8 }; // A loop of a fixed length is one that -O2 makes vector code of.
    const int16_t *in = sound->samples + first * CHANNELS;
    size_t left = frames * CHANNELS;
    for (; left >= BATCH; left -= BATCH, in += BATCH, out += BATCH)
        for (size_t i = 0; i < BATCH; i++)
            out[i] += (float)in[i] * gain;
    for (size_t i = 0; i < left; i++)
        out[i] += (float)in[i] * gain;
}

// The nearest that 16 bits can hold.
static inline int16_t sound_quantise(float sample)
{
    // Written so that what is not a number becomes silence, and with no call to round.
    float held = sample >= -1 ? (sample < 1 ? sample : 1) : (sample < 0 ? -1.0F : 0);
    int value = (int)(held * FULL_SCALE + (FULL_SCALE + 0.5F)) - FULL_SCALE;
    return (int16_t)(value < INT16_MAX ? value : INT16_MAX);
}

#endif
