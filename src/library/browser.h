// browser.h: a place in the library that holds while the search, the order or the songs change.
#ifndef LIBRARY_BROWSER_H
#define LIBRARY_BROWSER_H

#include "library/query.h"

// Start from a zeroed one.
typedef struct {
    Matches matches;
    size_t song, chart; // The chart is counted within the song's matches.
    // The chart last picked on purpose. Other songs open on their nearest in keys and stars.
    const Listing *taste;
} Browser;

// The chart or problem that is selected; NULL if nothing matches.
const Listing *browser_selected(const Browser *browser);
const Song *browser_song(const Browser *browser); // NULL for a problem too.
size_t browser_chart_count(const Browser *browser);
size_t browser_group(const Browser *browser); // 0 if there are no groups.

// Stays on the same chart if it still matches, or else on the same song.
void browser_query(Browser *browser, const Query *query, const Catalog *catalog);

void browser_pick_group(Browser *browser, size_t group);
void browser_pick_song(Browser *browser, size_t song);
void browser_pick_chart(Browser *browser, size_t chart);

// Where a newcomer starts: the easiest chart with four lanes.
void browser_pick_easiest(Browser *browser);

// Any song but this one, and never a problem.
void browser_pick_random(Browser *browser);

// Each returns whether there is one to go to. A path may be a folder's, and leads to a problem
// only if it has no charts.
bool browser_go_to_hash(Browser *browser, const char *hash);
bool browser_go_to_path(Browser *browser, const char *path);

void browser_free(Browser *browser);

#endif
