// formats.h: opens a chart file of any supported kind. Nothing beyond here knows which it was.
//
// A chart is addressed by a path and an index. A game's own archive, such as an .osz, is one file
// of several charts. A pack, which is a .zip or an .smzip, is more like a folder: a path may run on
// through it, as "pack.zip/Song/steps.sm", and then nothing else in the pack is unpacked. An index
// into the pack itself counts the charts of all its files, in the zip's order.
#ifndef FORMATS_FORMATS_H
#define FORMATS_FORMATS_H

#include "base/tree.h"
#include "formats/chart_set.h"

// Raise it whenever a reader's results change, so that songs scanned before are read again.
#define FORMATS_REVISION 2

// Whether the name has the extension of a chart, or of an archive or a pack of charts.
bool formats_recognise(const char *path);

// The same for the last two alone.
bool formats_is_archive(const char *path);

// Packs also come as .rar and the like. They are recognised only so that the player can be told,
// as this error does, to unpack them.
bool formats_can_unpack(const char *path, Error *err);

// Whether the file would be read as Notefall's own format.
bool formats_is_native(const char *path);

// The extension whose presence in a folder leaves this file out of a list of songs, or NULL:
// StepMania ignores an .sm beside an .ssc.
const char *formats_superseded_by(const char *path);

// A file that has been read. The charts are finished, and there is at least one if it went well.
typedef struct {
    const char *path;
    ReadResult result;
    ChartSet charts;
    Error err; // Names the file.
} ChartFile;

// May take charts, and leave chart_init in their places. Returns whether to go on.
typedef bool ChartFileVisitor(ChartFile *file, void *context);

// Keeps the last file's folder open, so that a run of files in one folder lists it only once. It
// does not see later changes there. Zero it, and use it from one thread.
typedef struct {
    char *path;
    TreeEntry *top;
} RecentFolder;

void recent_folder_free(RecentFolder *recent);

// Visits the file, or each chart file in a pack, one at a time. There is always a visit: a pack
// with nothing to play is visited itself, with the reason. `recent` may be NULL.
void formats_read_each(const char *path, RecentFolder *recent, ChartFileVisitor *visit,
                       void *context);

// Reads the chart with this index, from 0. Errors name the file.
bool formats_read_one(const char *path, size_t index, Chart *chart, Error *err);

#endif
