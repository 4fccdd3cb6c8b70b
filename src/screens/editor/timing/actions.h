// actions.h: what can be done on the editor's Timing page.
#ifndef SCREENS_EDITOR_TIMING_ACTIONS_H
#define SCREENS_EDITOR_TIMING_ACTIONS_H

#include "draw/actions.h"

enum {
    TIMING_DRAG,
    TIMING_CLICK,
    TIMING_NUDGE,
    TIMING_NUDGE_FAR,
    TIMING_FINE_BPM,
    TIMING_BEAT_HERE,
    TIMING_BAR_HERE,
    TIMING_HALVE,
    TIMING_DOUBLE,
    TIMING_TAP,
    TIMING_USE_TAPS,
    TIMING_ADD_TEMPO,
    TIMING_ADD_METER,
    TIMING_REMOVE,
    TIMING_COUNT
};

extern const UiAction TIMING[TIMING_COUNT];
extern const ActionTable TIMING_TABLE;

#endif
