// soundtrack.h: a clip's music and hit sounds, from the same mixer that plays them in the game.
#ifndef CLI_CLIP_SOUNDTRACK_H
#define CLI_CLIP_SOUNDTRACK_H

#include <stdio.h>

#include "play/run.h"

typedef struct {
    FILE *samples; // 16-bit stereo, in a file with no name, ready to be read.
    int hz;
} Soundtrack;

// The length is real time. Music that cannot be had is left out, with a warning.
bool soundtrack_make(Soundtrack *soundtrack, const Run *run, double from_ms, double length_ms,
                     Error *err);
void soundtrack_free(Soundtrack *soundtrack);

#endif
