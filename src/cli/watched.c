#include "cli/watched.h"

#include "store/replay.h"

int watched_open(Watched *watched, const Arguments *arguments)
{
    *watched = (Watched){.speed = 1};
    int status = argument_number(arguments, "--speed", SPEED_MIN, SPEED_MAX, &watched->speed);
    if (status == EXIT_OK)
        status = argument_chart(arguments, &watched->chart);
    if (status != EXIT_OK)
        return status;

    const char *replay = argument_text(arguments, "--replay");
    Error err;
    if (!replay) {
        run_autoplay(&watched->run, &watched->chart, run_setup_default());
    } else if (!replay_load_run(replay, &watched->chart, &watched->run, &err)) {
        chart_free(&watched->chart);
        return fail_input(&err);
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
