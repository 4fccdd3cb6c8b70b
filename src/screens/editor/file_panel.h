// file_panel.h: the file's name and state on screen, with the buttons to undo and save.
#ifndef SCREENS_EDITOR_FILE_PANEL_H
#define SCREENS_EDITOR_FILE_PANEL_H

#include "screens/editor/filing.h"

#define FILE_PANEL_HEIGHT (2 * ROW_HEIGHT)

void file_panel_frame(Filing *filing, Desk *desk, Rect area);

// Why the chart on screen is not the one in the file, if it is not.
void file_panel_draw_trouble(const Desk *desk, Rect field);

#endif
