// state.h: all that the editor's screen holds.
#ifndef SCREENS_EDITOR_STATE_H
#define SCREENS_EDITOR_STATE_H

#include "screens/editor/exporting.h"
#include "screens/editor/filing.h"
#include "screens/editor/motion/speed_strip.h"
#include "screens/editor/pages.h"
#include "screens/editor/picking.h"
#include "screens/editor/watch/debug_overlay.h"
#include "screens/editor/watch/seeking.h"
#include "screens/shared/practice_panel.h"

typedef struct {
    Session session;
    Desk desk;
    bool opened_to_edit; // Escape then leaves the screen, and does not just close the panels.
    bool panels_open;
    Pages pages;
    Picking picking;
    Findings findings;
    Timeline timeline;
    SpeedStrip speeds;
    DebugOverlay debug;
    double turn_from_ms;

    Filing filing;
    Request next; // The screen that is to take this one's place, once unsaved edits are seen to.
    char *dropped_song; // For a new chart, until the next frame.
    Exporting exporting;
    TimeBox time_box;
    PracticePanel practice;
    ActionSheet sheet;
} Editor;

// They give way to the player's turn.
static inline bool editor_shows_panels(const Editor *editor)
{
    return editor->panels_open && !transport_is_live(&editor->session.transport);
}

#endif
