// media.h: finds a chart's audio and pictures, beside it or in its archive.
#ifndef FORMATS_MEDIA_H
#define FORMATS_MEDIA_H

#include "base/tree.h"
#include "chart/chart.h"

// A sample is audio whose name may lack its extension, or have the wrong one.
typedef enum { MEDIA_AUDIO, MEDIA_PICTURE, MEDIA_SAMPLE } MediaKind;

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

// Whether the chart is in an archive, or in a pack that its path runs through.
bool media_is_packed(const char *chart_path, const char *member);

// Opens the folder that a chart's names start from, on disk or in its archive, for reading many
// files. Close it with tree_close. NULL on failure.
TreeEntry *media_open_folder(const char *chart_path, const char *member, Error *err);

// What the name leads to, or NULL.
TreeEntry *media_find(TreeEntry *folder, MediaKind kind, const char *name);

// Reads that, but refuses it unless its content is of the kind asked for. Errors begin with the
// name. Safe to call from several threads.
bool media_read_in(TreeEntry *folder, MediaKind kind, const char *name, Bytes *out, Error *err);

// The same for a single file, in a folder that is opened for it.
bool media_read(MediaRef media, Bytes *out, Error *err);

// The same test, without reading the whole file.
bool media_exists(MediaRef media, Error *err);

#endif
