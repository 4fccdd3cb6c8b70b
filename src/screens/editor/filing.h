// filing.h: the chart as a file: reloading, undo, saving, and the questions that those raise.
#ifndef SCREENS_EDITOR_FILING_H
#define SCREENS_EDITOR_FILING_H

#include "screens/editor/desk.h"

typedef enum {
    ASK_NOTHING,
    ASK_UNSAVED,
    ASK_NATIVE_COPY,
    ASK_CHANGED_OUTSIDE,
    ASK_RESTORE
} Question;

// Start from a zeroed one.
typedef struct {
    Question question;
    TransitionKind leaving;        // Where to go once the edits are saved or given up.
    bool offer_made, told_of_risk; // Of recovery; each is done once.
} Filing;

// Reloads the file and keeps a copy of unsaved edits. Returns whether a frame is needed.
bool filing_poll(Filing *filing, Desk *desk, double now_ms);

void filing_undo(Desk *desk, bool forwards);
// It may raise a question instead.
void filing_save(Filing *filing, Desk *desk);
void filing_follow_keys(Filing *filing, Desk *desk);

// The part of the path after its folders.
const char *filing_name(const char *path);

// False if there are unsaved edits: filing_modals then asks, and returns the transition.
bool filing_may_leave(Filing *filing, const Desk *desk, TransitionKind kind);
// Call it last in a frame.
Transition filing_modals(Filing *filing, Desk *desk);

#endif
