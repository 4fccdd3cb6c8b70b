// media.h: finds a chart's audio and pictures, beside it or in its archive.
#ifndef FORMATS_MEDIA_H
#define FORMATS_MEDIA_H

#include "base/file.h"
#include "chart/chart.h"

typedef enum { MEDIA_AUDIO, MEDIA_PICTURE } MediaKind;

// Borrowed strings: a Chart's path, member, and audio or background.
typedef struct {
    MediaKind kind;
    const char *chart_path;
    const char *member; // NULL outside an archive.
    const char *name;
} MediaRef;

MediaRef media_of(const Chart *chart, MediaKind kind);

// For two charts of one file: whether they give the same name from the same folder.
bool media_is_same(MediaRef a, MediaRef b);

// Names match in any letter case and with either slash. Whatever the name leads to is refused
// unless its content is of the kind asked for. Safe to call from several threads.
bool media_read(MediaRef media, Bytes *out, Error *err);

// The same test, without reading the whole file.
bool media_exists(MediaRef media, Error *err);

// Reads no more than the first `size` bytes, whatever they are.
bool media_read_start(MediaRef media, size_t size, Bytes *out, Error *err);

// For a chart outside an archive: the path that the name leads to, to free with g_free, or NULL.
char *media_find_file(MediaRef media);

#endif
