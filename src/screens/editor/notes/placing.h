// placing.h: putting one note on the grid or taking it off, for the mouse and the keys alike.
#ifndef SCREENS_EDITOR_NOTES_PLACING_H
#define SCREENS_EDITOR_NOTES_PLACING_H

#include "author/edit/notes.h"
#include "screens/editor/grid/grid.h"

// The note that has some part at this time in the lane, or NO_NOTE.
int32_t placing_note_at(const Chart *chart, int lane, double ms);

// A hold takes the place of the notes that begin under it.
void placing_put(Desk *desk, NotePlan plan);
void placing_remove(Desk *desk, uint32_t note);

// Commits a move of the selection, which takes the place of any notes that it lands on.
void placing_commit_landed(Desk *desk, const char *name);

#endif
