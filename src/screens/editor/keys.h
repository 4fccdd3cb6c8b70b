// keys.h: tells of the preview's keys: the chief ones in the hint bar, and all of them on a sheet.
#ifndef SCREENS_EDITOR_KEYS_H
#define SCREENS_EDITOR_KEYS_H

#include "draw/widgets.h"
#include "play/transport.h"

// Takes one row off the bottom of *area, however narrow that is.
void keys_hint_bar(Ui *ui, Rect *area, const Transport *transport, bool workbench_open);

// Call it last in each frame for as long as it returns true. A click on a line presses its key.
bool keys_sheet_frame(Ui *ui);

#endif
