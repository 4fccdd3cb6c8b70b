// query.h: the songs that a search and some filters leave, in a chosen order.
#ifndef LIBRARY_QUERY_H
#define LIBRARY_QUERY_H

#include "library/catalog.h"
#include "store/settings.h"

typedef struct {
    const char *text; // Words, and conditions such as "bpm>180"; a chart must meet them all.
    double rate;      // At which figures are compared.
    int key_mode;     // 0 for any.
    SongFilter filter;
    SongSort sort;
    GHashTable *scores;     // From scores_by_chart.
    GHashTable *collection; // Its charts' hashes, for SHOW_COLLECTION.
} Query;

// A song with those of its charts that match, or one problem. Sorted by difficulty, every chart is
// a match of its own.
typedef struct {
    const Song *song; // NULL for a problem.
    uint32_t key;
    uint32_t first, count; // Its part of Matches.charts.
} Match;

// The matches of one pack, or the problems.
typedef struct {
    const Pack *pack;      // NULL for the problems.
    uint32_t first, count; // Its part of Matches.songs.
} Group;

// Start from a zeroed one, and keep it between queries. It points into the catalog.
typedef struct {
    ARRAY(Match) songs;  // Problems come last.
    ARRAY(Group) groups; // Only when sorted by pack.
    Listings charts;
    size_t problem_count;
} Matches;

void query_run(const Query *query, const Catalog *catalog, Matches *matches);
void matches_free(Matches *matches);

static inline const Listing *match_chart(const Matches *matches, size_t song, size_t chart)
{
    return matches->charts.items[matches->songs.items[song].first + chart];
}

#endif
