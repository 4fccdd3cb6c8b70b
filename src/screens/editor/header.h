// header.h: the strip over the editor: its pages, the file's name and state, undo, saving and
// export.
#ifndef SCREENS_EDITOR_HEADER_H
#define SCREENS_EDITOR_HEADER_H

#include "screens/editor/filing.h"
#include "screens/editor/pages.h"

#define HEADER_HEIGHT 46.0

// Returns whether to export.
bool header_frame(Pages *pages, Filing *filing, Desk *desk, Rect area);

// Why the chart on screen is not the one in the file, if it is not.
void header_draw_trouble(const Desk *desk, Rect field);

#endif
