// walk.h: finds the chart files under some folders.
#ifndef LIBRARY_WALK_H
#define LIBRARY_WALK_H

#include "library/listing.h"
#include "store/folder.h"

typedef struct {
    char *path;
    FileStamp stamp;
    int failure; // An errno, for a file or folder that cannot be looked at; otherwise 0.
} Found;

typedef ARRAY(Found) FoundList;

// Called before each folder with the number of files so far. False ends the walk.
typedef bool WalkProgress(void *context, size_t found);

// Follows links, but visits nothing twice. Passes over names that begin with a dot.
FoundList walk_folders(const Paths *roots, WalkProgress *progress, void *context);
void found_list_free(FoundList *found);

// Of the folder that its file is in. It changes when a file is added there.
FileStamp walk_folder_stamp(const Listing *listing);

// Whether its file is as it was when it was read, and its folder still has that stamp.
bool walk_is_current(const Listing *listing, FileStamp folder_stamp);

#endif
