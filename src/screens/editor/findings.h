// findings.h: the chart's warnings, kept up to date a little in each frame, as marks on the
// timeline and a panel to step through them.
#ifndef SCREENS_EDITOR_FINDINGS_H
#define SCREENS_EDITOR_FINDINGS_H

#include "author/readability.h"
#include "screens/editor/desk.h"
#include "screens/editor/watch/timeline.h"

typedef struct {
    double ms; // -INFINITY if it concerns no note.
    Warning warning;
} Finding;

// Start from a zeroed one.
typedef struct {
    Readability check;
    bool checking;
    double start_ms;
    unsigned revision; // What the latest check was begun for.
    double speed, audio_length_ms;

    ARRAY(Finding) list; // Of the last check to finish, by time.
    size_t shown;
    bool visited; // Whether the one shown has been stepped to.
} Findings;

void findings_update(Findings *findings, Desk *desk);
void findings_free(Findings *findings);

// Goes to the next warning, or for -1 the one before, and selects its note.
void findings_step(Findings *findings, Desk *desk, int step);

// Returns whether a mark was clicked.
bool findings_marks_frame(Findings *findings, Desk *desk, const Timeline *timeline, Rect strip);

// Takes the room that it needs off the bottom of *area.
void findings_panel_frame(Findings *findings, Desk *desk, Rect *area);

#endif
