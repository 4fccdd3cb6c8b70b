// catalog.h: listings grouped into songs.
#ifndef LIBRARY_CATALOG_H
#define LIBRARY_CATALOG_H

#include "library/listing.h"

// What a search reads of a chart. Listings lie all over memory, where waiting for each would take
// most of a keystroke's time; cards, and their words, lie side by side in the order searched.
typedef struct {
    const Listing *chart;
    const char *words;
    double rating, bpm, length_ms;
    int64_t modified_s;
    uint8_t lanes, hold_percent;
    ChartHash hash;
} Card;

// The charts of one folder or archive that share a title and an artist.
typedef struct {
    const Card *cards; // By lanes, then rating.
    size_t count;
    size_t artist_order; // Its place when songs are sorted by artist.
} Song;

// It borrows the listings. A zeroed one is empty.
typedef struct {
    ARRAY(Song) songs; // By title.
    ARRAY(Card) cards;
    GStringChunk *words;
    Listings problems;    // By name.
    uint32_t lane_counts; // A bit for each number of lanes that a chart has.
} Catalog;

// From the first listing of each file.
Catalog catalog_build(const Listings *files);
void catalog_free(Catalog *catalog);

// Orders charts by their songs: 0 for two of the same song.
int catalog_compare_songs(const Listing *a, const Listing *b);

// The song that the chart has, or would have, a place in; or NULL.
const Song *catalog_find_song(const Catalog *catalog, const Listing *chart);

#endif
