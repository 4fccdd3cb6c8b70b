// soundtrack.h: a stretch of a run's sound as a WAV, from the same mixer that plays it in the game.
#ifndef CLI_CLIP_SOUNDTRACK_H
#define CLI_CLIP_SOUNDTRACK_H

#include <stdio.h>

#include "base/file.h"
#include "play/run.h"

typedef struct {
    const Run *run;
    double from_ms;
    double length_ms; // In real time.
    Bytes hit_sound;  // As for effects_load.
} Soundtrack;

// Writes 16-bit stereo to a file that can be sought in. Music that cannot be had is left out, with
// a warning. It gives up on an interrupt that is being held.
bool soundtrack_write(const Soundtrack *soundtrack, FILE *out, Error *err);

#endif
