#include "library/catalog.h"

#include <string.h>

#include "base/file.h"
#include "base/platform.h"
#include "library/fold.h"

// A chart on its way to its place. The start of its song's title, as a number, settles most
// comparisons with no visit to either listing.
typedef struct {
    uint64_t title_start;
    const Listing *head, *chart;
} Entry;

typedef ARRAY(Entry) Entries;

static Entry entry_make(const Listing *head, const Listing *chart)
{
    Entry entry = {.head = head, .chart = chart};
    size_t length = strcspn(head->words, "\n");
    for (size_t i = 0; i < sizeof entry.title_start; i++)
        entry.title_start =
            entry.title_start << 8 | (i < length ? (unsigned char)head->words[i] : 0);
    return entry;
}

static int compare_songs(const Listing *a, const Listing *b)
{
    int order = listing_compare_titles(a, b);
    return order ? order : listing_compare_homes(a, b);
}

static int compare_entries(const void *left, const void *right)
{
    const Entry *first = left, *second = right;
    if (first->title_start != second->title_start)
        return COMPARE(first->title_start, second->title_start);
    const Listing *a = first->chart, *b = second->chart;
    int order = compare_songs(first->head, second->head);
    order = order ? order : COMPARE(listing_key_mode(a), listing_key_mode(b));
    order = order ? order : COMPARE(listing_stars(a, 1), listing_stars(b, 1));
    order = order ? order : strcmp(a->path, b->path);
    return order ? order : COMPARE(a->index, b->index);
}

static int compare_problems(const void *a, const void *b)
{
    return compare_songs(*(const Listing *const *)a, *(const Listing *const *)b);
}

// Within a home, the chart that has added least to the song's title and artist comes first.
static int compare_bms_charts(const void *left, const void *right)
{
    const Listing *a = *(const Listing *const *)left, *b = *(const Listing *const *)right;
    int order = listing_compare_homes(a, b);
    order = order ? order : COMPARE(strlen(a->title), strlen(b->title));
    order = order ? order : strcmp(a->title, b->title);
    order = order ? order : COMPARE(strlen(a->artist), strlen(b->artist));
    return order ? order : listing_compare_titles(a, b);
}

// Of one home's charts, in that order: the first with the commonest title.
static const Listing *head_of(const Listing *const *charts, size_t count)
{
    size_t head = 0, most = 0;
    for (size_t i = 0, first = 0; i < count; i++) {
        if (strcmp(charts[i]->title, charts[first]->title) != 0)
            first = i;
        if (i - first + 1 > most) {
            most = i - first + 1;
            head = first;
        }
    }
    return charts[head];
}

static void add_bms_entries(Entries *entries, Listings *charts)
{
    ARRAY_SORT(charts, compare_bms_charts);
    for (size_t first = 0, end = 0; first < charts->count; first = end) {
        while (end < charts->count && listing_same_song(charts->items[first], charts->items[end]))
            end++;
        const Listing *head = head_of(charts->items + first, end - first);
        for (size_t i = first; i < end; i++)
            ARRAY_PUSH(entries, entry_make(head, charts->items[i]));
    }
}

static Entries sorted_entries(const Listings *files, Listings *problems)
{
    Entries entries = {0};
    Listings bms = {0};
    ARRAY_EACH (first, files) {
        for (const Listing *listing = *first; listing; listing = listing->next) {
            if (*listing->problem)
                ARRAY_PUSH(problems, listing);
            else if (listing->lanes > 0 && listing->game == GAME_BMS)
                ARRAY_PUSH(&bms, listing);
            else if (listing->lanes > 0)
                ARRAY_PUSH(&entries, entry_make(listing, listing));
        }
    }
    add_bms_entries(&entries, &bms);
    ARRAY_FREE(&bms);
    ARRAY_SORT(&entries, compare_entries);
    ARRAY_SORT(problems, compare_problems);
    return entries;
}

uint16_t hash_start_of(const char *hex)
{
    unsigned start = 0;
    for (int i = 0; i < 4 && hex[i]; i++)
        start = start << 4 | (unsigned)g_ascii_xdigit_value(hex[i]);
    return (uint16_t)start;
}

static void add_card(Catalog *catalog, const Entry *entry)
{
    const Listing *chart = entry->chart;
    Card card = {.chart = chart,
                 .words = g_string_chunk_insert(catalog->words, chart->words),
                 .bpm = (float)chart->bpm,
                 .length_ms = (float)chart->length_ms,
                 .modified_s =
                     (uint32_t)CLAMP(chart->stamp.modified_ns / 1000000000, 0, UINT32_MAX),
                 .key_mode = (uint8_t)listing_key_mode(chart),
                 .hold_percent = (uint8_t)listing_hold_percent(chart),
                 .game = (uint8_t)chart->game,
                 .hash_start = hash_start_of(chart->hash.hex)};
    memcpy(card.stars, chart->stars, sizeof card.stars);
    ARRAY_PUSH(&catalog->cards, card);
    catalog->has_key_mode[card.key_mode] = true;
    if (catalog->songs.count == 0 ||
        compare_songs(ARRAY_LAST(&catalog->songs).head, entry->head) != 0)
        ARRAY_PUSH(&catalog->songs,
                   (Song){.head = entry->head, .cards = &ARRAY_LAST(&catalog->cards)});
    ARRAY_LAST(&catalog->songs).count++;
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
        const char *title_end = strchr(song->head->words, '\n');
        const char *artist = title_end ? title_end + 1 : "";
        ARRAY_PUSH(&keys, (ArtistKey){artist, strcspn(artist, "\n"), song});
    }
    ARRAY_SORT(&keys, compare_artists);
    ARRAY_EACH (key, &keys)
        key->song->artist_order = (uint32_t)(key - keys.items);
    ARRAY_FREE(&keys);
}

// Every game calls its folder "Songs", so that goes by the name of the game's own.
static char *pack_name(const char *folder)
{
    g_autofree char *name = g_filename_display_basename(folder);
    if (g_ascii_strcasecmp(name, "Songs") == 0) {
        g_autofree char *parent = g_path_get_dirname(folder);
        return pack_name(parent);
    }
    char *extension = strrchr(name, '.');
    if (extension && (file_has_extension(name, ".zip") || file_has_extension(name, ".smzip")))
        *extension = '\0';
    return g_steal_pointer(&name);
}

static Pack *pack_named(Catalog *catalog, GHashTable *by_name, const char *name)
{
    Pack *pack = g_hash_table_lookup(by_name, name);
    if (pack)
        return pack;
    g_autofree char *words = fold_text(name);
    pack = g_new(Pack, 1);
    *pack = (Pack){.name = g_string_chunk_insert(catalog->words, name),
                   .words = g_string_chunk_insert(catalog->words, words)};
    g_hash_table_insert(by_name, (char *)pack->name, pack);
    ARRAY_PUSH(&catalog->packs, pack);
    return pack;
}

static int compare_packs(const void *a, const void *b)
{
    return strcmp((*(Pack *const *)a)->words, (*(Pack *const *)b)->words);
}

static void find_packs(Catalog *catalog)
{
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) by_folder = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_insert(by_folder, platform_bundled_path("charts"),
                        pack_named(catalog, by_name, "Notefall"));
    ARRAY_EACH (song, &catalog->songs) {
        g_autofree char *home = g_strndup(song->head->path, listing_home_length(song->head));
        g_autofree char *folder = g_path_get_dirname(home);
        song->pack = g_hash_table_lookup(by_folder, folder);
        if (!song->pack) {
            g_autofree char *name = pack_name(folder);
            song->pack = pack_named(catalog, by_name, name);
            g_hash_table_insert(by_folder, g_steal_pointer(&folder), (Pack *)song->pack);
        }
    }
    ARRAY_SORT(&catalog->packs, compare_packs);
    ARRAY_EACH (pack, &catalog->packs)
        (*pack)->order = (uint32_t)(pack - catalog->packs.items);
}

Catalog catalog_build(const Listings *files)
{
    Catalog catalog = {.words = g_string_chunk_new(MIB / 16)};
    Entries entries = sorted_entries(files, &catalog.problems);
    ARRAY_RESERVE(&catalog.cards, entries.count); // Songs point into it, so it must not move.
    ARRAY_EACH (entry, &entries)
        add_card(&catalog, entry);
    ARRAY_FREE(&entries);
    order_by_artist(&catalog);
    find_packs(&catalog);
    return catalog;
}

const Song *catalog_find_song(const Catalog *catalog, const Listing *chart)
{
    ARRAY_EACH (song, &catalog->songs)
        for (size_t i = 0; i < song->count; i++)
            if (song->cards[i].chart == chart)
                return song;
    return NULL;
}

void catalog_free(Catalog *catalog)
{
    ARRAY_FREE(&catalog->songs);
    ARRAY_FREE(&catalog->cards);
    ARRAY_EACH (pack, &catalog->packs)
        g_free(*pack);
    ARRAY_FREE(&catalog->packs);
    g_clear_pointer(&catalog->words, g_string_chunk_free);
    ARRAY_FREE(&catalog->problems);
}
