// play.h: how a finished run went.
#ifndef STORE_PLAY_H
#define STORE_PLAY_H

#include "chart/hash.h"
#include "play/run.h"

// What osu! itself made of a play.
typedef struct {
    char player[64];
    uint32_t counts[GRADE_MINE];
    uint32_t score, max_combo;
    bool holds_twice; // As lazer and ScoreV2 judge them, so that the counts cannot be ours.
} OsuRecord;

#define HOLDS_TWICE_NOTICE "lazer and ScoreV2 judge holds twice, so osu!'s counts differ from these"

typedef struct {
    ChartHash hash;
    char md5[33];
    bool chart_is_steady; // It has no motion to turn off.
    ChartGame game;
    double od; // NAN if the chart has none.
    char *title, *artist, *difficulty;

    char *replay_path; // NULL until it is stored.
    int64_t played_at; // Unix seconds.
    RunSetup setup;
    uint32_t pauses;
    bool practice;
    bool imported;
    OsuRecord record; // Of an imported play. Only its replay has it, and not scores.db.

    // The figures under one rule set, which need not be the one that it was played under.
    RuleSet rules;
    uint32_t score;
    double accuracy;
    Totals totals;
    double failed_ms; // INFINITY if it did not fail, or if that is not known.
    Lamp lamp;        // LAMP_NONE until the replay is judged, if the counts cannot tell.
    bool stands_in; // These are not the ones asked for: the replay has yet to be judged for those.
} Play;

typedef ARRAY(Play) Plays;

// All that is stored of a play.
typedef struct {
    Play whole;                    // The whole chart's figures, under Notefall's rules.
    Play by_rules[RULE_SET_COUNT]; // Only figures: those of the player's own part.
} JudgedPlay;

// The run must have been judged to its end.
Play play_of_run(const Run *run, int64_t played_at);
// The same for showing: where autoplay had a part of the chart, its perfects are left out.
Play play_of_players_part(const Run *run);

// Judges the run's keys under every rule set. Free `whole` with play_free.
JudgedPlay play_judge(const Run *run, int64_t played_at);

// For figures that were stored as counts under Notefall's rules: fills in what follows from them.
void play_derive_figures(Play *play);

// Whether it can be a best: it is not practice, and went to the end.
bool play_sets_record(const Play *play);

// F for a play that was cut short, whose accuracy so far has earned no rank.
const char *play_rank(const Play *play);

// The best of a chart's plays at this setup's rate, or NULL. Those with the motion off are ranked
// apart. The earlier wins a tie.
const Play *plays_best_like(const Plays *plays, const RunSetup *setup);

// The best that there was, among those like it, when this play was made; or NULL.
const Play *plays_best_before(const Plays *plays, const Play *play);

void play_free(Play *play);
void plays_free(Plays *plays);

#endif
