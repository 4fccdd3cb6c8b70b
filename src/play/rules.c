#include "play/rules.h"

#include <math.h>

#define DEFAULT_OD 8.0
// For a rank that asks for more than its figure.
#define OVER(accuracy) ((accuracy) + 1e-12)

const char *const GRADE_NAMES[GRADE_COUNT] = {"perfect", "great", "good", "okay",
                                              "bad",     "miss",  "mine"};
const char *const RULE_SET_NAMES[] = {"notefall", "osu", "quaver", "etterna"};
const char *const RULE_SET_TITLES[] = {"Notefall", "osu!", "Quaver", "Etterna"};

// Etterna's Wife3 curve, at judge 4.
static double wife_points(double error_ms)
{
    double off_ms = fabs(error_ms);
    if (off_ms <= 5 + WINDOW_SLACK_MS)
        return 2;
    return off_ms <= 65 ? 2 * erf((65 - off_ms) / 22.7) : -5.5 * (off_ms - 65) / (180 - 65);
}

// clang-format off
const Rules RULE_SETS[RULE_SET_COUNT] = {
    {
        .set = RULES_NOTEFALL,
        .grade_names = {"Perfect", "Great", "Good", "Okay", "Bad", "Miss", "Mine"},
        .grade_words = {"PERFECT", "GREAT", "GOOD", "OKAY", "BAD", "MISS", "MINE"},
        .windows_ms = {18, 43, 76, 106, 127},
        .early_ms = 164, .late_ms = 127, .earliest_ms = 90,
        .holds = HOLDS_JUDGED_TWICE, .release_factor = 1.5,
        .worst_release = GRADE_BAD, .unreleased = GRADE_GOOD,
        .mines = MINES_COST_POINTS,
        .ends_combo = GRADE_MISS,
        .points = {305, 300, 200, 100, 50, 0, -305},
        // All greats make 98.4%, so SS asks for mostly perfects and next to no slips.
        .ranks = {{0.99, "SS"}, {0.95, "S"}, {0.9, "A"}, {0.8, "B"}, {0.7, "C"}, {-INFINITY, "D"}},
    },
    {
        .set = RULES_OSU,
        .grade_names = {"MAX", "300", "200", "100", "50", "Miss", "Mine"},
        .grade_words = {"MAX", "300", "200", "100", "50", "MISS", "MINE"},
        .whole_ms = true,
        .waits_for_previous = true,
        .holds = HOLDS_JUDGED_ONCE, .release_factor = 1,
        .mines = MINES_IGNORED,
        .ends_combo = GRADE_MISS,
        .points = {300, 300, 200, 100, 50, 0, 0},
        .has_bonus = true,
        .ranks = {{1, "SS"}, {OVER(0.95), "S"}, {OVER(0.9), "A"}, {OVER(0.8), "B"},
                  {OVER(0.7), "C"}, {-INFINITY, "D"}},
    },
    {
        .set = RULES_QUAVER,
        .grade_names = {"Marvelous", "Perfect", "Great", "Good", "Okay", "Miss", "Mine"},
        .grade_words = {"MARVELOUS", "PERFECT", "GREAT", "GOOD", "OKAY", "MISS", "MINE"},
        .windows_ms = {18, 43, 76, 106, 127},
        .early_ms = 164, .late_ms = 127, .earliest_ms = 164,
        .holds = HOLDS_JUDGED_TWICE, .release_factor = 1.5,
        .worst_release = GRADE_OKAY, .unreleased = GRADE_OKAY,
        .mines = MINES_ARE_MISSES, .mine_reach_ms = 18,
        .ends_combo = GRADE_MISS,
        .points = {100, 98.25, 65, 25, -100, -50, -50},
        .ranks = {{1, "X"}, {0.99, "SS"}, {0.95, "S"}, {0.9, "A"}, {0.8, "B"}, {0.7, "C"},
                  {-INFINITY, "D"}},
    },
    {
        .set = RULES_ETTERNA,
        .grade_names = {"Marvelous", "Perfect", "Great", "Good", "Bad", "Miss", "Mine"},
        .grade_words = {"MARVELOUS", "PERFECT", "GREAT", "GOOD", "BAD", "MISS", "MINE"},
        .windows_ms = {22.5, 45, 90, 135, 180},
        .early_ms = 180, .late_ms = 180, .earliest_ms = 0,
        .holds = HOLDS_KEPT, .release_factor = 1, .unreleased = GRADE_PERFECT,
        .grace_ms = 250, .drop_points = -4.5,
        .mines = MINES_COST_POINTS,
        .ends_combo = GRADE_OKAY,
        .points = {[GRADE_PERFECT] = 2, [GRADE_MISS] = -5.5, [GRADE_MINE] = -7},
        .points_for_error = wife_points,
        .may_be_negative = true,
        .ranks = {{0.999935, "AAAAA"}, {0.99955, "AAAA"}, {0.997, "AAA"}, {0.93, "AA"}, {0.8, "A"},
                  {0.7, "B"}, {0.6, "C"}, {-INFINITY, "D"}},
    },
};
// clang-format on

// They are whole song ms. The slack keeps a product that should be whole from falling short.
static double osu_window_ms(double base_ms, const OsuOptions *osu, double rate)
{
    double modded_ms = osu->mods & OSU_HARD_ROCK ? base_ms / 1.4
                       : osu->mods & OSU_EASY    ? base_ms * 1.4
                                                 : base_ms;
    return floor(modded_ms * rate + WINDOW_SLACK_MS) / rate;
}

Rules rules_for_chart(RuleSet set, const OsuOptions *osu, const Chart *chart, double rate)
{
    Rules rules = RULE_SETS[set];
    if (set != RULES_OSU)
        return rules;
    double od = osu->has_od ? osu->od : isnan(chart->od) ? DEFAULT_OD : chart->od;
    const double bases_ms[] = {16, 64 - 3 * od, 97 - 3 * od, 127 - 3 * od, 151 - 3 * od};
    for (Grade grade = 0; grade < GRADE_MISS; grade++)
        rules.windows_ms[grade] = osu_window_ms(bases_ms[grade], osu, rate);
    rules.early_ms = rules.earliest_ms = osu_window_ms(188 - 3 * od, osu, rate);
    rules.late_ms = rules.windows_ms[GRADE_OKAY] - 1 / rate;
    rules.score_factor =
        pow(0.5, __builtin_popcount(osu->mods & (OSU_EASY | OSU_NO_FAIL | OSU_HALF_TIME)));
    return rules;
}

RuleSet rules_chosen(int choice, ChartGame game)
{
    static const RuleSet OWN[GAME_COUNT] = {
        [GAME_OSU] = RULES_OSU, [GAME_QUAVER] = RULES_QUAVER, [GAME_STEPMANIA] = RULES_ETTERNA};
    return choice == RULES_OF_THE_CHART ? OWN[game] : (RuleSet)choice;
}

Grade rules_grade(const Rules *rules, double error_ms)
{
    Grade grade = GRADE_PERFECT;
    while (grade < GRADE_MISS && fabs(error_ms) > rules->windows_ms[grade] + WINDOW_SLACK_MS)
        grade++;
    return grade;
}

const char *rules_rank(RuleSet set, double accuracy)
{
    const Rank *rank = RULE_SETS[set].ranks;
    while (accuracy < rank->least_accuracy)
        rank++;
    return rank->name;
}

double round_event_time(double ms)
{
    return round(ms * 1000) / 1000;
}
