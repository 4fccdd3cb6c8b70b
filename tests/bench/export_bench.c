// How long it takes to start a chart from a song, and to hand one to another game.
#include "support/measure.h"
#include "support/sounds.h"
#include "support/testing.h"

static void run(void *arguments)
{
    Outcome outcome = test_run_notefall(arguments);
    if (outcome.status != 0)
        fail_test("%s", outcome.err);
    outcome_free(&outcome);
}

#define time_notefall(...) measure_median_ms(run, (const char *[]){__VA_ARGS__, NULL}, 1)

static void bench_tempo(const char *folder, const char *name)
{
    g_autofree char *song = g_build_filename(folder, name, NULL);
    run_ffmpeg("-stream_loop", "-1", "-i", "charts/escape-velocity/song.ogg", "-t", "180", song);
    double ms = time_notefall("new", song, "--difficulty", name);
    g_autofree char *what = g_strdup_printf("Find the tempo of 3 minutes, %s", name);
    measure_report(
        what, ms <= 3000, "%.0f ms (target 3000; with --bpm %.0f)", ms,
        time_notefall("new", song, "--bpm", "172", "--title", "Given", "--difficulty", name + 1));
}

static void bench_baking(const char *folder)
{
    const char *showcase = "charts/escape-velocity/showcase.json";
    g_autofree char *baked = g_build_filename(folder, "showcase.qp", NULL);
    g_autofree char *plain = g_build_filename(folder, "showcase.zip", NULL);
    double ms = time_notefall("convert", showcase, "-o", baked);
    measure_report("Export the showcase as .qp", true, "%.0f ms (no target; as .zip %.0f)", ms,
                   time_notefall("convert", showcase, "-o", plain));
}

int main(void)
{
    char *folder = test_make_folder();
    bench_tempo(folder, "song.ogg");
    bench_tempo(folder, "song.opus");
    bench_baking(folder);
    test_remove_folder(folder);
    return 0;
}
