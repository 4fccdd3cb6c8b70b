// collections.h: the player's favourites and named lists of charts, in collections.db. Like scores,
// they go by a chart's hash, so they hold when its file moves.
#ifndef LIBRARY_COLLECTIONS_H
#define LIBRARY_COLLECTIONS_H

#include <sqlite3.h>

#include "library/listing.h"
#include "store/settings.h"

#define FAVOURITES "" // The name of the one that is always there.

typedef struct {
    char *name;
    GHashTable *charts; // A set of hashes.
} Collection;

typedef struct {
    sqlite3 *db;
    ARRAY(Collection) all; // The favourites, then by name. Every change makes the list anew.
} Collections;

// Always yields usable ones. False as for database_open.
bool collections_open(Collections *collections, const char *user_folder, Error *notice);
void collections_close(Collections *collections);

// NULL if there is none. Names are compared as a search would.
const Collection *collections_find(const Collections *collections, const char *name);

static inline bool collection_has(const Collection *collection, const ChartHash *hash)
{
    return g_hash_table_contains(collection->charts, hash->hex);
}

// Each change is on the disk once it returns true, and is otherwise not made.

// Puts charts in or takes them out. The collection is made if there is none of that name.
bool collections_set(Collections *collections, const char *name, const Listings *charts,
                     bool included, Error *err);
bool collections_rename(Collections *collections, const char *name, const char *new_name,
                        Error *err);
bool collections_delete(Collections *collections, const char *name, Error *err);

#endif
