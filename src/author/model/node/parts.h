// parts.h: what a node is made of, for the files that implement node.h.
#ifndef AUTHOR_MODEL_NODE_PARTS_H
#define AUTHOR_MODEL_NODE_PARTS_H

#include "author/model/node.h"
#include "base/json_span.h"

// A long list is kept in pages, so that its versions share all but those that changed.
typedef struct {
    uint32_t holders, count;
    Node *items[];
} Page;

typedef struct {
    size_t end; // The index after its last entry.
    Page *page;
} PagePlace;

typedef struct {
    uint32_t holders, page_count;
    JsonSpan open, close; // The brackets, with the space inside them.
    PagePlace pages[];
} Entries;

struct Node {
    uint32_t holders, id;
    NodePool *pool;
    JsonSpan gap;     // The comma and space before it; none if it came first, or is new.
    JsonSpan label;   // A member's key and colon.
    JsonSpan text;    // None for a container that was put together from entries.
    Entries *entries; // NULL until they are needed.
    uint64_t hash;    // 0 until it is needed.
};

// A node of the pool with these fields. With no id, it gets a new one.
Node *parts_new(Node fields);

// A copy of the text that lasts as long as the pool.
JsonSpan parts_keep(NodePool *pool, JsonSpan text);

// NULL unless it is a container.
const Entries *parts_open(Node *node);
void parts_close(Node *node);

// A version of the container with other brackets and entries.
Node *parts_rebuild(Node *container, JsonSpan open, JsonSpan close, const Nodes *items);

// What goes between two entries of the container, unless the second has a gap of its own.
void parts_append_gap(const Entries *entries, GString *out);

#endif
