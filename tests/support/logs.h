// logs.h: a few notes and keys, and the log that they should give, in one line.
#ifndef SUPPORT_LOGS_H
#define SUPPORT_LOGS_H

#include "play/run.h"

#define DOWN(ms) ((KeyEvent){(ms), 0, true})
#define UP(ms) ((KeyEvent){(ms), 0, false})
#define TAP(ms) DOWN(ms), UP((ms) + 1)
#define KEYS(...)                                                                                  \
    (&(KeyEvents){(KeyEvent[]){__VA_ARGS__}, sizeof((KeyEvent[]){__VA_ARGS__}) / sizeof(KeyEvent), \
                  0})

#define ONE_TAP "{'ms': 1000, 'lane': 0}"
#define ONE_HOLD "{'ms': 1000, 'lane': 0, 'tail': {'ms': 2000}}"

// A chart of two lanes with these notes, and the keys judged on it. It must stay in place.
typedef struct {
    Chart chart;
    Run run;
} Judged;

void judged_make(Judged *judged, const char *notes, RunSetup setup, const KeyEvents *keys);
void judged_free(Judged *judged);

// `rules` is as for --rules.
RunSetup setup_under(const char *rules, double rate);

// The log is "grade@ms" words, with those that are not counted in brackets. Returns its totals.
Totals assert_log_of(const char *notes, RunSetup setup, const char *expected,
                     const KeyEvents *keys);

#endif
