// key_drawing.h: the picture of a line of keys, over the beats and the notes.
#ifndef SCREENS_EDITOR_MOTION_KEY_DRAWING_H
#define SCREENS_EDITOR_MOTION_KEY_DRAWING_H

#include "screens/editor/motion/key_graph.h"

void key_draw_graph(const KeyGraph *graph, const Desk *desk);

#endif
