// library.h: finds the songs in the player's folders on a thread of its own, and remembers them in
// library.db so that the next start need not read them again.
#ifndef LIBRARY_LIBRARY_H
#define LIBRARY_LIBRARY_H

#include "library/catalog.h"
#include "store/folder.h"

typedef struct Library Library; // Its functions are for one thread.

typedef struct {
    bool scanning;
    size_t found;         // Chart files seen so far.
    size_t to_read, read; // The new and changed ones; both 0 while the folders are being walked.
} ScanProgress;

#define LIBRARY_LAZER_ADVICE                                                                       \
    "osu!lazer keeps its songs under names that only it can read. Export the sets that you want "  \
    "from its song select, and add the exports folder."

// Whether it is osu!lazer's own folder, or the store of files within that.
bool library_is_lazer_folder(const char *path);

// Whether the path is something to scan: a folder, a chart or an archive that can be read.
bool library_check_path(const char *path, Error *err);

// Starts with no songs. Every Listing that it gives stays valid until it is closed.
Library *library_open(const char *user_folder);
void library_close(Library *library);

// Returns at once, and replaces any scan under way. The songs remembered from these folders come
// first, then whatever has changed. The paths must be absolute, and may name single files too.
void library_scan(Library *library, const Paths *roots);

// Holds the scan back, so that a song being played has the processor and the disk to itself.
void library_set_paused(Library *library, bool paused);

// Takes in what the scan has found, and returns whether the catalog changed. The progress belongs
// with it: once `scanning` is false, the catalog is complete.
bool library_update(Library *library, ScanProgress *progress);

const Catalog *library_catalog(const Library *library);

// True, once, if there is something to tell the player about library.db.
bool library_take_notice(Library *library, Error *notice);

#endif
