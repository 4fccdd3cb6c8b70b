// actions.h: what can be done on the editor's Notes page.
#ifndef SCREENS_EDITOR_NOTES_ACTIONS_H
#define SCREENS_EDITOR_NOTES_ACTIONS_H

#include "draw/actions.h"

enum {
    NOTES_CLICK,
    NOTES_DRAG_NOTE,
    NOTES_DRAG_TAIL,
    NOTES_RIGHT_CLICK,
    NOTES_BOX,
    NOTES_LANES,
    NOTES_MORE_LANES,
    NOTES_RECORD,
    NOTES_FIRST_TOOL, // There is one for each NoteTool.
    NOTES_SELECT_LINES = NOTES_FIRST_TOOL + 4,
    NOTES_CUT,
    NOTES_COPY,
    NOTES_PASTE,
    NOTES_DELETE,
    NOTES_MIRROR,
    NOTES_RESNAP,
    NOTES_KIND,
    NOTES_SHIFT_TIME,
    NOTES_SHIFT_LANE,
    NOTES_RESIZE,
    NOTES_COUNT
};

extern const UiAction NOTES[NOTES_COUNT];
extern const ActionTable NOTES_TABLE;

#endif
