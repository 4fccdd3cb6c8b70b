// sound.h: decoded sound, and what an audio file says of itself before it is decoded.
#ifndef AUDIO_SOUND_H
#define AUDIO_SOUND_H

#include <stdint.h>

#include "base/file.h"

#define LIMIT_AUDIO_MS 3600000.0

enum { CHANNELS = 2 };

typedef struct {
    const int16_t *samples; // Left, right, left...
    size_t frames;
    int hz;
} Sound;

typedef struct {
    double length_ms;
    int hz;
} SoundInfo;

// Cheap, needs no device and is safe on any thread. Refuses what is not audio, and more than
// LIMIT_AUDIO_MS of it. The error gives the cause; the caller adds the file's name.
bool sound_probe(Bytes file, SoundInfo *info, Error *err);

#endif
