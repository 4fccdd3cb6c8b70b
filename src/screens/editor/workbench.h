// workbench.h: the editor's tools around the playfield. Closed, as in a preview, it still reloads
// the chart and marks the timeline.
#ifndef SCREENS_EDITOR_WORKBENCH_H
#define SCREENS_EDITOR_WORKBENCH_H

#include "screens/editor/exporting.h"
#include "screens/editor/filing.h"
#include "screens/editor/motion/speed_strip.h"
#include "screens/editor/pages.h"
#include "screens/editor/picking.h"
#include "screens/editor/watch/debug_overlay.h"

typedef struct {
    bool open;
    bool is_editor; // Escape then leaves the screen, and does not just close the tools.
    Desk desk;
    Filing filing;
    Picking picking;
    Findings findings;
    Pages pages;
    Exporting exporting;
    SpeedStrip speeds;
    DebugOverlay debug;
    Request next; // The screen that is to take this one's place, once unsaved edits are seen to.
} Workbench;

// For a session that is open. On failure there is nothing to close.
bool workbench_open(Workbench *bench, Session *session, const Request *request, Error *err);
void workbench_close(Workbench *bench);

// For the Screen's calls of the same names.
bool workbench_event(Workbench *bench, const SDL_Event *event, double stamp_ms);
bool workbench_poll(Workbench *bench, double now_ms);

// It is open, and the player is not having a turn.
bool workbench_is_shown(const Workbench *bench);

// A frame has these in order. The first takes its panels off the sides of *field, and the second
// follows the drawing of the playfield there.
void workbench_before_field(Workbench *bench, Rect *field);
void workbench_after_field(Workbench *bench, Rect field);
void workbench_strip_frame(Workbench *bench, const Timeline *timeline, Rect strip);
Transition workbench_modals(Workbench *bench);

#endif
