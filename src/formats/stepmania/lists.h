// lists.h: the entries of StepMania's timing tags.
#ifndef FORMATS_STEPMANIA_LISTS_H
#define FORMATS_STEPMANIA_LISTS_H

#include "base/array.h"

typedef enum {
    LIST_BPMS,
    LIST_STOPS,
    LIST_DELAYS,
    LIST_SIGNATURES,
    LIST_WARPS, // Those from here on are read in .ssc only.
    LIST_FAKES,
    LIST_SCROLLS,
    LIST_SPEEDS,
    LIST_COUNT
} StepListKind;

// beat=value=extra=unit; only time signatures and speeds go past the value.
typedef struct {
    double beat, value, extra, unit;
} StepEntry;

typedef ARRAY(StepEntry) StepList;

#endif
