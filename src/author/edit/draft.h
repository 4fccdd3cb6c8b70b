// draft.h: a chart as it is written, while an edit is made to it. The other headers of this folder
// are the edits, and document_commit makes them count.
//
// Indexes and times given to an edit are those of `chart`, which does not follow the draft until
// the commit. So make one edit of a list at a time.
#ifndef AUTHOR_EDIT_DRAFT_H
#define AUTHOR_EDIT_DRAFT_H

#include "author/model/node.h"
#include "chart/chart.h"

typedef struct {
    NodePool *pool;
    Node *root;
    const Chart *chart;
} Draft;

// A place is written as in errors: "scrolls[0].speeds".
typedef struct {
    char text[64];
} Place;

Place draft_place(const char *format, ...) PRINTF_LIKE(1);

Node *draft_get(const Draft *draft, const char *place);

// Makes any object on the way that is missing. NULL removes the value.
void draft_set(Draft *draft, const char *place, Node *value);

// The list at the place. One that is absent or empty is laid out to have a line for each entry.
Node *draft_list(const Draft *draft, const char *place);

void draft_append(Draft *draft, const char *place, Node *value);

// Removes from a list, and removes the list too once it is empty.
void draft_remove(Draft *draft, const char *place, size_t index);

// Returns the name as a value, for what refers to the entry.
Node *draft_name_entry(Draft *draft, const char *list, size_t index, const char *name);

// For a list of moments, which a file may have in any order. draft_insert_timed adds entries, given
// in time order, each after those of its time. draft_timed_index gives the index of the one that
// has this rank in time among those that `counts`, or all if that is NULL.
void draft_insert_timed(Draft *draft, const char *place, Node *const *moments, size_t count);
size_t draft_timed_index(const Draft *draft, const char *place, size_t rank,
                         bool (*counts)(Node *));

// `base`, or else the first of "base-2", "base-3"... that no entry of the list is named.
Node *draft_unused_name(const Draft *draft, const char *place, const char *base);

#endif
