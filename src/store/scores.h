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
// are on the disk. `stored` may be NULL; otherwise free it with play_free. Even after a failure it
// has a replay_path if the replay was written, and then the play is safe and only not listed yet.
bool scores_add(Scores *scores, const Run *run, Play *stored, Error *err);

// Lists plays whose replays are in scores_replay_folder, or adds their results if they are listed.
bool scores_put(Scores *scores, const JudgedPlay *plays, size_t count, Error *err);
const char *scores_replay_folder(const Scores *scores);

// Gives their results to this chart's plays that lack them, as far as their replays can be read.
void scores_catch_up(Scores *scores, const Chart *chart);

// Takes a play off every list, and moves its replay to replays/deleted; or undoes that.
bool scores_set_deleted(Scores *scores, const char *replay_path, bool deleted, Error *err);

// A chart's plays with the player's own figures under these rules: those that set records and then
// the others, each from the highest score down, and last those of a part, newest first. With a NULL
// hash, all plays, oldest first. On failure the list is empty.
bool scores_of_chart(Scores *scores, const ChartHash *hash, RuleSet rules, Plays *plays,
                     Error *err);

// The same with the whole chart's figures under Notefall's rules, as `judge` gives them.
bool scores_list(Scores *scores, const ChartHash *hash, Plays *plays, Error *err);

// All plays, oldest first, in lists that match row for row: Notefall's as from scores_list, and the
// others as from scores_of_chart. Free them even after a failure.
bool scores_list_all(Scores *scores, Plays lists[RULE_SET_COUNT], Error *err);

// Whether there is a best for a play with this setup, under its rules; if so, free it with
// play_free. To compare a new play with the best, ask before adding it.
bool scores_best(Scores *scores, const ChartHash *hash, const RunSetup *setup, Play *best);

// From the name of each replay that has a row, deleted or not, to its chart's hash if the play
// still lacks its results, and else to NULL.
GHashTable *scores_replays(Scores *scores);
// Whether some play lacks its results, and no search has been made for its chart; and a note that
// one has. A chart may be gone for good, so nobody should be kept waiting for it twice.
bool scores_have_unsought_charts(Scores *scores);
bool scores_mark_charts_sought(Scores *scores, Error *err);

// Real ms to add to the player's audio offset for this chart; 0 until one is set.
double scores_chart_offset_ms(Scores *scores, const ChartHash *hash);
bool scores_set_chart_offset(Scores *scores, const ChartHash *hash, double offset_ms, Error *err);

// The accuracy that a play of this chart must reach, from 0 to 1; 0 for none.
double scores_chart_target(Scores *scores, const ChartHash *hash);
bool scores_set_chart_target(Scores *scores, const ChartHash *hash, double accuracy, Error *err);

typedef struct {
    int64_t last_played;
    Lamp lamps[RULE_SET_COUNT]; // The best, without practice and rates below 1.
} ChartScores;

// For every chart that has been played, from its hash to its ChartScores.
GHashTable *scores_by_chart(Scores *scores);
// Reads one chart of such a table again.
void scores_renew_chart(Scores *scores, const ChartHash *hash, GHashTable *charts);

#endif
