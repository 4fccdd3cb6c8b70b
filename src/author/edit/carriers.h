// carriers.h: edits to scrolls, which carry notes, and to tracks, which carry lanes. Their keys are
// the business of keys.h. Scroll 0 is made when it is first needed.
#ifndef AUTHOR_EDIT_CARRIERS_H
#define AUTHOR_EDIT_CARRIERS_H

#include "author/edit/draft.h"
#include "author/selection.h"

// A new scroll goes last, after scroll 0 even in a chart that had none.
void scrolls_add(Draft *draft);
void scrolls_assign(Draft *draft, const Selection *notes, size_t scroll);
void scrolls_set_initial_speed(Draft *draft, size_t scroll, double speed);

// Notes that name it follow. The commit refuses a name that is taken.
void scrolls_rename(Draft *draft, size_t scroll, const char *name);
// Not for scroll 0. Its notes are left naming no scroll, and the others keep theirs.
void scrolls_delete(Draft *draft, size_t scroll);

// The place of a scroll's "speeds".
Place scrolls_speeds(Draft *draft, size_t scroll);

// A new track goes last, and takes its lanes from any others; one left with none is removed.
void tracks_add(Draft *draft, uint32_t lanes);
void tracks_remove(Draft *draft, size_t track);

#endif
