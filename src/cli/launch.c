#include "cli/launch.h"

#include "app/app.h"
#include "base/text.h"
#include "store/replay.h"

// Autoplay would have every note, and its perfect score would be stored as the player's.
static int refuse_empty_part(const Arguments *arguments, const Chart *chart, double from_ms)
{
    ARRAY_EACH (note, &chart->notes)
        if (note->head.ms >= from_ms)
            return EXIT_OK;
    return fail_usage(arguments, "--from: there is no note at or after %s",
                      text_clock_exact(from_ms).text);
}

// Reads the files once before the window opens, so that a mistake is told with or without a
// display.
static int check_files(const Arguments *arguments, const char *start_option, ChartRequest *request)
{
    Chart chart;
    int status = argument_chart(arguments, &chart);
    if (status != EXIT_OK)
        return status;
    status = argument_time(arguments, start_option, &chart, &request->start_ms);
    if (status == EXIT_OK && argument_text(arguments, "--from"))
        status = refuse_empty_part(arguments, &chart, request->start_ms);
    RunSetup setup;
    KeyEvents events = {0};
    Error err;
    if (status == EXIT_OK && request->replay_path &&
        !replay_load(request->replay_path, &chart, &setup, &events, &err))
        status = fail_input(&err);
    ARRAY_FREE(&events);
    chart_free(&chart);
    return status;
}

int launch_chart(const Arguments *arguments, ScreenId screen, const char *start_option)
{
    Request request = {screen, .chart = chart_request_make(arguments->operands.items[0], 0)};
    ChartRequest *chart = &request.chart;
    chart->paused = argument_text(arguments, "--paused");
    chart->replay_path = g_strdup(argument_text(arguments, "--replay"));
    int status = argument_chart_index(arguments, &chart->chart_index);
    if (status == EXIT_OK)
        status = argument_number(arguments, "--speed", SPEED_MIN, SPEED_MAX, &chart->speed);
    if (status == EXIT_OK)
        status = argument_number(arguments, "--rate", RATE_MIN, RATE_MAX, &chart->setup.rate);
    if (status == EXIT_OK && chart->replay_path && argument_text(arguments, "--rate"))
        status = fail_usage(arguments, "a replay has its own rate; leave out --rate");
    if (status == EXIT_OK)
        status = check_files(arguments, start_option, chart);
    if (status != EXIT_OK) {
        request_free(&request);
        return status;
    }
    Error err;
    return app_run(request, &err) ? EXIT_OK : fail_input(&err);
}
