// endurance_bench.c: whether memory stays flat as a player goes round the game again and again.
#include <malloc.h>
#include <stdlib.h>
#include <unistd.h>

#include "formats/formats.h"
#include "support/charts.h"
#include "support/game.h"
#include "support/measure.h"

#define WARM_UP_ROUNDS 20
#define ROUNDS 200
#define SONG "charts/first-light/hard.json"

static double heap_mib(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / (double)MIB;
}

static double resident_mib(void)
{
    g_autofree char *text = NULL;
    require(g_file_get_contents("/proc/self/statm", &text, NULL, NULL));
    return strtod(strchr(text, ' '), NULL) * (double)sysconf(_SC_PAGESIZE) / (double)MIB;
}

static void go(App *app, Transition transition, const char *title)
{
    Error err;
    assert_ok(stack_apply(&app->stack, transition, &err), &err);
    game_await_title(app, title);
}

// Starts a play, leaps to the results of a sloppy one, seeks about in its replay and comes back.
static void go_round(App *app, const Chart *chart, GRand *random)
{
    go(app, GO_PUSH(.screen = SCREEN_PLAY, .chart = chart_request_make(SONG, 0)), "* - lead-in");
    KeyEvents events = {0};
    test_sloppy_events(chart, random, &events);
    go(app, (Transition){TRANSITION_REPLACE, game_results_request(app, SONG, &events)},
       "Notefall - Results - *");
    ARRAY_FREE(&events);

    game_press(app, SDLK_w);
    game_await_title(app, "Notefall - Preview - * - playing");
    const SDL_Keycode seeks[] = {SDLK_RIGHT, SDLK_END, SDLK_LEFT};
    for (size_t i = 0; i < G_N_ELEMENTS(seeks); i++)
        game_press(app, seeks[i]);
    go(app, GO_BACK, "Notefall - Results - *");
    go(app, GO_BACK, "Notefall - Songs - *");
}

int main(void)
{
    char *home = game_make_home();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Chart chart;
    Error err;
    assert_ok(formats_read_one(SONG, 0, &chart, &err), &err);
    App app;
    game_open(&app, (Request){.screen = SCREEN_SELECT});
    app.settings.frame_cap = 0;

    // What is being loaded in the background comes and goes, so the least of some rounds counts.
    double heap[2] = {INFINITY, INFINITY}, resident[2] = {INFINITY, INFINITY};
    for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
        go_round(&app, &chart, random);
        bool late = round >= ROUNDS - 10;
        if (late || (round >= -10 && round < 0)) {
            heap[late] = fmin(heap[late], heap_mib());
            resident[late] = fmin(resident[late], resident_mib());
        }
    }
    measure_report("Memory over 200 plays and 600 seeks", heap[1] - heap[0] <= 1,
                   "heap %.1f to %.1f MiB (target: within 1); resident %.0f to %.0f MiB", heap[0],
                   heap[1], resident[0], resident[1]);
    app_close(&app);
    chart_free(&chart);
    test_remove_folder(home);
    return 0;
}
