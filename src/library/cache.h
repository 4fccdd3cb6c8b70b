// cache.h: listings in library.db. Losing it costs only the time to read the files again.
#ifndef LIBRARY_CACHE_H
#define LIBRARY_CACHE_H

#include "library/listing.h"
#include "store/database.h"

// As database_open.
bool cache_open(sqlite3 **db, const char *user_folder, Error *notice);

// Fills the table, from each file's path to its first listing. What another revision of the readers
// listed is given a stamp that never matches, since this one may read the file better.
void cache_load(sqlite3 *db, Shelf *shelf, GHashTable *files);

// In one transaction. Both lists hold each file's first listing.
bool cache_store(sqlite3 *db, const Listings *changed, const Listings *gone, Error *err);

#endif
