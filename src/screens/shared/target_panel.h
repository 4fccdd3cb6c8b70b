// target_panel.h: the panel in which a chart is given an accuracy target of its own.
#ifndef SCREENS_SHARED_TARGET_PANEL_H
#define SCREENS_SHARED_TARGET_PANEL_H

#include "screens/screen.h"

// A zeroed one is closed.
typedef struct {
    bool open;
    ChartHash hash;
    double percent;
    Form form;
} TargetPanel;

void target_panel_open(TargetPanel *panel, const Context *context, const ChartHash *hash);

// Call it last in each frame. Returns whether the chart's target has changed.
bool target_panel_frame(TargetPanel *panel, Context *context);

#endif
