// folder.h: lists of paths, and care for a data folder that every running copy shares.
#ifndef STORE_FOLDER_H
#define STORE_FOLDER_H

#include "base/array.h"
#include "base/file.h"

typedef ARRAY(char *) Paths;

Paths paths_copy(const Paths *paths);
void paths_free(Paths *paths);

// Keeps other copies of the game from changing the file, by locking the folder that it is in. Gives
// up after a few seconds. The lock also ends with the process, however that comes.
bool folder_lock(const char *file, int *lock, Error *err);
void folder_unlock(int lock);

// Renames a damaged file to NAME.damaged, or .damaged-2 and so on, and adds what was done to the
// notice, which says what is wrong. Hold the lock.
bool folder_set_aside(const char *file, Error *notice);

// Whether the path is the folder or lies within it, going by their text.
bool folder_covers(const char *folder, const char *path);

// The name under which a walk from the roots would come to the path, to free with g_free, or NULL.
// It is another name if there is a link in either, as in ~/.steam.
char *folder_way_to(const Paths *roots, const char *path);

#endif
