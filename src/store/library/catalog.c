#include "store/library/catalog.h"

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
        const char *title_end = strchr(song->charts[0]->words, '\n');
        const char *artist = title_end ? title_end + 1 : "";
        ARRAY_PUSH(&keys, (ArtistKey){artist, strcspn(artist, "\n"), song});
    }
    ARRAY_SORT(&keys, compare_artists);
    ARRAY_EACH (key, &keys)
        key->song->artist_order = (size_t)(key - keys.items);
    ARRAY_FREE(&keys);
}

Catalog catalog_build(const Listings *files)
{
    Catalog catalog = {0};
    ARRAY_EACH (first, files) {
        for (const Listing *listing = *first; listing; listing = listing->next) {
            if (listing->lanes > 0)
                ARRAY_PUSH(&catalog.charts, listing);
            else if (*listing->problem)
                ARRAY_PUSH(&catalog.problems, listing);
        }
    }
    ARRAY_SORT(&catalog.charts, compare_listings);
    ARRAY_SORT(&catalog.problems, compare_listings);
    ARRAY_EACH (chart, &catalog.charts) {
        if (catalog.songs.count == 0 || catalog_compare_songs(chart[-1], *chart) != 0)
            ARRAY_PUSH(&catalog.songs, (Song){.charts = chart});
        ARRAY_LAST(&catalog.songs).count++;
        catalog.lane_counts |= 1u << (*chart)->lanes;
    }
    order_by_artist(&catalog);
    return catalog;
}

static int compare_with_song(const void *chart, const void *song)
{
    return catalog_compare_songs(chart, ((const Song *)song)->charts[0]);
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
    ARRAY_FREE(&catalog->charts);
    ARRAY_FREE(&catalog->problems);
}
