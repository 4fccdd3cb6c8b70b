// editor.h: the screen on which autoplay or a replay is watched, sought through and taken over.
// This is the `self` of PREVIEW_SCREEN, which only the tests need to see.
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
} Preview;

#endif
