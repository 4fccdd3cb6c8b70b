// clipboard.h: notes as text for the system's clipboard. The text is a small chart, so it can be
// pasted into another one, and brings the templates that are missing there.
#ifndef AUTHOR_EDIT_CLIPBOARD_H
#define AUTHOR_EDIT_CLIPBOARD_H

#include "author/edit/draft.h"
#include "author/selection.h"

// Free it with g_free. To cut, follow it with notes_cut.
char *clipboard_copy(const Draft *draft, const Selection *notes);

// The first note lands at `ms`, and the rest keep their distance in beats. Each takes the place of
// a note that begins where it does. Fails if the text holds no notes, or has them in a lane that
// this chart lacks.
bool clipboard_paste(Draft *draft, const char *text, double ms, Error *err);

#endif
