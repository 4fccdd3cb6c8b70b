// loader.h: reads covers on a thread of its own. The screen asks in every frame for what
// it wants, and whatever has scrolled out of sight by its turn is never read.
#ifndef SCREENS_SELECT_LOADER_H
#define SCREENS_SELECT_LOADER_H

#include "draw/picture.h"
#include "library/listing.h"

typedef struct Loader Loader;

// The most urgent first.
typedef enum { LOAD_COVER, LOAD_THUMBNAIL, LOAD_KIND_COUNT } LoadKind;

Loader *loader_new(void);
void loader_free(Loader *loader);

// Starts on what this frame asked for. Returns whether any of it is still to come.
bool loader_end_frame(Loader *loader);

// Drops all that is loaded, to give the memory back and to see changed files afresh.
void loader_forget(Loader *loader);

// False until it is loaded; then *picture, which lasts for this frame, is NULL if there is none.
// The listing must outlive the loader.
bool loader_picture(Loader *loader, const Listing *chart, LoadKind kind, int longest_side,
                    Picture **picture);

#endif
