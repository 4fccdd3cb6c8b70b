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

// Cheap, needs no device and is safe on any thread. Refuses what is not audio, and more than
// LIMIT_AUDIO_MS of it. The error gives the cause; the caller adds the file's name.
bool sound_probe(Bytes file, SoundInfo *info, Error *err);

// The file from its first header on: MP3s often begin with padding.
Bytes sound_skip_padding(Bytes file);

#endif
