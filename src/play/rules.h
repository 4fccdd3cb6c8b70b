// rules.h: each game's way of judging and scoring, as a description that the one judge follows.
// A change to Notefall's own raises RULES_VERSION.
#ifndef PLAY_RULES_H
#define PLAY_RULES_H

#include <stdint.h>

#include "base/text.h"
#include "chart/chart.h"

#define RULES_VERSION 1

#define SPEED_MIN 0.25
#define SPEED_MAX 10.0
#define RATE_MIN 0.5
#define RATE_MAX 2.0
#define OD_MAX 10.0

#define WINDOW_SLACK_MS 1e-6

// These are in song ms.
#define HIT_SHOWN_MS 300.0
#define MISS_SHOWN_MS 1000.0

// Every rule set has these six and the mine, under its own names.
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

extern const char *const GRADE_NAMES[GRADE_COUNT]; // As JSON has them.

// scores.db holds these numbers.
typedef enum { RULES_NOTEFALL, RULES_OSU, RULES_QUAVER, RULES_ETTERNA, RULE_SET_COUNT } RuleSet;

// As a choice of rules only: rules_chosen turns it into a RuleSet.
#define RULES_OF_THE_CHART RULE_SET_COUNT

extern const char *const RULE_SET_NAMES[RULE_SET_COUNT];  // As files and flags have them,
extern const char *const RULE_SET_TITLES[RULE_SET_COUNT]; // and as players do.

// The bits are those of osu!'s replays, which is where these come from.
enum { OSU_NO_FAIL = 1, OSU_EASY = 1 << 1, OSU_HARD_ROCK = 1 << 4, OSU_HALF_TIME = 1 << 8 };

// What matters under osu!'s rules alone.
typedef struct {
    bool has_od; // In place of the chart's.
    double od;
    uint32_t mods;
} OsuOptions;

typedef enum {
    HOLDS_JUDGED_TWICE, // The head, and then the release.
    HOLDS_JUDGED_ONCE,  // At the end, by both errors. One that was dropped can be taken again.
    HOLDS_KEPT,         // The head only; but a key that stays up too long costs points.
} HoldRule;

typedef enum { MINES_COST_POINTS, MINES_ARE_MISSES, MINES_IGNORED } MineRule;

typedef struct {
    double least_accuracy;
    const char *name;
} Rank;

// Times are real ms.
typedef struct {
    const char *grade_names[GRADE_COUNT];
    const char *grade_words[GRADE_COUNT]; // In capitals.
    Rank ranks[8];                        // From the best down to one that has no least.

    double windows_ms[GRADE_MISS];
    // A press reaches heads from this early to this late. It takes the earliest within
    // `earliest_ms`, or else the nearest.
    double early_ms, late_ms, earliest_ms;
    double release_factor; // Widens the windows for a release.
    double grace_ms;       // How long a key may be up, for HOLDS_KEPT.
    double mine_reach_ms;

    double points[GRADE_COUNT];
    double (*points_for_error)(double error_ms); // If set, gives a hit's in place of its grade.
    double drop_points;                          // For HOLDS_KEPT.
    double score_factor;                         // For a score with a bonus.

    RuleSet set;
    HoldRule holds;
    MineRule mines;
    Grade unreleased;        // For a key that stays down, unless holds are judged once.
    Grade worst_release;     // For HOLDS_JUDGED_TWICE.
    Grade ends_combo;        // This and any worse.
    bool whole_ms;           // Errors are rounded to whole song ms.
    bool waits_for_previous; // A note takes no press before the head of the one before it.
    bool may_be_negative;    // The accuracy.
    bool has_bonus;          // The score is osu!'s, and not the points'.
} Rules;

// The windows of osu! depend on the chart and the rate, so only rules_for_chart has them.
extern const Rules RULE_SETS[RULE_SET_COUNT];

Rules rules_for_chart(RuleSet set, const OsuOptions *osu, const Chart *chart, double rate);

// `choice` is a RuleSet or RULES_OF_THE_CHART.
RuleSet rules_chosen(int choice, ChartGame game);

Grade rules_grade(const Rules *rules, double error_ms);
const char *rules_rank(RuleSet set, double accuracy);

// Key times are kept to 0.001 song ms, so that a replay holds them exactly.
double round_event_time(double ms);

#endif
