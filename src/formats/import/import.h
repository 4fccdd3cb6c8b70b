// import.h: what the readers of other games' files have in common.
#ifndef FORMATS_IMPORT_IMPORT_H
#define FORMATS_IMPORT_IMPORT_H

#include "base/text.h"
#include "base/tree.h"
#include "formats/chart_set.h"

// A chart's own limits would let a small file of many charts ask for any amount of memory.
#define LIMIT_CHARTS 1000
#define LIMIT_FILE_ITEMS 3000000 // Notes and timing entries, over all the charts in a file.

// A file's bytes, and the text in them: valid UTF-8 with no BOM, which may share their memory.
typedef struct {
    Bytes raw, text;
    bool was_decoded;
} ImportText;

// Reads a file that is no longer than a chart may be.
bool import_read_file(const TreeEntry *file, Bytes *out, Error *err);

// The same, as text. A byte order mark overrides the charset.
bool import_text_read(ImportText *text, const TreeEntry *file, Charset charset, Error *err);
void import_text_free(ImportText *text);

// The charts of one file, as they are read.
typedef struct {
    TreeEntry *file; // The one being read, with its media beside it.
    Bytes raw;       // Its bytes as they are stored, until the importer changes its text.
    ChartSet charts;
    size_t items;
} Import;

// Reads the text, which may be changed, and adds its charts with import_add. The error names the
// place but not the file.
typedef ReadResult Importer(Bytes text, Import *import, Error *err);

// A kind of chart file.
typedef struct {
    const char *extension;
    const char *archive_extension; // NULL if the game has no archives of its own.
    Importer *importer;            // NULL for our own format.
    ChartGame game;
    Charset charset;
} Format;

// Runs the format's importer on the file.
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
    size_t first_line;     // 0 if unknown.
    const char *first_tag; // Borrowed: the section, key or tag that holds that line. May be NULL.
} Tally;

void tally_add(Tally *tally, size_t line);
void tally_add_in(Tally *tally, size_t line, const char *tag);
Tally tally_sum(Tally a, Tally b);

// Warns once, if the count is not 0.
void tally_warn(Tally tally, Chart *chart, const char *code, const char *message);

// Other games play the notes that are there, so a file that breaks off among them still opens.
void import_warn_cut_short(Chart *chart, const char *within);

// For a file that leaves out something that decides how it plays, as "lanes" and "5".
void import_warn_default(Chart *chart, const char *missing, const char *taken);

#endif
