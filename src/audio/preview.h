// preview.h: song select's music. A thread of its own reads the chart and loads what is needed,
// and a deck plays it round and round, each preview after the last has faded out.
#ifndef AUDIO_PREVIEW_H
#define AUDIO_PREVIEW_H

#include <stddef.h>

#include "base/error.h"

typedef struct Previewer Previewer;

Previewer *previewer_new(void);
void previewer_free(Previewer *previewer);

// While nothing is reading it. What was playing starts again.
void previewer_set_hz(Previewer *previewer, int hz);

// The start is counted from the song's first sample. With no path, it only stops.
void previewer_play(Previewer *previewer, const char *path, size_t chart_index, double start_ms);

// False until it has loaded; then the error is empty, or says why there is no music.
bool previewer_has_loaded(Previewer *previewer, Error *problem);
bool previewer_is_silent(Previewer *previewer);

// A SoundSource, for up to DECK_BLOCK_FRAMES. It neither allocates nor waits for the thread.
void previewer_read(void *context, float *out, size_t frames);

#endif
