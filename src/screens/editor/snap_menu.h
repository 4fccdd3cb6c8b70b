// snap_menu.h: the choice of how many lines there are to the beat, on any page.
#ifndef SCREENS_EDITOR_SNAP_MENU_H
#define SCREENS_EDITOR_SNAP_MENU_H

#include "draw/widgets.h"

// "1/4".
ShortText snap_menu_name(int division);
// A button that drops the list of SNAP_DIVISIONS down, and sets *division to the one picked.
void snap_menu_button(Ui *ui, Rect rect, const char *label, int *division);

#endif
