#include "author/model/difference.h"

#include "author/model/moment.h"

typedef struct {
    const Tempo *tempo;
    Range stretch;
    double least_gap_ms, nearest_ms;
} Search;

static void consider(Search *search, Range lasts, double ms)
{
    double gap_ms = fmax(lasts.low - search->stretch.high, search->stretch.low - lasts.high);
    if (gap_ms < search->least_gap_ms) {
        search->least_gap_ms = gap_ms;
        search->nearest_ms = ms;
    }
}

static Range time_of(const Nodes *list, size_t index, const Tempo *tempo, bool lasts)
{
    Node *entry = list->items[index];
    double ms = moment_ms(entry, tempo);
    if (!lasts)
        return (Range){ms, fmax(ms, moment_ms(node_get(entry, "tail"), tempo))};
    return (Range){index > 0 ? ms : -INFINITY,
                   index + 1 < list->count ? moment_ms(list->items[index + 1], tempo) : INFINITY};
}

static void search_value(Search *search, Node *value, Node *other, bool lasts);

static void search_list(Search *search, Node *list, Node *other, bool lasts)
{
    Nodes own = node_entries(list), others = node_entries(other);
    size_t first = 0, last = 0, shorter = MIN(own.count, others.count);
    while (first < shorter && own.items[first] == others.items[first])
        first++;
    while (first + last < shorter &&
           own.items[own.count - 1 - last] == others.items[others.count - 1 - last])
        last++;
    g_autoptr(GHashTable) by_id = g_hash_table_new(NULL, NULL);
    for (size_t i = first; i < others.count - last; i++)
        g_hash_table_insert(by_id, GUINT_TO_POINTER(node_id(others.items[i])), others.items[i]);
    for (size_t i = first; i < own.count - last && search->least_gap_ms > 0; i++) {
        Node *entry = own.items[i];
        Node *version = g_hash_table_lookup(by_id, GUINT_TO_POINTER(node_id(entry)));
        if (node_same(entry, version))
            continue;
        double ms = moment_ms(entry, search->tempo);
        if (isnan(ms))
            search_value(search, entry, version, false);
        else
            consider(search, time_of(&own, i, search->tempo, lasts), ms);
    }
    ARRAY_FREE(&own);
    ARRAY_FREE(&others);
}

// Looks at what the value has and the other lacks.
static void search_value(Search *search, Node *value, Node *other, bool lasts)
{
    if (value == other)
        return;
    if (node_kind(value) == NODE_LIST)
        search_list(search, value, other, lasts);
    for (size_t i = 0; node_kind(value) == NODE_OBJECT && i < node_count(value); i++) {
        Node *member = node_at(value, i);
        g_autofree char *key = node_key(member);
        if (!g_str_has_prefix(key, "x_"))
            search_value(search, member, node_get(other, key),
                         g_str_equal(key, "bpm") || g_str_equal(key, "meters"));
    }
}

double difference_outside(Node *before, Node *after, const Tempo *tempo, Range ms)
{
    Search search = {tempo, ms, INFINITY, NAN};
    search_value(&search, after, before, false);
    // What is there now is the better place to go; what has gone counts only if it was in sight.
    double shown_ms = search.nearest_ms;
    search_value(&search, before, after, false);
    return search.least_gap_ms <= 0 ? NAN : isnan(shown_ms) ? search.nearest_ms : shown_ms;
}
