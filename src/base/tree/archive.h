// archive.h: the members of a zip file, by number. The rest of the game uses tree.h.
#ifndef BASE_TREE_ARCHIVE_H
#define BASE_TREE_ARCHIVE_H

#include "base/file.h"

typedef struct zip Archive;

// Both give NULL on failure. The bytes must outlive the archive.
Archive *archive_open(const char *path, Error *err);
Archive *archive_open_bytes(Bytes zip, Error *err);
void archive_close(Archive *archive);

size_t archive_count(Archive *archive);

// In UTF-8. Free it with g_free.
char *archive_name(Archive *archive, size_t index);

// The unpacked size as the archive states it. A member that proves longer is an error.
size_t archive_size(Archive *archive, size_t index);

// Unpacks the member, or only its start if it is longer than `most`.
bool archive_read(Archive *archive, size_t index, size_t most, Bytes *out, Error *err);

#endif
