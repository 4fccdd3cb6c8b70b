// speed_strip.h: the main scroll's speed over the whole song, drawn above the timeline.
#ifndef SCREENS_EDITOR_MOTION_SPEED_STRIP_H
#define SCREENS_EDITOR_MOTION_SPEED_STRIP_H

#include "screens/editor/desk.h"
#include "screens/editor/watch/timeline.h"

#define SPEED_STRIP_BINS 320

// Start from a zeroed one.
typedef struct {
    unsigned revision; // What the bins were measured for.
    Range span_ms;
    double mean[SPEED_STRIP_BINS];
    Range extremes[SPEED_STRIP_BINS];
    bool templated[SPEED_STRIP_BINS];
} SpeedStrip;

// The rectangle is as wide as the timeline's, and has room on its left for a label.
void speed_strip_draw(SpeedStrip *strip, const Desk *desk, const Timeline *timeline, Rect rect);

#endif
