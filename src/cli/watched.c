#include "cli/watched.h"

#include "store/replay.h"

int watched_run(Run *run, const Arguments *arguments, const Chart *chart, const char *replay_path)
{
    RunSetup setup = run_setup_default();
    KeyEvents events = {0};
    Error err;
    if (replay_path && !replay_load(replay_path, chart, &setup, &events, &err))
        return fail_input(&err);
    const char *rules = argument_text(arguments, "--rules");
    int status = EXIT_OK;
    if (rules && !run_setup_parse_rules(&setup, rules, &err))
        status = fail_usage(arguments, "--rules: %s", err.message);
    else if (replay_path)
        run_replay(run, chart, setup, &events);
    else
        run_autoplay(run, chart, setup);
    ARRAY_FREE(&events);
    return status;
}

int watched_open(Watched *watched, const Arguments *arguments)
{
    *watched = (Watched){.speed = 1};
    int status = argument_number(arguments, "--speed", SPEED_MIN, SPEED_MAX, &watched->speed);
    if (status == EXIT_OK)
        status = argument_chart(arguments, &watched->chart);
    if (status != EXIT_OK)
        return status;

    status = watched_run(&watched->run, arguments, &watched->chart,
                         argument_text(arguments, "--replay"));
    if (status != EXIT_OK) {
        chart_free(&watched->chart);
        return status;
    }
    if (watched->run.setup.motion_off)
        motion_build_still(&watched->motion, &watched->chart);
    else
        motion_build(&watched->motion, &watched->chart);
    return EXIT_OK;
}

void watched_free(Watched *watched)
{
    motion_free(&watched->motion);
    run_free(&watched->run);
    chart_free(&watched->chart);
}
