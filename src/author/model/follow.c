#include "author/model/follow.h"

#include <math.h>
#include <string.h>
#include <xxhash.h>

#include "author/model/moment.h"

typedef uint64_t Likeness(Node *entry);

typedef struct {
    uint64_t likeness;
    size_t index;
} Candidate;

typedef ARRAY(Candidate) Candidates;

typedef struct {
    Nodes old, parsed; // An old entry becomes NULL once it is paired.
    Node **partners;   // For each parsed entry, the old one or NULL.
} Pairing;

static uint64_t identity_of(Node *entry)
{
    double beat = moment_beat(entry);
    if (!isnan(beat))
        return XXH3_64bits_withSeed(&beat, sizeof beat, node_hash(node_get(entry, "lane")));
    if (node_get(entry, "ms"))
        return 3 * node_hash(node_get(entry, "ms")) + node_hash(node_get(entry, "lane"));
    return node_hash(node_get(entry, "name"));
}

static uint64_t key_of(Node *member)
{
    g_autofree char *key = node_key(member);
    return XXH3_64bits(key, strlen(key));
}

static int compare_candidates(const void *a, const void *b)
{
    return COMPARE(((const Candidate *)a)->likeness, ((const Candidate *)b)->likeness);
}

static Candidates unpaired(const Nodes *entries, Node *const *partners, Likeness *likeness)
{
    Candidates list = {0};
    for (size_t i = 0; i < entries->count; i++)
        if (entries->items[i] && !(partners && partners[i]))
            ARRAY_PUSH(&list, (Candidate){likeness(entries->items[i]), i});
    ARRAY_SORT(&list, compare_candidates);
    return list;
}

// Entries that are alike pair off in their order.
static void pair_by(Pairing *pairing, Likeness *likeness)
{
    Candidates old = unpaired(&pairing->old, NULL, likeness);
    Candidates parsed = unpaired(&pairing->parsed, pairing->partners, likeness);
    for (size_t i = 0, n = 0; i < old.count && n < parsed.count;) {
        int order = compare_candidates(&old.items[i], &parsed.items[n]);
        if (order == 0)
            pairing->partners[parsed.items[n].index] =
                g_steal_pointer(&pairing->old.items[old.items[i].index]);
        i += order <= 0;
        n += order >= 0;
    }
    ARRAY_FREE(&old);
    ARRAY_FREE(&parsed);
}

static bool pair_if_unchanged(Pairing *pairing, size_t old, size_t parsed)
{
    if (!pairing->old.items[old] || pairing->partners[parsed] ||
        !node_is_spelled_as(pairing->old.items[old], pairing->parsed.items[parsed]))
        return false;
    pairing->partners[parsed] = g_steal_pointer(&pairing->old.items[old]);
    return true;
}

// For two entries with one index: a note may have changed its time or its lane, but not both.
static bool may_have_become(Node *old, Node *parsed)
{
    return node_same(node_get(old, "lane"), node_get(parsed, "lane")) ||
           (node_same(node_get(old, "beat"), node_get(parsed, "beat")) &&
            node_same(node_get(old, "ms"), node_get(parsed, "ms")));
}

static void pair_elements(Pairing *pairing)
{
    size_t old = pairing->old.count, parsed = pairing->parsed.count, both = MIN(old, parsed);
    for (size_t i = 0; i < both && pair_if_unchanged(pairing, i, i); i++)
        continue;
    for (size_t i = 1; i <= both && pair_if_unchanged(pairing, old - i, parsed - i); i++)
        continue;
    pair_by(pairing, node_spelling_hash);
    pair_by(pairing, node_hash);
    pair_by(pairing, identity_of);
    for (size_t i = 0; i < both; i++)
        if (pairing->old.items[i] && !pairing->partners[i] &&
            may_have_become(pairing->old.items[i], pairing->parsed.items[i]))
            pairing->partners[i] = g_steal_pointer(&pairing->old.items[i]);
}

// Ids matter for the entries of lists of objects, so whatever has none within is kept whole.
static bool is_worth_opening(Node *old, Node *parsed)
{
    NodeKind kind = node_kind(parsed);
    if ((kind != NODE_OBJECT && kind != NODE_LIST) || kind != node_kind(old) ||
        node_is_spelled_as(old, parsed))
        return false;
    return node_holds_objects(parsed);
}

static Node *follow(Node *old, Node *parsed)
{
    if (!is_worth_opening(old, parsed))
        return node_keep(parsed, old, NULL);
    Pairing pairing = {node_entries(old), node_entries(parsed), NULL};
    pairing.partners = g_new0(Node *, pairing.parsed.count + 1);
    if (node_kind(old) == NODE_OBJECT)
        pair_by(&pairing, key_of);
    else
        pair_elements(&pairing);
    for (size_t i = 0; i < pairing.parsed.count; i++)
        pairing.parsed.items[i] = follow(pairing.partners[i], pairing.parsed.items[i]);
    Node *kept = node_keep(parsed, old, &pairing.parsed);
    ARRAY_FREE(&pairing.old);
    ARRAY_FREE(&pairing.parsed);
    g_free(pairing.partners);
    return kept;
}

Node *follow_text(NodePool *pool, Node *old, const char *text, size_t size)
{
    return follow(old, node_parse_in_place(pool, text, size));
}
