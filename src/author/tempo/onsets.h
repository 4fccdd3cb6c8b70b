// onsets.h: when something new is heard in a piece of music, by the rise of its spectrum.
#ifndef AUTHOR_TEMPO_ONSETS_H
#define AUTHOR_TEMPO_ONSETS_H

#include <stdint.h>

#include "base/array.h"

typedef struct {
    double ms;
    double strength;
    double bass; // How much the lowest notes rose with it.
} Onset;

typedef ARRAY(Onset) Onsets;

// The samples go left, right, left... The onsets come in time order; free them with ARRAY_FREE.
Onsets onsets_find(const int16_t *samples, size_t frames, int hz);

#endif
