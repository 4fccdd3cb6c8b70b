// document.h: a chart file that is being edited here, and perhaps in a text editor too.
//
// The truth is the tree of what is written. An edit makes a new version of it, the parts that
// differ are read into the Chart, and a save writes it out. Another game's file gets the tree of
// its native form.
//
//     notes_place(document_draft(document), plan);
//     document_commit(document, "place note", STEP_WHOLE, &err);
#ifndef AUTHOR_DOCUMENT_H
#define AUTHOR_DOCUMENT_H

#include "author/edit/draft.h"
#include "author/model/compile.h"
#include "author/model/history.h"
#include "author/watch.h"

typedef enum {
    TROUBLE_NONE,
    TROUBLE_BROKEN,   // The file cannot be read: see `problem`.
    TROUBLE_CONFLICT, // It has changed in a place that has unsaved edits.
} Trouble;

// It points into itself, so it must stay in place.
typedef struct {
    char *path; // On disk: the archive's, for a chart that is in one.
    size_t chart_index;
    GStrv names;    // Of the charts in another game's file, which may be saved in another order.
    bool is_native; // And in no archive, so that it can be saved over.
    FileWatch watch;

    NodePool pool;
    Compiled compiled; // The version shown, and its chart.
    Node *saved;       // The file as it was last read or written.
    bool edited;       // Whether those differ.
    History history;
    Draft draft;

    unsigned revision;  // Rises whenever the chart is made anew, as it is after a refusal too,
    ChartChange change; // and this tells what changed the last time.

    Trouble trouble;
    Error problem;
} Document;

// `chart` was read from the file, and must outlast the document, which changes it in place. On
// failure there is nothing to close.
bool document_open(Document *document, Chart *chart, Error *err);
void document_close(Document *document);

// Any chart in the native format: as its file has it, if that is one of ours. NULL on failure.
GString *document_text_of(const Chart *chart, Error *err);

// What tells it from the other charts in its file; "" if it is native.
const char *document_name_in_file(const Document *document);

// The version shown, to be edited and committed. It lasts until the next call on the document.
Draft *document_draft(Document *document);

// A draft that does not read as a chart is refused, and one that changes nothing makes no step and
// no revision. The name, for undo, is a string literal.
bool document_commit(Document *document, const char *name, StepKind kind, Error *err);

// Ends a run of STEP_PART commits, as when a drag is let go.
void document_end_step(Document *document);

// Each gives the step's name, or NULL if there is no step.
const char *document_undo(Document *document);
const char *document_redo(Document *document);

// Reads the file again, and returns whether it had changed. That is a step like any other, and
// keeps unsaved edits. If they cannot be kept, or the file is broken, `trouble` says so instead.
bool document_reload(Document *document);

// Goes back to the file as it was last read, in a step that can be undone.
void document_discard(Document *document);

// Takes up edits that were made to the file as it once was. Both texts are native.
bool document_restore(Document *document, const char *saved, const char *edited, Error *err);

// The line of the text on which the note begins; 0 in another game's file.
size_t document_line_of_note(const Document *document, uint32_t note);

// For a native file. Refuses if it is no longer as it was last read.
bool document_save(Document *document, Error *err);

// A path that is not taken, beside naming_home. Free it with g_free.
char *document_copy_path(const Document *document);

// Writes a new native file, which the document is about from then on.
bool document_save_copy(Document *document, const char *path, Error *err);

#endif
