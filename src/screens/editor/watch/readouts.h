// readouts.h: what stands on either side of the timeline: the time, and the player's speed.
#ifndef SCREENS_EDITOR_WATCH_READOUTS_H
#define SCREENS_EDITOR_WATCH_READOUTS_H

#include "screens/shared/session.h"

// Each takes its room off one side of *bar. The first, with the pause button, returns whether the
// time was clicked.
bool readouts_time_frame(Session *session, Rect *bar);
void readouts_speed_frame(Session *session, Rect *bar);

#endif
