// play_rows.h: the tables of scores.db, and plays to and from their rows. For scores.c alone.
#ifndef STORE_PLAY_ROWS_H
#define STORE_PLAY_ROWS_H

#include "store/database.h"
#include "store/play.h"

extern const Schema SCORES_SCHEMA;

// Does nothing if the replay has its row: another copy may have adopted it just now.
bool play_rows_insert(sqlite3 *db, const Play *whole, Error *err);

// For a play that has its row: its figures under each rule set, and what was learnt of its chart.
bool play_rows_set_results(sqlite3 *db, const JudgedPlay *judged, Error *err);

#define WHOLE_FIGURES (-1)

// Oldest first, without the deleted. `hash` may be NULL for all; `rules` may be WHOLE_FIGURES.
bool play_rows_select(sqlite3 *db, const char *replay_folder, const ChartHash *hash, int rules,
                      Plays *plays, Error *err);

#endif
