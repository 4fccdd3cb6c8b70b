// samples.h: a chart's samples, measured and then decoded on every core.
#ifndef AUDIO_SAMPLES_H
#define AUDIO_SAMPLES_H

#include <stdatomic.h>

#include "audio/sound.h"
#include "base/tree.h"

// Shared with whoever waits. Zero it first.
typedef struct {
    atomic_bool cancelled;
    _Atomic double share; // Of the work that is done, from 0 to 1.
} Progress;

typedef struct SampleFile SampleFile;

// By the chart's indexes. One that is missing or broken has no frames, and lasts 0 ms.
typedef struct {
    size_t count;
    Sound *sounds;
    double *lengths_ms;
    SampleFile *files;
} Samples;

// Opens each file, and decodes none. The folder, which may be NULL, and the names must last until
// the last call but samples_free. Over a limit, it fails and leaves every sample silent.
bool samples_measure(Samples *samples, TreeEntry *folder, char *const *names, size_t count,
                     Progress *progress, Error *err);

// The device's rate that suits most of them, or 0 if none can be read.
int samples_usual_hz(const Samples *samples);

// `wanted` has a flag for each, or is NULL for all.
void samples_decode(Samples *samples, int hz, const bool *wanted, Progress *progress);
// In place of that, only finds out which are damaged.
void samples_inspect(Samples *samples, Progress *progress);

// Fails if some are missing, broken or damaged, counting them and naming the first.
bool samples_are_sound(const Samples *samples, Error *err);

void samples_free(Samples *samples);

#endif
