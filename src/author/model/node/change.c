// change.c: the part of node.h that makes changed versions of containers.
#include <string.h>

#include "author/model/node/parts.h"
#include "base/text.h"

Node *node_with_entries(Node *container, const Nodes *entries)
{
    size_t same = 0, count = node_count(container);
    while (count == entries->count && same < count &&
           node_at(container, same) == entries->items[same])
        same++;
    if (same == count && count == entries->count)
        return container;
    JsonSpan open = container->entries->open;
    if (entries->count == 0) // No blank line is left between the brackets.
        open.end = open.start + 1;
    return parts_rebuild(container, open, container->entries->close, entries);
}

// The value, in the place that `old` has.
static Node *in_place_of(const Node *old, Node *value)
{
    if (value->id == old->id && value->gap.start == old->gap.start &&
        value->label.start == old->label.start)
        return value;
    Node fields = *value;
    fields.id = old->id;
    fields.gap = old->gap;
    fields.label = old->label;
    return parts_new(fields);
}

// Takes out `removed` entries, 0 or 1, and puts in `added` unless it is NULL.
static Node *spliced(Node *container, size_t index, size_t removed, Node *added)
{
    Nodes items = node_entries(container);
    size_t room = added != NULL;
    memmove(items.items + index + room, items.items + index + removed,
            (items.count - index - removed) * sizeof(Node *));
    if (added)
        items.items[index] = added;
    items.count += room - removed;
    Node *changed = node_with_entries(container, &items);
    ARRAY_FREE(&items);
    return changed;
}

Node *node_with_at(Node *list, size_t index, Node *value)
{
    Node *old = node_at(list, index);
    // A value that is the same keeps its old spelling.
    if (old == value || (old && value && value->text.start && node_same(old, value)))
        return list;
    if (!old)
        return spliced(list, index, 0, in_place_of(&(Node){0}, value));
    return spliced(list, index, 1, value ? in_place_of(old, value) : NULL);
}

Node *node_insert(Node *list, size_t index, Node *value)
{
    return spliced(list, index, 0, node_like(value, node_at(list, index - (index > 0))));
}

static JsonSpan label_like(NodePool *pool, const char *key, const Node *member)
{
    g_autoptr(GString) label = g_string_new("");
    text_append_json(label, key);
    const char *colon = member ? member->label.end : NULL;
    while (colon && colon[-1] != '"')
        colon--;
    if (colon)
        g_string_append_len(label, colon, member->label.end - colon);
    else
        g_string_append(label, ": ");
    return parts_keep(pool, (JsonSpan){label->str, label->str + label->len});
}

Node *node_with_at_place(Node *object, const char *key, Node *value, size_t place)
{
    size_t found = node_place_of(object, key);
    if (found < node_count(object))
        return node_with_at(object, found, value);
    if (!value)
        return object;
    Node member = {.label = label_like(object->pool, key, node_at(object, 0))};
    return spliced(object, place, 0, in_place_of(&member, value));
}

Node *node_with(Node *object, const char *key, Node *value)
{
    return node_with_at_place(object, key, value, node_count(object));
}

Node *node_like(Node *value, Node *model)
{
    Node *fresh = in_place_of(&(Node){0}, value);
    if (node_kind(value) != NODE_OBJECT || node_kind(model) != NODE_OBJECT ||
        node_count(model) == 0)
        return fresh;
    g_autoptr(GString) spacing = g_string_new("");
    parts_append_gap(model->entries, spacing);
    JsonSpan gap = parts_keep(value->pool, (JsonSpan){spacing->str, spacing->str + spacing->len});
    Nodes members = node_entries(fresh);
    ARRAY_EACH (member, &members) {
        g_autofree char *key = node_key(*member);
        JsonSpan label = label_like(value->pool, key, node_at(model, 0));
        *member = in_place_of(&(Node){.gap = gap, .label = label}, *member);
    }
    Node *spaced = parts_rebuild(fresh, model->entries->open, model->entries->close, &members);
    ARRAY_FREE(&members);
    return spaced;
}
