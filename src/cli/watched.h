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

// clang-format off
#define OPTION_RULES {"--rules", "NAME", "notefall, osu, osu:OD, quaver or etterna; by default the replay's own"}
// clang-format on

// The replay, or autoplay if that is NULL, judged under --rules. Returns an exit status.
int watched_run(Run *run, const Arguments *arguments, const Chart *chart, const char *replay_path);

// Reads the first operand, --chart, --replay, --rules and --speed, and returns an exit status. On
// failure there is nothing to free.
int watched_open(Watched *watched, const Arguments *arguments);
void watched_free(Watched *watched);

#endif
