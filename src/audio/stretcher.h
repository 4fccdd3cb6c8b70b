// stretcher.h: reads a sound faster or slower with its pitch kept, through SoundTouch. It works
// as the song plays, so a change of rate takes no time and no second copy of the song.
#ifndef AUDIO_STRETCHER_H
#define AUDIO_STRETCHER_H

#include "audio/sound.h"

typedef struct {
    void *soundtouch;
    int hz;
    int64_t next_frame; // The next to be fed in.
} Stretcher;

// Only this allocates.
void stretcher_init(Stretcher *stretcher, int hz);
void stretcher_free(Stretcher *stretcher);

void stretcher_start(Stretcher *stretcher, int64_t frame, double rate);
void stretcher_read(Stretcher *stretcher, const Sound *sound, float *out, size_t frames);

#endif
