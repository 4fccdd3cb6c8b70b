// stretcher.h: reads a sound faster or slower with its pitch kept, through SoundTouch. It works
// as the song plays, so a change of rate takes no time and no second copy of the song.
#ifndef AUDIO_STRETCHER_H
#define AUDIO_STRETCHER_H

#include "audio/sound.h"

typedef struct {
    void *soundtouch;
    int hz;
    SoundSource *source;
    void *context;
} Stretcher;

// Only this allocates.
void stretcher_init(Stretcher *stretcher, int hz, SoundSource *source, void *context);
void stretcher_free(Stretcher *stretcher);

// Returns how many frames ahead of the first that is wanted the source must start, to be on time.
int64_t stretcher_start(Stretcher *stretcher, double rate);
void stretcher_read(Stretcher *stretcher, float *out, size_t frames);

#endif
