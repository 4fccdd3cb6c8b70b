// library.h: finds the songs in the player's folders on a thread of its own, and remembers them in
// library.db so that the next start need not read them again.
#ifndef STORE_LIBRARY_H
#define STORE_LIBRARY_H

#include "store/catalog.h"
#include "store/folder.h"

typedef struct Library Library; // Its functions are for one thread.

typedef struct {
    bool scanning;
    size_t found;         // Chart files seen so far.
    size_t to_read, read; // The new and changed ones; both 0 while the folders are being walked.
} ScanProgress;

// Starts with no songs.
Library *library_open(const char *user_folder);
void library_close(Library *library);

// Returns at once, and replaces any scan under way. The songs remembered from these folders come
// first, then whatever has changed. The paths must be absolute, and may name single files too.
void library_scan(Library *library, const Paths *roots);

// Takes in what the scan has found. If this returns true there is a new catalog, and pointers into
// the old one are void.
bool library_update(Library *library);

const Catalog *library_catalog(const Library *library);
ScanProgress library_progress(Library *library);

#endif
