#include "screens/results/report.h"

#include "library/stars.h"
#include "store/replay.h"

static void find_best(Report *report, Scores *scores)
{
    Plays plays;
    scores_of_chart(scores, &report->play.hash, report->play.rules, &plays, &(Error){0});
    const Play *best = plays_best_before(&plays, &report->stored);
    report->has_best = best;
    if (best)
        report->best =
            (Play){.score = best->score, .accuracy = best->accuracy, .pauses = best->pauses};
    plays_free(&plays);
}

void report_set_rules(Report *report, const Context *context, RuleSet rules)
{
    Run *run = report->played->run;
    RunSetup setup = run->setup;
    setup.rules = rules;
    if (rules != run->setup.rules)
        run_change(run, setup);
    play_free(&report->play);
    report->play = play_of_players_part(run);
    report->statistics = statistics_of_run(run);
    find_best(report, context->scores);
}

void report_read_target(Report *report, const Context *context)
{
    report->target = stakes_target(&context->settings->stakes,
                                   scores_chart_target(context->scores, &report->play.hash));
}

void report_open(Report *report, const Context *context, const FinishedPlay *played, RuleSet rules)
{
    const Chart *chart = played->chart;
    *report = (Report){.played = played, .stars = stars_of_chart(chart, played->run->setup.rate)};
    report->columns =
        columns_arrange(chart->lanes, chart->scratch, context->settings->appearance.scratch_right);
    if (!played->replay_path ||
        !replay_load_play(played->replay_path, &report->stored, &(Error){0}))
        report->stored = play_of_run(played->run, g_get_real_time() / G_USEC_PER_SEC);
    scores_catch_up(context->scores, chart);
    report_set_rules(report, context, rules);
    report_read_target(report, context);
}

void report_close(Report *report)
{
    play_free(&report->stored);
    play_free(&report->play);
}
