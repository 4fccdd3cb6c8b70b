// filing.h: the chart as a file: reloading, undo, saving, and the questions that those raise.
#ifndef SCREENS_PREVIEW_WORKBENCH_FILING_H
#define SCREENS_PREVIEW_WORKBENCH_FILING_H

#include "screens/preview/workbench/desk.h"

#define FILING_PANEL_HEIGHT (2 * ROW_HEIGHT)

typedef enum { ASK_NOTHING, ASK_UNSAVED, ASK_NATIVE_COPY, ASK_CHANGED_OUTSIDE } Question;

// Start from a zeroed one.
typedef struct {
    Question question;
    TransitionKind leaving; // Where to go once the edits are saved or given up.
} Filing;

// Returns whether the file had changed.
bool filing_poll(Desk *desk, double now_ms);

void filing_follow_keys(Filing *filing, Desk *desk);
void filing_panel_frame(Filing *filing, Desk *desk, Rect area);

// Why the chart on screen is not the one in the file, if it is not.
void filing_draw_trouble(const Desk *desk, Rect field);

// False if there are unsaved edits: filing_modals then asks, and returns the transition.
bool filing_may_leave(Filing *filing, const Desk *desk, TransitionKind kind);
// Call it last in a frame.
Transition filing_modals(Filing *filing, Desk *desk);

#endif
