// key_toolbar.h: the row above the graph of keys: the chosen key's numbers, and the graph's
// buttons.
#ifndef SCREENS_EDITOR_MOTION_KEY_TOOLBAR_H
#define SCREENS_EDITOR_MOTION_KEY_TOOLBAR_H

#include "screens/editor/motion/key_graph.h"

// For a graph that is loaded.
void key_toolbar_frame(KeyGraph *graph, Desk *desk, Rect row);

#endif
