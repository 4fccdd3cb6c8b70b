// actions.h: what can be done on the editor's Song page.
#ifndef SCREENS_EDITOR_SONG_ACTIONS_H
#define SCREENS_EDITOR_SONG_ACTIONS_H

#include "draw/actions.h"

enum {
    DETAILS_TYPE,
    DETAILS_NEXT_FIELD,
    DETAILS_COVER,
    DETAILS_NO_COVER,
    DETAILS_DROP,
    DETAILS_PREVIEW_HERE,
    DETAILS_HEAR_PREVIEW,
    DETAILS_DIFFICULTY,
    DETAILS_MATCH,
    DETAILS_COUNT
};

extern const UiAction DETAILS[DETAILS_COUNT];
extern const ActionTable DETAILS_TABLE;

#endif
