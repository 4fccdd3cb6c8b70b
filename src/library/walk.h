// walk.h: finds the chart files under some folders.
#ifndef LIBRARY_WALK_H
#define LIBRARY_WALK_H

#include "library/listing.h"
#include "store/folder.h"

typedef struct {
    char *path;
    char *target; // If it is a link to a chart that lies with its media: where that is.
    FileStamp stamp;
    int failure; // An errno, for a file or folder that cannot be looked at; otherwise 0.
} Found;

typedef ARRAY(Found) FoundList;

// Called before each folder with the number of files so far. False ends the walk.
typedef bool WalkProgress(void *context, size_t found);

// Follows links, but gives no file twice: of its names, it takes one that has media beside it.
// Passes over names that begin with a dot.
FoundList walk_folders(const Paths *roots, WalkProgress *progress, void *context);
void found_list_free(FoundList *found);

// Changes when the listing's file does, or when another is added to its folder.
FileStamp walk_stamp_around(const Listing *listing);

#endif
