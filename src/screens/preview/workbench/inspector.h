// inspector.h: the facts of the selected note at this instant, and a graph of its way to the line.
#ifndef SCREENS_PREVIEW_WORKBENCH_INSPECTOR_H
#define SCREENS_PREVIEW_WORKBENCH_INSPECTOR_H

#include "screens/preview/workbench/desk.h"

// Dragging in the graph seeks.
void inspector_frame(Desk *desk, Rect area);

#endif
