// preview.h: the screen on which autoplay or a replay is watched, sought through and taken over.
// This is the `self` of PREVIEW_SCREEN, which only the tests need to see.
#ifndef SCREENS_PREVIEW_PREVIEW_H
#define SCREENS_PREVIEW_PREVIEW_H

#include "screens/preview/seeking.h"
#include "screens/preview/timeline.h"
#include "screens/preview/workbench/workbench.h"
#include "screens/shared/practice_panel.h"

typedef struct {
    Session session;
    Timeline timeline;
    TimeBox time_box;
    PracticePanel practice;
    bool shows_keys;
    Workbench bench;
} Preview;

#endif
