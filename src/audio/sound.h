// sound.h: decoded sound, and what an audio file says of itself before it is decoded.
#ifndef AUDIO_SOUND_H
#define AUDIO_SOUND_H

#include <stdint.h>

#include "base/file.h"

#define LIMIT_AUDIO_MS 3600000.0

enum { CHANNELS = 2, FULL_SCALE = 32768 };

typedef struct {
    int16_t *samples; // Left, right, left...
    size_t frames;
    int hz;
} Sound;

typedef struct {
    double length_ms;
    int hz;
} SoundInfo;

// The frame's sample as -1 to 1. There is silence before and after a sound.
static inline float sound_sample(const Sound *sound, int64_t frame, int channel)
{
    if (frame < 0 || frame >= (int64_t)sound->frames)
        return 0;
    return (float)sound->samples[frame * CHANNELS + channel] / FULL_SCALE;
}

static inline void sound_read(const Sound *sound, int64_t first, float *out, size_t frames)
{
    for (int64_t frame = first; frame < first + (int64_t)frames; frame++)
        for (int channel = 0; channel < CHANNELS; channel++)
            *out++ = sound_sample(sound, frame, channel);
}

// Gives the next frames of a sound that never ends, as -1 to 1.
typedef void SoundSource(void *context, float *out, size_t frames);

// The nearest that 16 bits can hold.
static inline int16_t sound_quantise(float sample)
{
    // Written so that what is not a number becomes silence, and with no call to round.
    float held = sample >= -1 ? (sample < 1 ? sample : 1) : (sample < 0 ? -1.0F : 0);
    int value = (int)(held * FULL_SCALE + (FULL_SCALE + 0.5F)) - FULL_SCALE;
    return (int16_t)(value < INT16_MAX ? value : INT16_MAX);
}

// Cheap, needs no device and is safe on any thread. Refuses what is not audio, and more than
// LIMIT_AUDIO_MS of it. The error gives the cause; the caller adds the file's name.
bool sound_probe(Bytes file, SoundInfo *info, Error *err);

// The file from its first header on: MP3s often begin with padding.
Bytes sound_skip_padding(Bytes file);

#endif
