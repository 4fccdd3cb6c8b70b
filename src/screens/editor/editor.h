// editor.h: the screen on which a chart is watched, sought through, taken over and edited. A
// preview opens it with the workbench closed. This is its `self`, which only the tests need to see.
#ifndef SCREENS_EDITOR_EDITOR_H
#define SCREENS_EDITOR_EDITOR_H

#include "screens/editor/watch/seeking.h"
#include "screens/editor/watch/timeline.h"
#include "screens/editor/workbench.h"
#include "screens/shared/practice_panel.h"

typedef struct {
    Session session;
    Timeline timeline;
    TimeBox time_box;
    PracticePanel practice;
    ActionSheet sheet;
    Workbench bench;
    double tested_from_ms;
} Editor;

#endif
