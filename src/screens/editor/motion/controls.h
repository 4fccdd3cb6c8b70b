// controls.h: the small controls that the Motion page's panels have in common.
#ifndef SCREENS_EDITOR_MOTION_CONTROLS_H
#define SCREENS_EDITOR_MOTION_CONTROLS_H

#include "screens/editor/desk.h"

#define ANY_NUMBER(step) ((SliderRange){-1e9, 1e9, (step)})

// Takes two arrows off the ends of the row, and returns the index that they turn to.
size_t controls_turn(Ui *ui, Rect *row, size_t index, size_t count);

// Takes room for this label, with the gap before it, off the right of the row.
Rect controls_cut_button(Ui *ui, Rect *row, const char *label);
bool controls_button(Ui *ui, Rect *row, UiAction action);

// A button with a dot if what it leads to is in use.
bool controls_tab(Ui *ui, Rect rect, UiAction action, bool in_use);

// A field after its name, which is also its id.
bool controls_number(Ui *ui, const char *name, Rect rect, double *value, SliderRange range);

// A name, which may be NULL, to click and type over. Returns the new one, or NULL.
const char *controls_name(Ui *ui, const void *id, Rect rect, const char *name, const char *unnamed);

// Takes a paragraph off the top.
void controls_explain(Ui *ui, Rect *area, const char *text);

// The notes that have some template or scroll: a button that counts them, and what it does.
bool controls_users_button(Desk *desk, Rect rect, size_t count);
void controls_select_users(Desk *desk, bool (*uses)(const Note *note, int32_t index),
                           int32_t index);

#endif
