// file.h: whole files in and out. Errors name the file.
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <stddef.h>

#include "base/error.h"

#define MIB ((size_t)1024 * 1024)

typedef struct {
    char *data; // Followed by a NUL that size leaves out.
    size_t size;
} Bytes;

void bytes_free(Bytes *bytes);

// Refuses all but regular files, so that a path in a chart cannot name a device or a pipe.
bool file_read(const char *path, size_t size_limit, Bytes *out, Error *err);

// The two halves of that, with errors that name no file.
bool file_size(const char *path, size_t *size, Error *err);
bool file_read_start(const char *path, size_t size, Bytes *out, Error *err);

// Leaves either the old file or the whole new one, whatever happens.
bool file_write_atomic(const char *path, const void *data, size_t size, Error *err);

// With any parents that it needs.
bool folder_make(const char *folder, Error *err);

// A link that leads nowhere counts, since writing to it would replace it.
bool file_name_is_taken(const char *path);

// Whether the path ends in the extension (".osu"), in any letter case.
bool file_has_extension(const char *path, const char *extension);

#endif
