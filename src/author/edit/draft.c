#include "author/edit/draft.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "author/model/moment.h"

Place draft_place(const char *format, ...)
{
    Place place;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(place.text, sizeof place.text, format, arguments);
    va_end(arguments);
    return place;
}

// The first step of a place: a key, or if that is empty an index.
typedef struct {
    Place key;
    size_t index;
    const char *rest;
} Step;

static Step first_step(const char *place)
{
    place += *place == '.';
    int length = 1 + (int)strcspn(place + 1, ".[");
    if (*place == '[')
        return (Step){.index = strtoul(place + 1, NULL, 10), .rest = place + length};
    return (Step){.key = draft_place("%.*s", length, place), .rest = place + length};
}

static Node *stepped(Node *node, const Step *step)
{
    return *step->key.text ? node_get(node, step->key.text) : node_at(node, step->index);
}

Node *draft_get(const Draft *draft, const char *place)
{
    Node *node = draft->root;
    for (Step step; *place; place = step.rest) {
        step = first_step(place);
        node = stepped(node, &step);
    }
    return node;
}

static bool is_container(const Node *node)
{
    return node_kind(node) == NODE_OBJECT || node_kind(node) == NODE_LIST;
}

// In the root, words and numbers go before the lists, and lists before the notes.
static size_t place_in_root(Node *root, const Node *value)
{
    size_t notes = node_place_of(root, "notes"), place = is_container(value) ? notes : 0;
    while (place < notes && !is_container(node_at(root, place)))
        place++;
    return place;
}

static Node *with_value(const Draft *draft, Node *node, const char *place, Node *value)
{
    if (!*place || (!node && !value))
        return value;
    Step step = first_step(place);
    node = node ? node : node_make(draft->pool, "{}");
    value = with_value(draft, stepped(node, &step), step.rest, value);
    if (!*step.key.text)
        return node_with_at(node, step.index, value);
    return node_with_at_place(node, step.key.text, value,
                              node == draft->root ? place_in_root(node, value) : node_count(node));
}

void draft_set(Draft *draft, const char *place, Node *value)
{
    draft->root = with_value(draft, draft->root, place, value);
}

Node *draft_list(const Draft *draft, const char *place)
{
    Node *node = draft_get(draft, place);
    if (node_count(node) > 0)
        return node;
    if (g_str_has_prefix(place, "notes[")) // A note keeps to its one line.
        return node_make(draft->pool, "[]");
    g_autofree char *outermost = node_line_start(draft->root);
    g_autofree char *line = g_strdup(outermost);
    node = draft->root;
    for (Step step = first_step(place); *step.rest; step = first_step(step.rest)) {
        node = stepped(node, &step);
        g_autofree char *own = node_line_start(node);
        if (*own) {
            g_free(line);
            line = g_steal_pointer(&own);
        }
    }
    g_autofree char *deeper = g_strconcat(line, outermost + strspn(outermost, "\r\n"), NULL);
    return node_stacked_list(draft->pool, deeper, line);
}

void draft_append(Draft *draft, const char *place, Node *value)
{
    Node *list = draft_list(draft, place);
    draft_set(draft, place, node_insert(list, node_count(list), value));
}

void draft_remove(Draft *draft, const char *place, size_t index)
{
    Node *list = node_with_at(draft_get(draft, place), index, NULL);
    draft_set(draft, place, node_count(list) > 0 ? list : NULL);
}

void draft_insert_timed(Draft *draft, const char *place, Node *const *moments, size_t count)
{
    if (count == 0)
        return;
    const Tempo *tempo = &draft->chart->tempo;
    Node *list = draft_list(draft, place);
    Nodes old = node_entries(list), all = {0};
    // From the end, so that in a list that is out of order they still follow those of their time.
    ARRAY_RESERVE(&all, old.count + count);
    all.count = old.count + count;
    for (size_t left = old.count; left + count > 0;) {
        Node **slot = &all.items[left + count - 1];
        if (count == 0 || (left > 0 && moment_ms(old.items[left - 1], tempo) >
                                           moment_ms(moments[count - 1], tempo)))
            *slot = old.items[--left];
        else
            *slot = node_like(moments[--count], node_at(list, 0));
    }
    draft_set(draft, place, node_with_entries(list, &all));
    ARRAY_FREE(&old);
    ARRAY_FREE(&all);
}

typedef struct {
    double ms;
    size_t index;
} Timed;

size_t draft_timed_index(const Draft *draft, const char *place, size_t rank, bool (*counts)(Node *))
{
    Node *list = draft_get(draft, place);
    ARRAY(Timed) order = {0};
    size_t count = node_count(list);
    for (size_t i = 0; i < count; i++)
        if (!counts || counts(node_at(list, i)))
            ARRAY_PUSH(&order, (Timed){moment_ms(node_at(list, i), &draft->chart->tempo), i});
    ARRAY_SORT(&order, compare_leading_double);
    size_t index = rank < order.count ? order.items[rank].index : count;
    ARRAY_FREE(&order);
    return index;
}

Node *draft_unused_name(const Draft *draft, const char *place, const char *base)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    Node *list = draft_get(draft, place), *name = node_string(draft->pool, base);
    for (size_t i = 0; i < node_count(list); i++)
        g_hash_table_add(taken, GSIZE_TO_POINTER(node_hash(node_get(node_at(list, i), "name"))));
    for (int number = 2; g_hash_table_contains(taken, GSIZE_TO_POINTER(node_hash(name)));
         number++) {
        g_autofree char *numbered = g_strdup_printf("%s-%d", base, number);
        name = node_string(draft->pool, numbered);
    }
    return name;
}

Node *draft_name_entry(Draft *draft, const char *list, size_t index, const char *name)
{
    Place place = draft_place("%s[%zu]", list, index);
    Node *value = node_string(draft->pool, name);
    draft_set(draft, place.text,
              node_with_at_place(draft_get(draft, place.text), "name", value, 0));
    return value;
}
