// export.h: saves any chart in the format that a file's name asks for, with media that resolve.
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "chart/chart.h"

#define EXPORT_EXTENSIONS ".json, .zip, .osu, .osz, .qua or .qp"

typedef enum { KEEP_EXISTING, REPLACE_EXISTING } Overwrite;

// Whether the name asks for a format that can be written. An unknown extension means our own.
bool export_recognises(const char *path);

// `text` is the native text that the chart was read from, or NULL. A native file keeps all of it,
// beats and other tools' keys included, but for the names of media.
//
// An archive holds the media. A .json names media on disk by its path from the new file; other
// media is copied beside that, never over another file. Missing media, and whatever the format
// cannot show, are added to the warnings.
bool export_chart(const Chart *chart, const char *text, const char *path, Overwrite overwrite,
                  Warnings *warnings, Error *err);

// The same for a native copy to work on. It makes the folder, replaces nothing, and says nothing of
// missing media, which the chart lacked before.
bool export_copy(const Chart *chart, const char *text, const char *path, Error *err);

typedef struct {
    const Chart *chart;
    const char *text;
} ExportedChart;

// The same for a song's difficulties, which only an archive can hold more than one of. The media
// that they share go in once. A warning about any but the first begins with its difficulty, and
// leads to no note.
bool export_set(const ExportedChart *charts, size_t count, const char *path, Overwrite overwrite,
                Warnings *warnings, Error *err);

// Reads that text again, from the chart's file or archive. Leaves it empty for another game's
// chart.
bool export_read_text(const Chart *chart, Bytes *text, Error *err);

#endif
