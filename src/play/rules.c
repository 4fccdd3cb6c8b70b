#include "play/rules.h"

#include <math.h>
#include <stddef.h>

#define FULL_POINTS 305
#define FULL_SCORE 1000000

const char *const GRADE_NAMES[GRADE_COUNT] = {"perfect", "great", "good", "okay",
                                              "bad",     "miss",  "mine"};
const double GRADE_WINDOWS_MS[GRADE_MISS] = {18, 43, 76, 106, 127};
static const int64_t GRADE_POINTS[GRADE_COUNT] = {FULL_POINTS, 300, 200, 100, 50, 0, -FULL_POINTS};

Grade grade_for_error(double error_ms)
{
    Grade grade = GRADE_PERFECT;
    while (grade < GRADE_MISS && fabs(error_ms) > GRADE_WINDOWS_MS[grade] + WINDOW_SLACK_MS)
        grade++;
    return grade;
}

double round_event_time(double ms)
{
    return round(ms * 1000) / 1000;
}

void totals_add(Totals *totals, Grade grade)
{
    totals->counts[grade]++;
    totals->combo = grade < GRADE_MISS ? totals->combo + 1 : 0;
    if (totals->combo > totals->max_combo)
        totals->max_combo = totals->combo;
}

uint32_t totals_judged(const Totals *totals)
{
    uint32_t judged = 0;
    for (int grade = 0; grade <= GRADE_MISS; grade++)
        judged += totals->counts[grade];
    return judged;
}

static int64_t total_points(const Totals *totals)
{
    int64_t points = 0;
    for (int grade = 0; grade < GRADE_COUNT; grade++)
        points += GRADE_POINTS[grade] * totals->counts[grade];
    return points > 0 ? points : 0;
}

uint32_t totals_score(const Totals *totals, uint32_t judgements_in_chart)
{
    int64_t possible = (int64_t)FULL_POINTS * judgements_in_chart;
    return possible > 0 ? (uint32_t)(FULL_SCORE * total_points(totals) / possible) : 0;
}

double totals_accuracy(const Totals *totals)
{
    double possible = (double)FULL_POINTS * totals_judged(totals);
    return possible > 0 ? (double)total_points(totals) / possible : 1;
}

int64_t totals_points_lost(const Totals *totals)
{
    int64_t lost = (int64_t)FULL_POINTS * totals_judged(totals);
    for (int grade = 0; grade < GRADE_COUNT; grade++)
        lost -= GRADE_POINTS[grade] * totals->counts[grade];
    return lost;
}

const char *rank_for_accuracy(double accuracy)
{
    // All greats make 98.4%, so SS asks for mostly perfects and next to no slips.
    static const struct {
        double least;
        const char *name;
    } RANKS[] = {{0.99, "SS"}, {0.95, "S"}, {0.90, "A"}, {0.80, "B"}, {0.70, "C"}};
    for (size_t i = 0; i < sizeof RANKS / sizeof *RANKS; i++)
        if (accuracy >= RANKS[i].least)
            return RANKS[i].name;
    return "D";
}
