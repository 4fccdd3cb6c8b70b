// hints.h: which of the actions the hint bar and the help show, in each state of the screen.
#ifndef SCREENS_EDITOR_HINTS_H
#define SCREENS_EDITOR_HINTS_H

#include "screens/editor/state.h"

// Takes one row off the bottom of *area, however narrow that is.
void hints_bar(const Editor *editor, Rect *area);
// Call it last in a frame.
void hints_sheet(Editor *editor);

#endif
