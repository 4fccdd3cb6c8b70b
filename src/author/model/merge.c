#include "author/model/merge.h"

static bool merge(Node *base, Node *ours, Node *theirs, Node **merged);

static bool merge_objects(Node *base, Node *ours, Node *theirs, Node **merged)
{
    size_t own = node_count(ours), place = 0;
    for (size_t i = 0; i < own + node_count(base); i++) {
        g_autofree char *key = node_key(i < own ? node_at(ours, i) : node_at(base, i - own));
        if (i >= own && node_place_of(ours, key) < own)
            continue;
        Node *old = node_get(theirs, key), *value = NULL;
        if (!merge(node_get(base, key), node_get(ours, key), old, &value))
            return false;
        if (value != old)
            theirs = node_with_at_place(theirs, key, value, MIN(place, node_count(theirs)));
        if (value)
            place = node_place_of(theirs, key) + 1;
    }
    *merged = theirs;
    return true;
}

static void *id_of(const Node *node)
{
    return GUINT_TO_POINTER(node_id(node));
}

static GHashTable *entries_by_id(Node *list)
{
    GHashTable *table = g_hash_table_new(NULL, NULL);
    for (size_t i = 0, count = node_count(list); i < count; i++)
        g_hash_table_insert(table, id_of(node_at(list, i)), node_at(list, i));
    return table;
}

typedef struct {
    GHashTable *base, *theirs;   // Each list's entries, by id.
    GHashTable *their_additions; // The hashes of those that `base` lacks.
    Nodes merged;
} ListMerge;

// Takes our entries from `at` up to the next that they have too. Those that they lack are either
// ours to add, or theirs to remove.
static bool take_ours_alone(ListMerge *lists, Node *ours, size_t at, Node *model)
{
    for (Node *entry; (entry = node_at(ours, at)); at++) {
        Node *old = g_hash_table_lookup(lists->base, id_of(entry));
        if (g_hash_table_contains(lists->theirs, id_of(entry)))
            break;
        if (old && !node_same(old, entry))
            return false;
        if (!old &&
            !g_hash_table_remove(lists->their_additions, GSIZE_TO_POINTER(node_hash(entry))))
            ARRAY_PUSH(&lists->merged, node_like(entry, model));
    }
    return true;
}

// In their order, with each entry that we added after the one that it follows in ours.
static bool merge_entries(ListMerge *lists, Node *ours, Node *theirs)
{
    g_autoptr(GHashTable) next_of_ours = g_hash_table_new(NULL, NULL);
    for (size_t i = 0, count = node_count(ours); i < count; i++)
        g_hash_table_insert(next_of_ours, id_of(node_at(ours, i)), GSIZE_TO_POINTER(i + 1));
    if (!take_ours_alone(lists, ours, 0, node_at(theirs, 0)))
        return false;
    for (size_t i = 0, count = node_count(theirs); i < count; i++) {
        Node *entry = node_at(theirs, i), *value = NULL;
        size_t next = GPOINTER_TO_SIZE(g_hash_table_lookup(next_of_ours, id_of(entry)));
        if (!merge(g_hash_table_lookup(lists->base, id_of(entry)),
                   next > 0 ? node_at(ours, next - 1) : NULL, entry, &value))
            return false;
        if (value)
            ARRAY_PUSH(&lists->merged, value);
        if (next > 0 && !take_ours_alone(lists, ours, next, entry))
            return false;
    }
    return true;
}

static bool merge_lists(Node *base, Node *ours, Node *theirs, Node **merged)
{
    g_autoptr(GHashTable) old = entries_by_id(base);
    g_autoptr(GHashTable) other = entries_by_id(theirs);
    g_autoptr(GHashTable) additions = g_hash_table_new(NULL, NULL);
    for (size_t i = 0, count = node_count(theirs); i < count; i++)
        if (!g_hash_table_contains(old, id_of(node_at(theirs, i))))
            g_hash_table_add(additions, GSIZE_TO_POINTER(node_hash(node_at(theirs, i))));
    ListMerge lists = {.base = old, .theirs = other, .their_additions = additions};
    bool agreed = merge_entries(&lists, ours, theirs);
    *merged = node_with_entries(node_count(theirs) > 0 ? theirs : ours, &lists.merged);
    ARRAY_FREE(&lists.merged);
    return agreed;
}

// A curve or a beat is a list too, but only makes sense whole.
static bool lists_objects(Node *list)
{
    return node_kind(list) == NODE_LIST &&
           (node_count(list) == 0 || node_kind(node_at(list, 0)) == NODE_OBJECT);
}

static bool merge(Node *base, Node *ours, Node *theirs, Node **merged)
{
    *merged = theirs;
    if (ours == base)
        return true;
    if (theirs != base && node_kind(ours) == NODE_OBJECT && node_kind(theirs) == NODE_OBJECT)
        return merge_objects(base, ours, theirs, merged);
    if (theirs != base && lists_objects(ours) && lists_objects(theirs))
        return merge_lists(base, ours, theirs, merged);
    if (node_same(ours, base) || node_same(ours, theirs))
        return true;
    *merged = ours;
    return node_same(theirs, base);
}

// An index from this one on may mean another entry in the side's list than in the base's.
static size_t first_moved(Node *base, Node *side, const char *key)
{
    Node *old = node_get(base, key), *list = node_get(side, key);
    for (size_t i = 0; i < node_count(old); i++)
        if (!node_at(list, i) || node_id(node_at(list, i)) != node_id(node_at(old, i)))
            return i;
    return node_count(list) > node_count(old) ? node_count(old) : SIZE_MAX;
}

static bool gains_index_from(Node *old, Node *end, const char *key, size_t first)
{
    Node *reference = node_get(end, key);
    return node_as_number(reference, -1) >= (double)first &&
           !node_same(reference, node_get(old, key));
}

static bool relies_on_indexes(Node *base, Node *side, const char *key, size_t first)
{
    if (first == SIZE_MAX)
        return false;
    g_autoptr(GHashTable) old_notes = entries_by_id(node_get(base, "notes"));
    Node *notes = node_get(side, "notes");
    for (size_t i = 0, count = node_count(notes); i < count; i++) {
        Node *note = node_at(notes, i), *old = g_hash_table_lookup(old_notes, id_of(note));
        if (note != old &&
            (gains_index_from(old, note, key, first) ||
             gains_index_from(node_get(old, "tail"), node_get(note, "tail"), key, first)))
            return true;
    }
    return false;
}

Node *merge_edits(Node *base, Node *ours, Node *theirs)
{
    static const char *const REFERENCES[][2] = {{"templates", "template"}, {"scrolls", "scroll"}};
    if (node_same(ours, theirs))
        return theirs;
    for (size_t i = 0; i < G_N_ELEMENTS(REFERENCES); i++) {
        const char *list = REFERENCES[i][0], *key = REFERENCES[i][1];
        if (relies_on_indexes(base, ours, key, first_moved(base, theirs, list)) ||
            relies_on_indexes(base, theirs, key, first_moved(base, ours, list)))
            return NULL;
    }
    Node *merged = NULL;
    return merge(base, ours, theirs, &merged) ? merged : NULL;
}
