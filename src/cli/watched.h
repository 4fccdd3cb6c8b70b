// watched.h: the run and motion that `inspect` and `render` look at: autoplay, or --replay.
#ifndef CLI_WATCHED_H
#define CLI_WATCHED_H

#include "cli/command.h"
#include "motion/motion.h"
#include "play/run.h"

// It points into itself, so it must stay in place.
typedef struct {
    Chart chart;
    Run run;
    Motion motion;
    double speed;
} Watched;

// Reads the first operand, --chart, --replay and --speed, and returns an exit status. On failure
// there is nothing to free.
int watched_open(Watched *watched, const Arguments *arguments);
void watched_free(Watched *watched);

#endif
