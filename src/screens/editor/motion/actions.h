// actions.h: what can be done on the editor's Motion page.
#ifndef SCREENS_EDITOR_MOTION_ACTIONS_H
#define SCREENS_EDITOR_MOTION_ACTIONS_H

#include "draw/actions.h"

enum {
    MOTION_NEW,
    MOTION_PREVIOUS,
    MOTION_NEXT,
    MOTION_USERS,
    MOTION_ASSIGN,
    MOTION_SYNC,
    MOTION_SYNC_LAST,
    MOTION_UNASSIGN,
    MOTION_FIRST_TAB, // There is one for each of a template's six curves.
    MOTION_TYPE = MOTION_FIRST_TAB + 6,
    MOTION_FORM,
    MOTION_CHOOSE_POINT,
    MOTION_POINT_ACROSS,
    MOTION_POINT_UP,
    MOTION_ADD_POINT,
    MOTION_REMOVE_POINT,
    MOTION_SNAP,
    MOTION_OTHER_SNAP,
    MOTION_ZOOM_TIME,
    MOTION_ZOOM_HEIGHT,
    MOTION_FIT,
    MOTION_COUNT
};

extern const UiAction MOTION[MOTION_COUNT];
extern const ActionTable MOTION_TABLE;

#endif
