// workbench.h: the author's tools around the preview's playfield. Closed, it still reloads the
// chart and marks the timeline.
#ifndef SCREENS_EDITOR_WORKBENCH_H
#define SCREENS_EDITOR_WORKBENCH_H

#include "screens/editor/filing.h"
#include "screens/editor/findings.h"
#include "screens/editor/motion/inspector.h"
#include "screens/editor/motion/speed_strip.h"
#include "screens/editor/motion/template_panel.h"
#include "screens/editor/picking.h"
#include "screens/editor/watch/debug_overlay.h"

typedef struct {
    bool open;
    Desk desk;
    Filing filing;
    Picking picking;
    Inspector inspector;
    Findings findings;
    SpeedStrip speeds;
    TemplatePanel templates;
    DebugOverlay debug;
    Rect side_panel;
} Workbench;

// A zeroed one is open once its desk is.
void workbench_close(Workbench *bench);

// A frame has these in order. The first takes its panels off the sides of *field, and the second
// follows the drawing of the playfield there.
void workbench_before_field(Workbench *bench, Rect *field);
void workbench_after_field(Workbench *bench, Rect field);
void workbench_strip_frame(Workbench *bench, const Timeline *timeline, Rect strip);

#endif
