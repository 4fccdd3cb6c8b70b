// replay.h: a run's setup and keys as a file.
#ifndef STORE_REPLAY_H
#define STORE_REPLAY_H

#include <glib.h>

#include "store/play.h"

#define REPLAY_FORMAT 1

// Refuses a replay of another chart, or of a newer format or other rules. On success, free the
// events with ARRAY_FREE; on failure there are none. Errors name the file and the place.
bool replay_load(const char *path, const Chart *chart, RunSetup *setup, KeyEvents *events,
                 Error *err);

// The same for NUL-terminated text. Errors name the place only.
bool replay_read(const char *text, size_t size, const Chart *chart, RunSetup *setup,
                 KeyEvents *events, Error *err);

// Loads a replay and judges it to its end. On success, free the run with run_free.
bool replay_load_run(const char *path, const Chart *chart, Run *run, Error *err);

// Writes the keys, and with them the play's result, so that scores outlive their database.
bool replay_save(const char *path, const Play *play, const KeyEvents *events, Error *err);

// Reads that result back. On success, free it with play_free.
bool replay_load_play(const char *path, Play *play, Error *err);

// Appends {"perfect": 1, ..., "mine": 0}.
void replay_append_counts(GString *out, const Totals *totals);

#endif
