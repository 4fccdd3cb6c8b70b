#include "screens/request.h"

#include <glib.h>
#include <math.h>

ChartRequest chart_request_make(const char *path, size_t chart_index)
{
    return (ChartRequest){
        .path = g_strdup(path),
        .chart_index = chart_index,
        .setup = run_setup_default(),
        .start_ms = NAN,
        .speed = NAN,
        .loop_from_ms = NAN,
        .loop_to_ms = NAN,
    };
}

ChartRequest chart_request_copy(const ChartRequest *request)
{
    ChartRequest copy = *request;
    copy.path = g_strdup(request->path);
    copy.replay_path = g_strdup(request->replay_path);
    return copy;
}

void chart_request_free(ChartRequest *request)
{
    g_free(request->path);
    g_free(request->replay_path);
    *request = (ChartRequest){0};
}

Request request_take(Request *request)
{
    Request taken = *request;
    *request = (Request){.screen = taken.screen};
    return taken;
}

static void finished_play_free(FinishedPlay *played)
{
    if (played->run)
        run_free(played->run);
    if (played->chart)
        chart_free(played->chart);
    g_free(played->run);
    g_free(played->chart);
    g_free(played->replay_path);
    g_free(played->store_error);
}

void request_free(Request *request)
{
    g_free(request->path);
    chart_request_free(&request->chart);
    finished_play_free(&request->played);
    *request = (Request){0};
}
