// history.h: undo and redo over a text. A step keeps only the stretch that changed.
#ifndef AUTHOR_HISTORY_H
#define AUTHOR_HISTORY_H

#include <glib.h>

#include "base/array.h"

typedef struct {
    const char *name; // A string literal.
    size_t at;
    size_t size; // Of the stretch as the text has it now,
    char *other; // and what it was before, or would be after.
} HistoryStep;

// Start from a zeroed one.
typedef struct {
    ARRAY(HistoryStep) steps;
    size_t done;
} History;

// Forgets whatever could have been redone.
void history_record(History *history, const char *name, const GString *before,
                    const GString *after);

// Each returns the step's name, or NULL if there is none.
const char *history_undo(History *history, GString *text);
const char *history_redo(History *history, GString *text);

void history_free(History *history);

#endif
