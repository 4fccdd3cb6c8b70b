// query.h: the songs that a search and some filters leave, in a chosen order.
#ifndef LIBRARY_QUERY_H
#define LIBRARY_QUERY_H

#include "library/catalog.h"
#include "store/settings.h"

typedef enum { SHOW_ALL, SHOW_PLAYED, SHOW_UNPLAYED, SHOW_PROBLEMS, SHOW_COUNT } SongFilter;

typedef struct {
    const char *text; // Words, and conditions such as "bpm>180"; a chart must meet them all.
    int lanes;        // 0 for any.
    SongFilter filter;
    SongSort sort;
    GHashTable *last_played; // From scores_last_played.
} Query;

// A song with those of its charts that match, or one problem. Sorted by difficulty, every chart is
// a match of its own.
typedef struct {
    uint32_t key;
    uint32_t first, count; // Its part of Matches.charts.
} Match;

// Start from a zeroed one, and keep it between queries.
typedef struct {
    ARRAY(Match) songs; // Problems come last.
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
