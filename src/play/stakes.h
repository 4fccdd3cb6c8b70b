// stakes.h: what the player has chosen to end a play. It is read off the log, as the score is.
#ifndef PLAY_STAKES_H
#define PLAY_STAKES_H

#include "play/run.h"

typedef enum { ENDS_NEVER, ENDS_AT_NO_LIFE, ENDS_AT_MISS, ENDS_OFF_TARGET, ENDING_COUNT } Ending;

extern const char *const ENDING_TITLES[ENDING_COUNT]; // For a play that has ended so.

typedef struct {
    Ending ending;
    double target; // The accuracy for ENDS_OFF_TARGET.
    bool restarts; // By itself, once a play is lost.
} Stakes;

// The accuracy that a play must be able to reach, or 0 for none. A chart's own, if it is not 0,
// holds whatever else ends a play.
double stakes_target(const Stakes *stakes, double chart_target);

bool stakes_meets(double accuracy, double target);

// If the run has been lost, stops it just after the entry that lost it, however far it had been
// judged, and says how. A part of a chart is practice, and cannot be lost.
Ending stakes_apply(const Stakes *stakes, double chart_target, Run *run);

#endif
