// seeking.h: the keys and the wheel that move through a song, and the box for typing a time.
#ifndef SCREENS_EDITOR_WATCH_SEEKING_H
#define SCREENS_EDITOR_WATCH_SEEKING_H

#include "draw/widgets.h"
#include "play/transport.h"

// Start from a zeroed one.
typedef struct {
    bool open;
    TextField field;
    Error problem;
} TimeBox;

// Pause, steps, Home, End, the loop's keys, and the wheel over this area.
void seeking_follow_input(Ui *ui, Transport *transport, Rect wheel_area);

// The pace of slow motion that comes after this one; after the slowest, full pace.
double seeking_slower(double pace);

void time_box_open(TimeBox *box);
// Call it last in a frame.
void time_box_frame(TimeBox *box, Ui *ui, Transport *transport);

#endif
