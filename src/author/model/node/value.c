// value.c: the part of node.h that tells what a node means, however it is spelled.
#include <cJSON.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "author/model/node/parts.h"

NodeKind node_kind(const Node *node)
{
    if (!node)
        return NODE_ABSENT;
    switch (*(node->text.start ? node->text : node->entries->open).start) {
    case '{':
        return NODE_OBJECT;
    case '[':
        return NODE_LIST;
    case '"':
        return NODE_STRING;
    case 'n':
        return NODE_ABSENT;
    case 't':
    case 'f':
        return NODE_BOOL;
    default:
        return NODE_NUMBER;
    }
}

double node_as_number(const Node *node, double fallback)
{
    return node_kind(node) == NODE_NUMBER ? strtod(node->text.start, NULL) : fallback;
}

// The span begins with a string.
static char *decode(JsonSpan span)
{
    cJSON *string = cJSON_ParseWithLength(span.start, json_span_size(span));
    char *text = g_strdup(cJSON_IsString(string) ? string->valuestring : "");
    cJSON_Delete(string);
    return text;
}

char *node_key(const Node *member)
{
    return decode(member->label);
}

static bool has_key(const Node *member, const char *key)
{
    JsonSpan label = member->label;
    size_t length = strlen(key), size = json_span_size(label);
    if (!memchr(label.start, '\\', size))
        return size > length + 1 && label.start[length + 1] == '"' &&
               memcmp(label.start + 1, key, length) == 0;
    g_autofree char *decoded = decode(label);
    return strcmp(decoded, key) == 0;
}

size_t node_place_of(Node *object, const char *key)
{
    size_t count = node_count(object), place = node_kind(object) == NODE_OBJECT ? 0 : count;
    while (place < count && !has_key(node_at(object, place), key))
        place++;
    return place;
}

Node *node_get(Node *object, const char *key)
{
    Node *member = node_at(object, node_place_of(object, key));
    return node_kind(member) == NODE_ABSENT ? NULL : member;
}

static uint64_t hash_string(JsonSpan span, uint64_t seed)
{
    g_autofree char *text = decode(span);
    return XXH3_64bits_withSeed(text, strlen(text), seed);
}

// A node that was closed is closed again, or hashing a chart would open every note of it.
static uint64_t hash_entries(Node *node, NodeKind kind)
{
    bool was_open = node->entries;
    uint64_t hash = kind;
    for (size_t i = 0, count = node_count(node); i < count; i++) {
        Node *item = node_at(node, i);
        if (kind == NODE_LIST)
            hash = XXH3_64bits_withSeed(&hash, sizeof hash, node_hash(item));
        else if (node_kind(item) != NODE_ABSENT)
            hash += hash_string(item->label, node_hash(item));
    }
    if (!was_open)
        parts_close(node);
    return hash;
}

uint64_t node_hash(Node *node)
{
    NodeKind kind = node_kind(node);
    if (kind == NODE_ABSENT || node->hash != 0)
        return kind == NODE_ABSENT ? 0 : node->hash;
    if (kind == NODE_OBJECT || kind == NODE_LIST) {
        node->hash = hash_entries(node, kind);
    } else if (kind == NODE_STRING) {
        node->hash = hash_string(node->text, kind);
    } else {
        double value = node_as_number(node, *node->text.start) + 0.0; // No -0.
        node->hash = XXH3_64bits_withSeed(&value, sizeof value, kind);
    }
    return node->hash;
}

static bool same_members(Node *a, Node *b)
{
    bool same = true;
    size_t count = node_count(a);
    for (size_t i = 0; same && i < count + node_count(b); i++) {
        g_autofree char *key = node_key(i < count ? node_at(a, i) : node_at(b, i - count));
        if (i < count || !node_get(a, key))
            same = node_same(node_get(a, key), node_get(b, key));
    }
    return same;
}

// Versions of one container share most entries, which then need no hashing.
bool node_same(Node *a, Node *b)
{
    NodeKind kind = node_kind(a);
    if (a == b || kind != node_kind(b) || kind == NODE_ABSENT)
        return kind == node_kind(b);
    if (!a->entries || !b->entries)
        return node_hash(a) == node_hash(b);
    if (kind == NODE_OBJECT)
        return same_members(a, b);
    bool same = node_count(a) == node_count(b);
    for (size_t i = 0; same && i < node_count(a); i++)
        same = node_same(node_at(a, i), node_at(b, i));
    return same;
}

uint64_t node_spelling_hash(Node *node)
{
    if (node->text.start)
        return XXH3_64bits(node->text.start, json_span_size(node->text));
    g_autoptr(GString) text = g_string_new("");
    node_write(node, text);
    return XXH3_64bits(text->str, text->len);
}
