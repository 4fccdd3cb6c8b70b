// document.h: a chart file that is being edited here, and perhaps in a text editor too.
//
// The truth is the text. An edit patches it and the loader reads it again, so what is shown is
// always what a save would hold. Another game's file gets a native text when it is first edited.
// Each Chart that comes out is finished, and the caller's to free.
#ifndef AUTHOR_DOCUMENT_H
#define AUTHOR_DOCUMENT_H

#include "author/history.h"
#include "author/watch.h"
#include "chart/chart.h"

typedef enum {
    TROUBLE_NONE,
    TROUBLE_BROKEN,   // The file cannot be read: see `problem`.
    TROUBLE_CONFLICT, // It has changed in a place that has unsaved edits.
} Trouble;

typedef struct {
    char *path;
    size_t chart_index;
    bool is_native;
    char *member; // Of the archive, for finding media.
    FileWatch watch;

    GString *saved; // The file as it was last read or written,
    GString *text;  // and with the edits since. Both are NULL until they are needed.
    bool edited;    // Whether they differ.
    History history;

    Trouble trouble;
    Error problem;
} Document;

// Open it before reading the chart. On failure there is nothing to close.
bool document_open(Document *document, const char *path, size_t chart_index, Error *err);
void document_close(Document *document);

// Reads the file again, and returns whether that gave a new chart. Unsaved edits are carried over
// to it; if they cannot be, or it is broken, only `trouble` changes.
bool document_reload(Document *document, Chart *chart);

// Needed only before `current`, the latest chart, is changed in place.
void document_begin_editing(Document *document, const Chart *current);

// A copy of the text, to be edited and given to document_commit, which frees it. A draft that does
// not load is refused. The name, for undo, is a string literal.
GString *document_draft(Document *document, const Chart *current);
bool document_commit(Document *document, GString *draft, const char *name, Chart *chart,
                     Error *err);

// Each gives the step's name and a chart, or NULL if there is no step.
const char *document_undo(Document *document, Chart *chart);
const char *document_redo(Document *document, Chart *chart);

// Gives up the unsaved edits. Returns whether there were any, and so a chart.
bool document_discard(Document *document, Chart *chart);

// The line of the text on which the note begins; 0 in another game's file.
size_t document_line_of_note(const Document *document, uint32_t note);

// For a native file. Refuses if it is no longer as it was last read.
bool document_save(Document *document, Error *err);

// A path beside the file that is not taken. Free it with g_free.
char *document_copy_path(const Document *document, const Chart *current);

// Writes a new native file, which the document is about from then on.
bool document_save_copy(Document *document, const Chart *current, const char *path, Chart *chart,
                        Error *err);

#endif
