// draw_bench.c: what skins and crowds of holds cost the rasteriser at 1280x720, in processor time.
// Nothing is shown, so the figures leave out the cost of a window, which no skin changes.
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/platform.h"
#include "formats/formats.h"
#include "support/allocations.h"
#include "support/measure.h"
#include "support/show.h"
#include "support/testing.h"

#define CHART "charts/escape-velocity/expert.json"
#define FRAMES 600
#define SPEED 2

typedef struct {
    double load_ms, load_work_ms, frame_ms, peak_mib;
    size_t allocations;
} Figures;

static double processor_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static Figures time_frames(Show *show, double from_ms, double step_ms, int frames)
{
    offscreen_draw(&show->screen, from_ms, SPEED);
    size_t allocations = test_allocations();
    double start_ms = processor_ms();
    for (int i = 0; i < frames; i++)
        offscreen_draw(&show->screen, from_ms + i * step_ms, SPEED);
    return (Figures){.frame_ms = (processor_ms() - start_ms) / frames,
                     .allocations = test_allocations() - allocations};
}

static Figures play_with(const char *skin_path)
{
    Error err;
    double start_ms = platform_now_ms(), work_before_ms = processor_ms();
    Skin *skin = skin_path ? skin_load(skin_path, &err) : NULL;
    double load_ms = platform_now_ms() - start_ms, work_ms = processor_ms() - work_before_ms;
    assert_ok(skin || !skin_path, &err);
    Show show;
    assert_ok(formats_read_one(CHART, 0, &show.chart, &err), &err);
    show_start(&show, NULL, 1280);
    show.screen.scene.skin = skin;
    Figures figures = time_frames(&show, 20000, 101, FRAMES);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    figures.peak_mib = (double)usage.ru_maxrss / 1024;
    figures.load_ms = load_ms;
    figures.load_work_ms = work_ms;
    return figures;
}

// In a process of its own, so that the peak of memory is that skin's.
static Figures measure(const char *skin_path)
{
    int channel[2];
    require(pipe(channel) == 0);
    Figures figures;
    pid_t child = fork();
    if (child == 0) {
        figures = play_with(skin_path);
        _exit(write(channel[1], &figures, sizeof figures) != sizeof figures);
    }
    close(channel[1]);
    require(read(channel[0], &figures, sizeof figures) == sizeof figures);
    close(channel[0]);
    waitpid(child, NULL, 0);
    return figures;
}

static void report_skin(const char *name, Figures own)
{
    g_autofree char *path = g_strdup_printf("../shared/corpus/skins/%s.osk", name);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        printf("skipped: %s is not there\n", path);
        return;
    }
    Figures skin = measure(path);
    double share = 100 * own.frame_ms / skin.frame_ms, more_mib = skin.peak_mib - own.peak_mib;
    g_autofree char *rate = g_strdup_printf("skin %s: frame rate", name);
    g_autofree char *memory = g_strdup_printf("skin %s: memory", name);
    g_autofree char *load = g_strdup_printf("skin %s: loading", name);
    measure_report(rate, share >= 70 && skin.allocations == 0,
                   "%.0f%% of the game's own look, at %.2f ms against %.2f, with %zu allocations "
                   "(target 70%%, and none)",
                   share, skin.frame_ms, own.frame_ms, skin.allocations);
    measure_report(memory, more_mib <= 40, "%.0f MiB more than %.0f (target 40)", more_mib,
                   own.peak_mib);
    measure_report(load, skin.load_ms <= 300, "%.0f ms, of which %.0f on a processor (target 300)",
                   skin.load_ms, skin.load_work_ms);
}

// All are in sight at once, and nearly all run the length of the track.
static double crowd_frame_ms(int holds)
{
    Show show;
    chart_init(&show.chart);
    show.chart.lanes = 4;
    for (int i = 0; i < holds; i++) {
        Note note = note_make(1000 + 100.0 * i / holds, i % 4, NOTE_HOLD);
        note_set_tail(&note, 1400 + 400.0 * i / holds);
        ARRAY_PUSH(&show.chart.notes, note);
    }
    Error err;
    assert_ok(chart_finish(&show.chart, &err), &err);
    show_start(&show, NULL, 1280);
    double ms = time_frames(&show, 950, 1, 30).frame_ms;
    show_free(&show);
    return ms;
}

int main(void)
{
    Figures own = measure(NULL);
    report_skin("ktwrd", own);
    report_skin("sofi", own);
    report_skin("special", own);

    double few_ms = crowd_frame_ms(400), many_ms = crowd_frame_ms(4000);
    measure_report("overlapping holds", many_ms <= 10 * few_ms,
                   "ten times as many cost %.1fx, at %.1f ms a frame for 4,000 (target 10x)",
                   many_ms / few_ms, many_ms);
    return 0;
}
