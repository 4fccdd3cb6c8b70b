#include "play/totals.h"

#include <math.h>

#define FULL_SCORE 1e6
#define FULL_LIFE 1000
#define FULL_BONUS 100

const char *const LAMP_NAMES[LAMP_COUNT] = {"", "failed", "clear", "full-combo", "perfect"};
const char *const LAMP_TITLES[LAMP_COUNT] = {"", "Failed", "Clear", "Full combo", "Perfect"};

static const int LIFE_STEPS[GRADE_COUNT] = {5, 4, 2, -30, -45, -60, -60};

// osu!'s ScoreV1: half is the grade's value, and half its bonus value times the bonus's root.
static const struct {
    double value, bonus_value;
    int bonus_step;
} OSU_SCORES[GRADE_COUNT] = {{320, 32, 2},  {300, 32, 1}, {200, 16, -8},
                             {100, 8, -24}, {50, 4, -44}, {0, 0, -FULL_BONUS}};

static void add_bonus_score(Totals *totals, Grade grade)
{
    int lost = CLAMP(totals->bonus_lost - OSU_SCORES[grade].bonus_step, 0, FULL_BONUS);
    totals->bonus_lost = (uint8_t)lost;
    totals->bonus_score +=
        OSU_SCORES[grade].value + OSU_SCORES[grade].bonus_value * sqrt(FULL_BONUS - lost);
}

void totals_add(Totals *totals, const Rules *rules, Grade grade, double error_ms)
{
    totals->rules = (uint8_t)rules->set;
    totals->counts[grade]++;
    totals->counts[GRADE_MISS] += grade == GRADE_MINE && rules->mines == MINES_ARE_MISSES;
    totals->combo = grade < rules->ends_combo ? totals->combo + 1 : 0;
    totals->max_combo = MAX(totals->max_combo, totals->combo);
    totals->life_lost = (uint16_t)CLAMP(totals->life_lost - LIFE_STEPS[grade], 0, FULL_LIFE);
    totals->points += rules->points_for_error && grade < GRADE_MISS
                          ? rules->points_for_error(error_ms)
                          : rules->points[grade];
    if (rules->has_bonus)
        add_bonus_score(totals, grade);
}

void totals_count_points(Totals *totals)
{
    totals->points = 0;
    for (Grade grade = 0; grade < GRADE_COUNT; grade++)
        totals->points += RULE_SETS[totals->rules].points[grade] * totals->counts[grade];
}

uint32_t totals_judged(const Totals *totals)
{
    uint32_t judged = 0;
    for (Grade grade = 0; grade <= GRADE_MISS; grade++)
        judged += totals->counts[grade];
    return judged;
}

static uint32_t mines_judged(const Totals *totals)
{
    return RULE_SETS[totals->rules].mines == MINES_ARE_MISSES ? totals->counts[GRADE_MINE] : 0;
}

uint32_t totals_notes_judged(const Totals *totals)
{
    return totals_judged(totals) - mines_judged(totals);
}

static double full_points(const Totals *totals, uint32_t judgements)
{
    return RULE_SETS[totals->rules].points[GRADE_PERFECT] * judgements;
}

uint32_t totals_score(const Totals *totals, const Rules *rules, uint32_t judgements_in_chart)
{
    if (judgements_in_chart == 0)
        return 0;
    if (rules->has_bonus)
        return (uint32_t)lround(FULL_SCORE * rules->score_factor * totals->bonus_score /
                                (2 * OSU_SCORES[GRADE_PERFECT].value * judgements_in_chart));
    return (uint32_t)(FULL_SCORE * fmax(totals->points, 0) /
                      full_points(totals, judgements_in_chart + mines_judged(totals)));
}

double totals_accuracy(const Totals *totals)
{
    double possible = full_points(totals, totals_judged(totals));
    if (possible == 0)
        return 1;
    bool floored = totals->points < 0 && !RULE_SETS[totals->rules].may_be_negative;
    return floored ? 0 : totals->points / possible;
}

double totals_points_lost(const Totals *totals)
{
    return full_points(totals, totals_judged(totals)) - totals->points;
}

double totals_best_accuracy(const Totals *totals, uint32_t judgements_in_chart)
{
    double possible = full_points(totals, judgements_in_chart + mines_judged(totals));
    return possible > 0 ? (possible - totals_points_lost(totals)) / possible : 1;
}

double totals_life(const Totals *totals)
{
    return (FULL_LIFE - totals->life_lost) / 10.0;
}

Lamp totals_lamp(const Totals *totals)
{
    Grade worst = GRADE_MINE;
    while (worst > GRADE_PERFECT && totals->counts[worst] == 0)
        worst--;
    if (worst <= GRADE_GREAT)
        return LAMP_PERFECT;
    return worst < RULE_SETS[totals->rules].ends_combo ? LAMP_FULL_COMBO : LAMP_CLEAR;
}

Lamp totals_certain_lamp(const Totals *totals)
{
    int64_t lost = 0, gained = 0;
    for (Grade grade = 0; grade < GRADE_COUNT; grade++) {
        lost += (int64_t)MAX(-LIFE_STEPS[grade], 0) * totals->counts[grade];
        gained += (int64_t)MAX(LIFE_STEPS[grade], 0) * totals->counts[grade];
    }
    if (lost < FULL_LIFE)
        return totals_lamp(totals);
    return lost - gained >= FULL_LIFE ? LAMP_FAILED : LAMP_NONE;
}
