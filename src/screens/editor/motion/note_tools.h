// note_tools.h: the row of tools that give a template to the selected notes, or take it away.
#ifndef SCREENS_EDITOR_MOTION_NOTE_TOOLS_H
#define SCREENS_EDITOR_MOTION_NOTE_TOOLS_H

#include "screens/editor/desk.h"

void note_tools_frame(Desk *desk, int32_t template, Rect row);

#endif
