// merge.h: carries unsaved edits over to a version of the chart that was saved by someone else.
#ifndef AUTHOR_MERGE_H
#define AUTHOR_MERGE_H

#include <glib.h>
#include <stdbool.h>

// Makes in `theirs` the edits that turned `base` into `ours`. A note or template is known by its
// text, wherever it has moved to. Fails, leaving `theirs` spoilt, if both sides changed the same,
// or if a note of ours has a template by an index that may now mean another.
bool merge_edits(const GString *base, const GString *ours, GString *theirs);

#endif
