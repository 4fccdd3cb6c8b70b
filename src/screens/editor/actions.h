// actions.h: what can be done to the file and the selection, on any of the editor's pages.
#ifndef SCREENS_EDITOR_ACTIONS_H
#define SCREENS_EDITOR_ACTIONS_H

#include "draw/actions.h"

enum {
    EDIT_FIRST_PAGE, // There is one for each of the four.
    EDIT_UNDO = EDIT_FIRST_PAGE + 4,
    EDIT_REDO,
    EDIT_SAVE,
    EDIT_EXPORT,
    EDIT_CLICK,
    EDIT_CLICK_MORE,
    EDIT_CLICK_RANGE,
    EDIT_STEP_NOTE,
    EDIT_STEP_MORE,
    EDIT_SELECT_ALL,
    EDIT_REPEAT,
    EDIT_NEXT_WARNING,
    EDIT_PREVIOUS_WARNING,
    EDIT_COUNT
};

extern const UiAction EDIT[EDIT_COUNT];
extern const ActionTable EDIT_TABLE;

#endif
