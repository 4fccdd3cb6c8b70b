// scores.h: every finished play, in scores.db, with its replay in the replays folder beside it.
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include <glib.h>

#include "store/play.h"

typedef struct Scores Scores; // For one thread.

// Always yields a usable store. False means that there is something to tell the player: a damaged
// database was set aside and rebuilt from the replays, or a newer version's is being left alone.
bool scores_open(Scores **scores, const char *user_folder, Error *notice);
void scores_close(Scores *scores);

// Stores a run that has been judged to its end. Once this returns true, the play and its replay
// are on the disk. `stored` may be NULL; otherwise free it with play_free after a success.
bool scores_add(Scores *scores, const Run *run, Play *stored, Error *err);

// A chart's plays: those that set records and then practice, each from the highest score down, and
// last those of a part, newest first. With a NULL hash, all plays, oldest first. On failure the
// list is empty.
bool scores_list(Scores *scores, const ChartHash *hash, Plays *plays, Error *err);

// Whether there is a best for the chart and rate; if so, free it with play_free. To compare a new
// play with the best, ask before adding it.
bool scores_best(Scores *scores, const ChartHash *hash, double rate, Play *best);

// Real ms to add to the player's audio offset for this chart; 0 until one is set.
double scores_chart_offset_ms(Scores *scores, const ChartHash *hash);
bool scores_set_chart_offset(Scores *scores, const ChartHash *hash, double offset_ms, Error *err);

// For every chart that has been played, from its hash to when that last was, as an int64_t.
GHashTable *scores_last_played(Scores *scores);

#endif
