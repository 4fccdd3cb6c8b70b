// totals.h: what judgements add up to: counts, points, score, life and the lamp.
#ifndef PLAY_TOTALS_H
#define PLAY_TOTALS_H

#include "play/rules.h"

// A zeroed Totals is a play's start.
typedef struct {
    uint32_t counts[GRADE_COUNT];
    uint32_t combo;
    uint32_t max_combo;
    uint16_t life_lost; // In tenths, so that none left is exact.
    uint8_t bonus_lost; // osu!'s.
    uint8_t rules;      // A RuleSet.
    double points;      // Towards the accuracy.
    double bonus_score; // Towards osu!'s score.
} Totals;

// From worst to best. scores.db holds these numbers.
typedef enum { LAMP_NONE, LAMP_FAILED, LAMP_CLEAR, LAMP_FULL_COMBO, LAMP_PERFECT, LAMP_COUNT } Lamp;

extern const char *const LAMP_NAMES[LAMP_COUNT];  // As JSON has them,
extern const char *const LAMP_TITLES[LAMP_COUNT]; // and as players do.

void totals_add(Totals *totals, const Rules *rules, Grade grade, double error_ms);

// For counts that were stored without their points. The rules must give points by grade.
void totals_count_points(Totals *totals);

uint32_t totals_judged(const Totals *totals);
// Of the chart's taps and holds: a mine that counts as a miss is not among them.
uint32_t totals_notes_judged(const Totals *totals);

uint32_t totals_score(const Totals *totals, const Rules *rules, uint32_t judgements_in_chart);
double totals_accuracy(const Totals *totals);
// Against every judgement being perfect and no mine going off.
double totals_points_lost(const Totals *totals);
// The accuracy at the end, if all the rest is perfect.
double totals_best_accuracy(const Totals *totals, uint32_t judgements_in_chart);

// From 0 to 100.
double totals_life(const Totals *totals);

// The lamp of a play that never failed.
Lamp totals_lamp(const Totals *totals);
// For counts whose order is not known: LAMP_NONE unless they alone tell whether the play failed.
Lamp totals_certain_lamp(const Totals *totals);

#endif
