#include "store/play.h"

#include <glib.h>
#include <math.h>

// A rate reached in steps may differ in its last bits from the same one typed.
#define SAME_RATE 1e-6

static void set_figures(Play *play, const Run *run, Totals totals, uint32_t judgements)
{
    play->rules = run->setup.rules;
    play->score = totals_score(&totals, &run->rules, judgements);
    play->accuracy = totals_accuracy(&totals);
    play->totals = totals;
    play->lamp = run_lamp(run);
    play->failed_ms = fmin(run->failed_ms, run->setup.stopped ? run->setup.stopped_ms : INFINITY);
}

static void set_whole_figures(Play *play, const Run *run)
{
    set_figures(play, run, run_totals_at(run, INFINITY), run->judgement_count);
}

static void set_players_figures(Play *play, const Run *run)
{
    set_figures(play, run, run->player_totals, run->player_judgement_count);
}

Play play_of_run(const Run *run, int64_t played_at)
{
    const Chart *chart = run->chart;
    Play play = {
        .hash = chart_hash(chart),
        .title = g_strdup(chart->title),
        .artist = g_strdup(chart->artist),
        .difficulty = g_strdup(chart->difficulty),
        .game = chart->game,
        .od = chart->od,
        .chart_is_steady = !chart_has_motion(chart),
        .played_at = played_at,
        .setup = run->setup,
        .practice = !run_setup_sets_records(&run->setup),
        .pauses = run->pauses,
    };
    g_strlcpy(play.md5, chart->md5, sizeof play.md5);
    play.setup.motion_off &= !play.chart_is_steady;
    set_whole_figures(&play, run);
    return play;
}

Play play_of_players_part(const Run *run)
{
    Play play = play_of_run(run, 0);
    set_players_figures(&play, run);
    return play;
}

JudgedPlay play_judge(const Run *run, int64_t played_at)
{
    JudgedPlay judged = {.whole = play_of_run(run, played_at)};
    RunSetup setup = run->setup;
    for (setup.rules = 0; setup.rules < RULE_SET_COUNT; setup.rules++) {
        Run again;
        run_rejudge(&again, run, setup);
        set_players_figures(&judged.by_rules[setup.rules], &again);
        if (setup.rules == RULES_NOTEFALL)
            set_whole_figures(&judged.whole, &again);
        run_free(&again);
    }
    return judged;
}

void play_derive_figures(Play *play)
{
    totals_count_points(&play->totals);
    play->accuracy = totals_accuracy(&play->totals);
    play->lamp = play->setup.stopped ? LAMP_FAILED : totals_certain_lamp(&play->totals);
    play->failed_ms = INFINITY;
}

bool play_sets_record(const Play *play)
{
    return !play->practice && !play->setup.stopped;
}

static bool beats(const Play *play, const Play *best, const RunSetup *like)
{
    return play_sets_record(play) && !play->stands_in &&
           fabs(play->setup.rate - like->rate) < SAME_RATE &&
           (play->chart_is_steady || play->setup.motion_off == like->motion_off) &&
           (!best || play->score > best->score);
}

const char *play_rank(const Play *play)
{
    return play->setup.stopped ? "F" : rules_rank(play->rules, play->accuracy);
}

const Play *plays_best_like(const Plays *plays, const RunSetup *setup)
{
    const Play *best = NULL;
    ARRAY_EACH (play, plays)
        if (beats(play, best, setup))
            best = play;
    return best;
}

// Within one second, replays' names are in the order played. One that has none is the newest.
static bool is_earlier(const Play *play, const Play *than)
{
    if (play->played_at != than->played_at)
        return play->played_at < than->played_at;
    return !than->replay_path || g_strcmp0(play->replay_path, than->replay_path) < 0;
}

const Play *plays_best_before(const Plays *plays, const Play *play)
{
    const Play *best = NULL;
    ARRAY_EACH (other, plays)
        if (is_earlier(other, play) && beats(other, best, &play->setup))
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
