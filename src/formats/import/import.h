// import.h: what the readers of other games' files have in common.
#ifndef FORMATS_IMPORT_IMPORT_H
#define FORMATS_IMPORT_IMPORT_H

#include "base/text.h"
#include "base/tree.h"
#include "formats/chart_set.h"

// A chart's own limits would let a small file of many charts ask for any amount of memory.
#define LIMIT_CHARTS 1000
#define LIMIT_FILE_ITEMS 3000000 // Notes and timing entries, over all the charts in a file.

// The charts of one file, as they are read.
typedef struct {
    TreeEntry *file; // The one being read, with its media beside it.
    Bytes raw;       // Its bytes as they are stored.
    ChartSet charts;
    size_t items;
} Import;

// Reads the text, which is valid UTF-8 with no BOM and may be changed, and adds its charts with
// import_add. The error names the place but not the file.
typedef ReadResult Importer(Bytes text, Import *import, Error *err);

// A kind of chart file.
typedef struct {
    const char *extension;
    const char *archive_extension; // NULL if the game has no archives of its own.
    Importer *importer;            // NULL for our own format.
    ChartGame game;
    Charset charset; // Unless a byte order mark says UTF-8.
} Format;

// Reads a file that is no longer than a chart may be.
bool import_read_file(const TreeEntry *file, Bytes *out, Error *err);

// Reads the file, makes its bytes into such text, and runs the importer on it.
ReadResult import_file(const Format *format, TreeEntry *file, Import *import, Error *err);

// Puts another file of the chart's folder in the place of one that it names, with a warning.
void import_stand_in(Chart *chart, char **name, const char *other);

// Brings the chart's scrolls within the limits, sorts its notes, finishes it and keeps it. On
// failure it is freed.
bool import_add(Import *import, Chart *chart, Error *err);

bool import_within_limits(const Import *import, Error *err);

// For a reader to stop early, before it has used the memory.
bool import_check_charts(size_t count, Error *err);
bool import_check_notes(size_t count, Error *err);
bool import_check_entries(size_t count, Error *err);

// How often a thing was left out or approximated.
typedef struct {
    size_t count;
    size_t first_line; // 0 if unknown.
} Tally;

void tally_add(Tally *tally, size_t line);

// Warns once, if the count is not 0.
void tally_warn(Tally tally, Chart *chart, const char *code, const char *message);

// Other games play the notes that are there, so a file that breaks off among them still opens.
void import_warn_cut_short(Chart *chart, const char *within);

#define KEYSOUNDS_MESSAGE "keysounds are not played"

#endif
