// catalog.h: listings grouped into songs, and songs into packs.
#ifndef LIBRARY_CATALOG_H
#define LIBRARY_CATALOG_H

#include "library/listing.h"

// What a search reads of a chart. Listings lie all over memory, where waiting for each would take
// most of a keystroke's time; cards, and their words, lie side by side in the order searched.
typedef struct {
    const Listing *chart;
    const char *words;
    float bpm, length_ms;
    uint32_t modified_s;
    uint8_t key_mode, hold_percent, game;
    uint16_t hash_start;
    uint16_t stars[RATE_STEP_COUNT];
} Card;

// The first four digits of a chart's hash, as a number.
uint16_t hash_start_of(const char *hex);

// The folders or zips of one name that are above songs.
typedef struct {
    const char *name, *words;
    uint32_t order; // By name.
} Pack;

// Charts for which listing_same_song holds.
typedef struct {
    const Listing *head; // Whose title and artist it goes by.
    const Card *cards;   // By key mode, then stars.
    size_t count;
    const Pack *pack;
    uint32_t artist_order; // Its place when songs are sorted by artist.
} Song;

// It borrows the listings. A zeroed one is empty.
typedef struct {
    ARRAY(Song) songs; // By title.
    ARRAY(Card) cards;
    ARRAY(Pack *) packs;
    GStringChunk *words;
    Listings problems; // By name.
    bool has_key_mode[KEY_MODE_COUNT];
} Catalog;

// From the first listing of each file.
Catalog catalog_build(const Listings *files);
void catalog_free(Catalog *catalog);

// The song that has this very listing, or NULL.
const Song *catalog_find_song(const Catalog *catalog, const Listing *chart);

#endif
