// frame_rate.h: the frame counter.
#ifndef SCREENS_SHARED_FRAME_RATE_H
#define SCREENS_SHARED_FRAME_RATE_H

#include "screens/screen.h"

// Start from a zeroed one, and zero it again after a pause.
typedef struct {
    double since_ms, last_ms, longest_ms; // Of the frames being counted,
    int frames;
    double mean_ms, worst_ms; // and what those before came to; 0 at first.
} FrameRate;

void frame_rate_count(FrameRate *rate, double now_ms);
// Counts a frame, and takes a strip off the bottom of the room to show the count.
void frame_rate_show(FrameRate *rate, Canvas *canvas, Rect *room, double now_ms);

#endif
