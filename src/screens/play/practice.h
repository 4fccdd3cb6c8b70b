// practice.h: shows the loop that is being practised, and steers it.
#ifndef SCREENS_PLAY_PRACTICE_H
#define SCREENS_PLAY_PRACTICE_H

#include "screens/shared/session.h"

#define PRACTICE_BINS 56

typedef struct {
    double density[PRACTICE_BINS]; // Of the notes through the chart, from 0 to 1.
    bool dragging, drags_start;
    Range dragged; // The loop as it will be once the mouse lets go.
} Practice;

void practice_init(Practice *practice, const Chart *chart);

void practice_follow_keys(Session *session);
// Takes its panel off the bottom of the room.
void practice_show(Practice *practice, Session *session, Rect *room);

#endif
