// actions.h: what can be done while watching, whether or not the editor's panels are open.
#ifndef SCREENS_EDITOR_WATCH_ACTIONS_H
#define SCREENS_EDITOR_WATCH_ACTIONS_H

#include "draw/actions.h"

enum {
    WATCH_PAUSE,
    WATCH_JUMP,
    WATCH_BEAT,
    WATCH_FRAME,
    WATCH_WHEEL,
    WATCH_NEXT_MISS,
    WATCH_PREVIOUS_MISS,
    WATCH_KEY_MARKS,
    WATCH_ZOOM_IN,
    WATCH_ZOOM_OUT,
    WATCH_WHEEL_ZOOM,
    WATCH_START,
    WATCH_END,
    WATCH_GO_TO,
    WATCH_SLOW,
    WATCH_FULL_PACE,
    WATCH_LOOP_FROM,
    WATCH_LOOP_TO,
    WATCH_NO_LOOP,
    WATCH_PRACTICE,
    WATCH_TAKE_OVER,
    WATCH_EDITOR,
    WATCH_DEBUG,
    WATCH_HELP,
    WATCH_BACK,
    WATCH_COUNT
};

extern const UiAction WATCH[WATCH_COUNT];
extern const ActionTable WATCH_TABLE;

#endif
