#include "screens/play/contest.h"

#include "store/replay.h"

#define BEFORE_RESULTS_MS 1100.0
#define BEFORE_RESTART_MS 500.0

static RuleSet players_rules(const Session *session)
{
    return rules_chosen(session->context->settings->rules, session->chart->game);
}

static void load_best(Contest *contest, const Session *session)
{
    RunSetup wanted = session->transport.live.setup, setup;
    wanted.rules = players_rules(session);
    ChartHash hash = chart_hash(session->chart);
    Play best;
    if (!run_setup_sets_records(&wanted) ||
        !scores_best(session->context->scores, &hash, &wanted, &best))
        return;
    KeyEvents events;
    if (replay_load(best.replay_path, session->chart, &setup, &events, &(Error){0})) {
        setup.rules = wanted.rules;
        run_replay(&contest->best, session->chart, setup, &events);
        ARRAY_FREE(&events);
    }
    play_free(&best);
}

void contest_prepare(Contest *contest, const Session *session)
{
    const Context *context = session->context;
    ChartHash hash = chart_hash(session->chart);
    contest->chart_target = scores_chart_target(context->scores, &hash);
    run_free(&contest->best);
    if (context->settings->appearance.shown[PART_BEST])
        load_best(contest, session);
    const Run *run = &session->transport.live;
    if (run->log.count > 0 && run->setup.rules != players_rules(session))
        ui_toast(context->ui, TOAST_INFO, "%s's rules hold from the next try.",
                 RULE_SET_TITLES[players_rules(session)]);
}

void contest_free(Contest *contest)
{
    run_free(&contest->best);
}

// Settings changed from the pause menu hold from the next try, so that none is lost in hindsight.
static void take_up_settings(Contest *contest, Session *session)
{
    Transport *transport = &session->transport;
    contest->stakes = session->context->settings->stakes;
    if (transport->paused || transport->live.setup.rules == players_rules(session))
        return;
    transport->live.setup.rules = players_rules(session);
    transport_retry(transport);
}

// Or a player who has walked away would come back to a song that is still restarting.
static bool was_attended(const Run *run)
{
    for (int lane = 0; lane < run->chart->lanes; lane++)
        if (run->keys[lane].count > 0)
            return true;
    return false;
}

ContestState contest_follow(Contest *contest, Session *session, double now_ms)
{
    Transport *transport = &session->transport;
    Run *run = &transport->live;
    if (run->log.count == 0)
        take_up_settings(contest, session);
    if (!run->setup.stopped) {
        contest->lost_to = stakes_apply(&contest->stakes, contest->chart_target, run);
        if (contest->lost_to == ENDS_NEVER)
            return CONTEST_GOES_ON;
        contest->lost_ms = now_ms;
        transport_pause(transport);
        ui_toast(session->context->ui, TOAST_INFO, "%s.", ENDING_TITLES[contest->lost_to]);
    }
    bool restarts = contest->stakes.restarts && was_attended(run);
    double left_ms = contest->lost_ms + (restarts ? BEFORE_RESTART_MS : BEFORE_RESULTS_MS) - now_ms;
    ui_redraw_in(session->context->ui, fmax(left_ms, 0));
    if (left_ms > 0)
        return CONTEST_JUST_LOST;
    if (!restarts)
        return CONTEST_OVER;
    transport_retry(transport);
    transport_skip_intro(transport);
    return CONTEST_GOES_ON;
}
