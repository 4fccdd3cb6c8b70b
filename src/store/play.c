#include "store/play.h"

#include <glib.h>
#include <math.h>

// A rate reached in steps may differ in its last bits from the same one typed.
#define SAME_RATE 1e-6

Play play_of_run(const Run *run, int64_t played_at)
{
    const Chart *chart = run->chart;
    Totals totals = run_totals_at(run, INFINITY);
    return (Play){
        .hash = chart_hash(chart),
        .title = g_strdup(chart->title),
        .artist = g_strdup(chart->artist),
        .difficulty = g_strdup(chart->difficulty),
        .played_at = played_at,
        .setup = run->setup,
        .score = totals_score(&totals, chart->judgement_count),
        .accuracy = totals_accuracy(&totals),
        .totals = totals,
    };
}

Play play_of_players_part(const Run *run)
{
    Play play = play_of_run(run, 0);
    if (run_setup_is_partial(&run->setup)) {
        play.totals = run->player_totals;
        play.accuracy = totals_accuracy(&play.totals);
        play.score = totals_score(&play.totals, totals_judged(&play.totals));
    }
    return play;
}

static bool beats(const Play *play, const Play *best, double rate)
{
    return run_setup_sets_records(&play->setup) && fabs(play->setup.rate - rate) < SAME_RATE &&
           (!best || play->score > best->score);
}

const Play *plays_best(const Plays *plays, double rate)
{
    const Play *best = NULL;
    ARRAY_EACH (play, plays)
        if (beats(play, best, rate))
            best = play;
    return best;
}

const Play *plays_best_before(const Plays *plays, const Play *play)
{
    const Play *best = NULL;
    ARRAY_EACH (other, plays)
        if (other->played_at < play->played_at && beats(other, best, play->setup.rate))
            best = other;
    return best;
}

void play_free(Play *play)
{
    g_free(play->title);
    g_free(play->artist);
    g_free(play->difficulty);
    g_free(play->replay_path);
    *play = (Play){0};
}

void plays_free(Plays *plays)
{
    ARRAY_EACH (play, plays)
        play_free(play);
    ARRAY_FREE(plays);
}
