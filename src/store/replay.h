// replay.h: a run's setup and keys as a file. Whatever reads one also reads osu!'s .osr.
#ifndef STORE_REPLAY_H
#define STORE_REPLAY_H

#include <glib.h>

#include "store/play.h"

#define REPLAY_FORMAT 2 // The newest. A file states the least that its keys need.

// Refuses a replay of another chart, or of a newer format or newer rules. On success, free the
// events with ARRAY_FREE; on failure there are none. Errors name the file and the place.
bool replay_load(const char *path, const Chart *chart, RunSetup *setup, KeyEvents *events,
                 Error *err);

// The same for bytes that a NUL follows. Errors name the place only.
bool replay_read(const char *text, size_t size, const Chart *chart, RunSetup *setup,
                 KeyEvents *events, Error *err);

// Loads a replay and judges it to its end. On success, free the run with run_free.
bool replay_load_run(const char *path, const Chart *chart, Run *run, Error *err);

// Writes the keys, and with them the play's result under Notefall's rules, so that scores outlive
// their database.
bool replay_save(const char *path, const Play *play, const KeyEvents *events, Error *err);

// Reads that result back; of an .osr, what osr_describe gives. On success, free it with play_free.
bool replay_load_play(const char *path, Play *play, Error *err);

// Judges a stored replay under every rule set. On success, free `whole` with play_free.
bool replay_judge(const char *path, const Chart *chart, JudgedPlay *judged, Error *err);

// These append members of a JSON object: "score", "accuracy", "max_combo" and "counts"; "lamp" and
// "failed_ms"; and "recorded".
void replay_append_figures(GString *out, const Play *play);
void replay_append_lamp(GString *out, const Play *play);
void replay_append_record(GString *out, const OsuRecord *record);

#endif
