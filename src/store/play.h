// play.h: how a finished run went.
#ifndef STORE_PLAY_H
#define STORE_PLAY_H

#include "chart/hash.h"
#include "play/run.h"

typedef struct {
    ChartHash hash;
    char *title, *artist, *difficulty;
    char *replay_path; // NULL until it is stored.
    int64_t played_at; // Unix seconds.
    RunSetup setup;    // run_setup_sets_records tells a play from practice.
    uint32_t score;
    double accuracy;
    Totals totals;
} Play;

typedef ARRAY(Play) Plays;

// The run must have been judged to its end.
Play play_of_run(const Run *run, int64_t played_at);
// The same for showing: where autoplay had a part of the chart, its perfects are left out.
Play play_of_players_part(const Run *run);

// The best of a chart's plays that set a record at this rate, or NULL. The earlier wins a tie.
const Play *plays_best(const Plays *plays, double rate);

// The best that there was at its rate when this one of them was played, or NULL.
const Play *plays_best_before(const Plays *plays, const Play *play);

void play_free(Play *play);
void plays_free(Plays *plays);

#endif
