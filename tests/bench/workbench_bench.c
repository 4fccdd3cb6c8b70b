// workbench_bench.c: how soon the preview shows a saved chart, and a dragged curve.
#include <SDL.h>

#include "base/platform.h"
#include "formats/formats.h"
#include "support/measure.h"
#include "support/preview_rig.h"

#define ROUNDS 9
#define SAVE_TARGET_MS 200.0
#define DRAG_TARGET_MS 50.0

static char *large_chart(int notes)
{
    GString *text =
        g_string_new("{\"format\": 1, \"lanes\": 4, \"bpm\": [{\"beat\": 0, \"bpm\": 200}],\n"
                     "\"templates\": [{\"name\": \"brake\", \"speed\": [[[0, 0.4], [250, 0.4], "
                     "[250, 2.5], [500, 2.5]]]}],\n\"notes\": [");
    for (int i = 0; i < notes; i++)
        g_string_append_printf(text, "%s\n    {\"beat\": [%d, %d, 4], \"lane\": %d%s}",
                               i ? "," : "", i / 4, i % 4, i % 4,
                               i % 3 ? "" : ", \"template\": \"brake\"");
    return g_string_free(g_string_append(text, "\n]}\n"), false);
}

// Steps as the game does by itself, until it has shown a frame of a later revision.
static double ms_until_redrawn(PreviewRig *rig, double since_ms)
{
    const Timeline *timeline = &rig->preview->timeline;
    Error err;
    for (unsigned revision = timeline->revision; timeline->revision == revision;)
        assert_ok(app_step(&rig->app, &err), &err);
    return platform_now_ms() - since_ms;
}

static void read_chart(void *path)
{
    Chart chart;
    Error err;
    assert_ok(formats_read_one(path, 0, &chart, &err), &err);
    chart_free(&chart);
}

static void measure_saves(PreviewRig *rig, const char *name, const char *text)
{
    double samples[ROUNDS];
    g_autoptr(GString) saved = g_string_new(text);
    for (int round = 0; round < ROUNDS; round++) {
        g_string_append_c(saved, '\n');
        require(g_file_set_contents(rig->path, saved->str, -1, NULL));
        samples[round] = ms_until_redrawn(rig, platform_now_ms());
        while (rig->preview->bench.findings.checking)
            game_settle(&rig->app);
    }
    double median = measure_percentile(samples, ROUNDS, 0.5);
    g_autofree char *what = g_strconcat("Save to redraw: ", name, NULL);
    measure_report(what, median <= SAVE_TARGET_MS,
                   "%.0f ms, worst %.0f (target %.0f; reading the file alone %.0f)", median,
                   measure_percentile(samples, ROUNDS, 1), SAVE_TARGET_MS,
                   measure_median_ms(read_chart, rig->path, 3));
}

static void measure_drag(PreviewRig *rig, const char *name)
{
    const CurveGraph *graph = &rig->preview->bench.templates.graph;
    Point at = plot_to_screen(&graph->plot, graph->curve.points.items[0]);
    double samples[ROUNDS];
    game_mouse_down(&rig->app, at, SDL_BUTTON_LEFT, 1);
    for (int round = 0; round < ROUNDS; round++) {
        SDL_PushEvent(&(SDL_Event){
            .motion = {SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y - 10 * (1 + round % 2)}});
        samples[round] = ms_until_redrawn(rig, platform_now_ms());
    }
    game_mouse_up(&rig->app, at);
    double median = measure_percentile(samples, ROUNDS, 0.5);
    g_autofree char *what = g_strconcat("Curve drag to redraw: ", name, NULL);
    measure_report(what, median <= DRAG_TARGET_MS, "%.0f ms (target %.0f)", median, DRAG_TARGET_MS);
}

// Frees the text.
static void measure(PreviewRig *rig, const char *name, char *text)
{
    g_autofree char *path = test_write_file(rig->home, "measured.json", text);
    preview_rig_reopen(rig, chart_request_make(path, 0));
    game_press(&rig->app, SDLK_UP);
    measure_saves(rig, name, text);
    measure_drag(rig, name);
    g_free(text);
}

int main(void)
{
    void *rig = NULL;
    char *showcase = NULL;
    require(g_file_get_contents("charts/escape-velocity/showcase.json", &showcase, NULL, NULL));
    preview_rig_setup(&rig);
    measure(rig, "the showcase", showcase);
    measure(rig, "20,000 notes", large_chart(20000));
    measure(rig, "200,000 notes", large_chart(200000));
    return preview_rig_teardown(&rig);
}
