// rules.h: the numbers of judging and scoring. A change to any of them raises RULES_VERSION.
#ifndef PLAY_RULES_H
#define PLAY_RULES_H

#include <stdint.h>

#define RULES_VERSION 1

#define SPEED_MIN 0.25
#define SPEED_MAX 10.0
#define RATE_MIN 0.5
#define RATE_MAX 2.0

// Windows are in real ms.
#define EARLY_MISS_WINDOW_MS 164.0
#define PREFER_EARLIEST_WINDOW_MS 90.0
#define RELEASE_WINDOW_FACTOR 1.5
#define WINDOW_SLACK_MS 1e-6

// These are in song ms.
#define HIT_SHOWN_MS 300.0
#define MISS_SHOWN_MS 1000.0

typedef enum {
    GRADE_PERFECT,
    GRADE_GREAT,
    GRADE_GOOD,
    GRADE_OKAY,
    GRADE_BAD,
    GRADE_MISS,
    GRADE_MINE,
    GRADE_COUNT
} Grade;

extern const char *const GRADE_NAMES[GRADE_COUNT];
extern const double GRADE_WINDOWS_MS[GRADE_MISS];

typedef struct {
    uint32_t counts[GRADE_COUNT];
    uint32_t combo;
    uint32_t max_combo;
} Totals;

Grade grade_for_error(double error_ms);

// Key times are kept to 0.001 song ms, so that a replay holds them exactly.
double round_event_time(double ms);

void totals_add(Totals *totals, Grade grade);
uint32_t totals_judged(const Totals *totals);
uint32_t totals_score(const Totals *totals, uint32_t judgements_in_chart);
double totals_accuracy(const Totals *totals);
// Against every judgement being perfect and no mine going off.
int64_t totals_points_lost(const Totals *totals);

// "SS", "S", "A", "B", "C" or "D".
const char *rank_for_accuracy(double accuracy);

#endif
