// follow.h: reads a file's new text as a version of its old tree, however it was laid out.
#ifndef AUTHOR_MODEL_FOLLOW_H
#define AUTHOR_MODEL_FOLLOW_H

#include "author/model/node.h"

// The tree of the text, which has passed json_check_syntax. What is spelled as before is shared
// with `old`. What was changed keeps its id if it can be told: by its value, its name, its time
// and lane, or its place in the list. Drain the pool before the text goes.
Node *follow_text(NodePool *pool, Node *old, const char *text, size_t size);

#endif
