// written.h: what a finished chart no longer tells of a note, and an editor needs in order to fit
// it to another tempo or other scrolls without reading it again.
#ifndef FORMATS_NATIVE_WRITTEN_H
#define FORMATS_NATIVE_WRITTEN_H

#include "chart/chart.h"

typedef struct {
    double beat, sync_beat; // NAN unless it is written in beats.
} WrittenEnd;

typedef struct {
    WrittenEnd head, tail;
    int32_t scroll_index;
    bool names_scroll;
} WrittenNote;

typedef ARRAY(WrittenNote) WrittenNotes;

#endif
