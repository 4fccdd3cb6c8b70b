// node.h: JSON as it was written: a tree that keeps every byte, and is never changed in place.
//
// A change gives a new node that shares all it can with the old, so a version of a file is just a
// root: cheap to keep for undo, and compared with another by pointer. A node is a span of the
// source until something inside it is asked for. cJSON would lose the layout and the spelling of
// numbers.
#ifndef AUTHOR_MODEL_NODE_H
#define AUTHOR_MODEL_NODE_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"
#include "base/error.h"

typedef struct Node Node;
typedef ARRAY(Node *) Nodes;

// A new node belongs to its pool until the pool is drained, and after that to whatever holds it:
// another node, or a caller of node_hold. Start from a zeroed one, and keep it in place.
typedef struct {
    Nodes recent;
    GStringChunk *texts;
    uint32_t last_id;
} NodePool;

void node_pool_drain(NodePool *pool);
void node_pool_free(NodePool *pool);

// Makes the slot hold this node, or NULL, in place of the one that it held.
void node_hold(Node **slot, Node *node);

// Each copies its text. A file's must have passed json_check_syntax, and node_make's be valid JSON.
Node *node_parse(NodePool *pool, const char *text, size_t size);
Node *node_make(NodePool *pool, const char *format, ...) PRINTF_LIKE(2);
Node *node_number(NodePool *pool, double value);
Node *node_string(NodePool *pool, const char *text);

// Appends the value alone; or a root with all that surrounded it in its file. Of all the calls
// here, only these two may be made on another thread, for a node that is held meanwhile.
void node_write(const Node *node, GString *out);
GString *node_file_text(const Node *root);

// The line, from 1, on which that text has this entry of the root's list. Nothing is written.
size_t node_line_of(Node *root, const char *key, size_t index);

// A changed version of a node keeps its id. Ids are small numbers, from 1.
uint32_t node_id(const Node *node);

// All that follow take NULL for an absent value.
typedef enum { NODE_ABSENT, NODE_OBJECT, NODE_LIST, NODE_STRING, NODE_NUMBER, NODE_BOOL } NodeKind;
NodeKind node_kind(const Node *node);
double node_as_number(const Node *node, double fallback);

// Of the value, however it is laid out and in whatever order its keys come.
uint64_t node_hash(Node *node);
bool node_same(Node *a, Node *b);

// The entries of a list or an object. node_entries gives a copy, to be freed with ARRAY_FREE.
size_t node_count(Node *node);
Node *node_at(Node *node, size_t index);
Nodes node_entries(Node *node);

// A member, or NULL if it is absent or null; its index, or node_count if there is no such key; and
// a member's key, to be freed with g_free.
Node *node_get(Node *object, const char *key);
size_t node_place_of(Node *object, const char *key);
char *node_key(const Node *member);

// Each gives the container itself if nothing changes. A NULL value removes the entry. A new member
// goes last, or at `place` for node_with_at_place; an index of node_count adds to a list.
Node *node_with(Node *object, const char *key, Node *value);
Node *node_with_at_place(Node *object, const char *key, Node *value, size_t place);
Node *node_with_at(Node *list, size_t index, Node *value);
Node *node_with_entries(Node *container, const Nodes *entries);

// Adds to a list, spaced as its neighbour is.
Node *node_insert(Node *list, size_t index, Node *value);

// The value as a new entry with an id of its own. If both are objects, it is spaced as the model
// is.
Node *node_like(Node *value, Node *model);

// The line break and indent before the container's first entry, or "" if that follows its bracket.
// Free it with g_free.
char *node_line_start(Node *container);

// An empty list whose entries will each begin with `line_start`, and its bracket with `line_end`.
Node *node_stacked_list(NodePool *pool, const char *line_start, const char *line_end);

// For a new reading of a file, of which only what differs is to be kept. The tree of
// node_parse_in_place points into the caller's text, and must be drained before that goes.
Node *node_parse_in_place(NodePool *pool, const char *text, size_t size);
bool node_is_spelled_as(const Node *node, const Node *parsed);
bool node_holds_objects(const Node *parsed);
uint64_t node_spelling_hash(Node *node);

// A lasting node that is written as `parsed` is, and is a version of `old` unless that is NULL. If
// both are containers of one kind, `entries` may give lasting ones for those of `parsed`.
Node *node_keep(Node *parsed, Node *old, const Nodes *entries);

#endif
