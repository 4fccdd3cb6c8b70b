// reading.h: turns what a walk has found into listings.
#ifndef LIBRARY_READING_H
#define LIBRARY_READING_H

#include "formats/formats.h"
#include "library/walk.h"

typedef struct {
    Shelf *shelf;
    RecentFolder recent;
    bool (*may_go_on)(void *context); // Asked between the files of a pack.
    void *context;
} Reading;

// Returns the file's first listing. There is always one, unless the reading was called off.
const Listing *reading_add_file(Reading *reading, const Found *found);

// For a file or folder that could not be looked at.
const Listing *reading_add_failure(Shelf *shelf, const Found *found);

#endif
