#include "library/catalog.h"

#include <stdlib.h>
#include <string.h>

static int compare_titles_and_artists(const char *a, const char *b)
{
    int lines = 0;
    for (; *a == *b && *a; a++, b++)
        if (*a == '\n' && ++lines == 2)
            return 0;
    return COMPARE((unsigned char)*a, (unsigned char)*b);
}

// How much of the path names the archive or folder that the chart is in.
static size_t container_length(const Listing *listing)
{
    const char *slash = strrchr(listing->path, '/');
    return *listing->member || !slash ? strlen(listing->path) : (size_t)(slash - listing->path);
}

int catalog_compare_songs(const Listing *a, const Listing *b)
{
    int order = compare_titles_and_artists(a->words, b->words);
    if (order != 0)
        return order;
    size_t a_length = container_length(a), b_length = container_length(b);
    order = strncmp(a->path, b->path, MIN(a_length, b_length));
    return order ? order : COMPARE(a_length, b_length);
}

static int compare_listings(const void *left, const void *right)
{
    const Listing *a = *(const Listing *const *)left, *b = *(const Listing *const *)right;
    int order = catalog_compare_songs(a, b);
    order = order ? order : COMPARE(a->lanes, b->lanes);
    order = order ? order : COMPARE(a->rating, b->rating);
    order = order ? order : strcmp(a->path, b->path);
    return order ? order : COMPARE(a->index, b->index);
}

typedef struct {
    const char *artist;
    size_t length;
    Song *song;
} ArtistKey;

static int compare_artists(const void *left, const void *right)
{
    const ArtistKey *a = left, *b = right;
    // With the newline that ends each, a name sorts before any that continue it.
    return strncmp(a->artist, b->artist, MIN(a->length, b->length) + 1);
}

static void order_by_artist(Catalog *catalog)
{
    ARRAY(ArtistKey) keys = {0};
    ARRAY_EACH (song, &catalog->songs) {
        const char *title_end = strchr(song->cards[0].words, '\n');
        const char *artist = title_end ? title_end + 1 : "";
        ARRAY_PUSH(&keys, (ArtistKey){artist, strcspn(artist, "\n"), song});
    }
    ARRAY_SORT(&keys, compare_artists);
    ARRAY_EACH (key, &keys)
        key->song->artist_order = (size_t)(key - keys.items);
    ARRAY_FREE(&keys);
}

// The start of a title as a number settles most comparisons with no visit to either listing.
typedef struct {
    uint64_t start;
    const Listing *chart;
} TitleKey;

static TitleKey title_key(const Listing *chart)
{
    TitleKey key = {.chart = chart};
    size_t length = strcspn(chart->words, "\n");
    for (size_t i = 0; i < sizeof key.start; i++)
        key.start = key.start << 8 | (i < length ? (unsigned char)chart->words[i] : 0);
    return key;
}

static int compare_title_keys(const void *left, const void *right)
{
    const TitleKey *a = left, *b = right;
    return a->start != b->start ? COMPARE(a->start, b->start)
                                : compare_listings(&a->chart, &b->chart);
}

static void add_card(Catalog *catalog, const Listing *chart)
{
    ARRAY_PUSH(&catalog->cards, (Card){.chart = chart,
                                       .words = g_string_chunk_insert(catalog->words, chart->words),
                                       .rating = chart->rating,
                                       .bpm = chart->bpm,
                                       .length_ms = chart->length_ms,
                                       .modified_s = chart->stamp.modified_ns / 1000000000,
                                       .lanes = (uint8_t)chart->lanes,
                                       .hold_percent = (uint8_t)listing_hold_percent(chart),
                                       .hash = chart->hash});
    catalog->lane_counts |= 1u << chart->lanes;
}

Catalog catalog_build(const Listings *files)
{
    Catalog catalog = {.words = g_string_chunk_new(MIB / 16)};
    ARRAY(TitleKey) keys = {0};
    ARRAY_EACH (first, files) {
        for (const Listing *listing = *first; listing; listing = listing->next) {
            if (listing->lanes > 0)
                ARRAY_PUSH(&keys, title_key(listing));
            else if (*listing->problem)
                ARRAY_PUSH(&catalog.problems, listing);
        }
    }
    ARRAY_SORT(&keys, compare_title_keys);
    ARRAY_SORT(&catalog.problems, compare_listings);
    ARRAY_EACH (key, &keys)
        add_card(&catalog, key->chart);
    ARRAY_FREE(&keys);
    ARRAY_EACH (card, &catalog.cards) {
        if (catalog.songs.count == 0 || catalog_compare_songs(card[-1].chart, card->chart) != 0)
            ARRAY_PUSH(&catalog.songs, (Song){.cards = card});
        ARRAY_LAST(&catalog.songs).count++;
    }
    order_by_artist(&catalog);
    return catalog;
}

static int compare_with_song(const void *chart, const void *song)
{
    return catalog_compare_songs(chart, ((const Song *)song)->cards[0].chart);
}

const Song *catalog_find_song(const Catalog *catalog, const Listing *chart)
{
    if (catalog->songs.count == 0)
        return NULL;
    return bsearch(chart, catalog->songs.items, catalog->songs.count, sizeof(Song),
                   compare_with_song);
}

void catalog_free(Catalog *catalog)
{
    ARRAY_FREE(&catalog->songs);
    ARRAY_FREE(&catalog->cards);
    g_clear_pointer(&catalog->words, g_string_chunk_free);
    ARRAY_FREE(&catalog->problems);
}
