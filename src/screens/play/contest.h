// contest.h: what a play is up against: the stakes that can end it, and the best to beat.
#ifndef SCREENS_PLAY_CONTEST_H
#define SCREENS_PLAY_CONTEST_H

#include "screens/shared/session.h"

typedef struct {
    Stakes stakes; // As they were when the run began.
    double chart_target;
    Run best; // Has no chart unless there is one, and the HUD shows the difference.
    Ending lost_to;
    double lost_ms; // By the real clock.
} Contest;

// Call it again after the settings may have changed. Start from a zeroed one.
void contest_prepare(Contest *contest, const Session *session);
void contest_free(Contest *contest);

typedef enum {
    CONTEST_GOES_ON,
    CONTEST_JUST_LOST, // The picture stands still for a moment, so that the cause can be seen.
    CONTEST_OVER,
} ContestState;

// For each frame, after session_update. It pauses a play that is lost, and may restart it.
ContestState contest_follow(Contest *contest, Session *session, double now_ms);

#endif
