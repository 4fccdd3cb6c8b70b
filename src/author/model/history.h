// history.h: undo and redo. A step keeps the versions before and after it, which share nearly all.
#ifndef AUTHOR_MODEL_HISTORY_H
#define AUTHOR_MODEL_HISTORY_H

#include "author/model/node.h"

typedef enum {
    STEP_WHOLE,
    STEP_PART, // Parts of one name join into one step, until history_end_step.
} StepKind;

typedef struct {
    const char *name; // A string literal.
    Node *before, *after;
} HistoryStep;

// Start from a zeroed one.
typedef struct {
    ARRAY(HistoryStep) steps;
    size_t done;
    bool open; // The last step may get more parts.
} History;

// Forgets whatever could have been redone.
void history_record(History *history, HistoryStep step, StepKind kind);

// If the parts came to nothing, returns the version before them; the step is then best dropped.
Node *history_end_step(History *history);
void history_drop_last(History *history);

// Each returns the step, or NULL if there is none.
const HistoryStep *history_undo(History *history);
const HistoryStep *history_redo(History *history);

void history_free(History *history);

#endif
