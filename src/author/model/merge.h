// merge.h: carries unsaved edits over to a version of the chart that was saved by someone else.
#ifndef AUTHOR_MODEL_MERGE_H
#define AUTHOR_MODEL_MERGE_H

#include "author/model/node.h"

// `theirs`, in its own layout, with the edits that turned `base` into `ours`. Both are versions of
// `base`. NULL if they changed one value in different ways, if one changed what the other removed,
// or if one has a note refer by index to something that the other has moved.
Node *merge_edits(Node *base, Node *ours, Node *theirs);

#endif
