// statistics.h: what a finished run says of the player's timing, and where it went worst.
#ifndef PLAY_STATISTICS_H
#define PLAY_STATISTICS_H

#include "motion/range.h"
#include "play/run.h"

// The middle bin is centred on 0, and together they cover every hit.
#define HISTOGRAM_BINS 51
#define PASSAGE_MS 8000.0

typedef struct {
    Totals totals;
    uint32_t presses;
    double mean_ms;
} LaneStatistics;

// Timing is of the player's own presses that hit. Releases have wider windows and are left out.
typedef struct {
    uint32_t presses, early, late;
    double mean_ms, median_ms, spread_ms; // The spread is the standard deviation. 0 with no press.
    uint32_t histogram[HISTOGRAM_BINS];
    double bin_ms;
    LaneStatistics lanes[LIMIT_LANES]; // As played.

    // The notes, within any PASSAGE_MS of song time, on which the most points were lost.
    bool has_worst; // False if none were.
    Range worst_ms;
    double worst_accuracy;
} Statistics;

Statistics statistics_of_run(const Run *run);

// The score once this many notes had been judged: two plays are compared note for note, since the
// same note is judged at another time in each.
uint32_t statistics_score_after(const Run *run, uint32_t judged);

// Sorts the values. All three are 0 if there are none.
typedef struct {
    double mean, median, deviation;
} Summary;

Summary statistics_summarise(double *values, size_t count);

#endif
