// play_bench.c: frame rate and memory of the real play screen, in a 1280x720 window with no GPU,
// with a three-minute song and a background, while every note is being hit.
#include <SDL.h>
#include <glib/gstdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/platform.h"
#include "formats/formats.h"
#include "formats/native_write.h"
#include "support/allocations.h"
#include "support/charts.h"
#include "support/desktop.h"
#include "support/game.h"
#include "support/measure.h"
#include "support/sounds.h"

#define REAL_CHART "../shared/corpus/osu/blue-zenith.osu"
#define STAGED_CHART "charts/escape-velocity/showcase.json"
#define MEASURED_MS 12000.0
#define MOST_FRAMES 100000

typedef struct {
    double fps, median_ms, slow_ms; // The last is the 99th percentile.
    double peak_mib;
    size_t frames, allocating_frames;
    double accuracy;
} Figures;

typedef struct {
    char *path;
    double from_ms;
    KeyEvents keys;
} Passage;

// Frees the chart.
static Passage prepare(Chart *chart, const char *folder, const char *name, double from_ms)
{
    g_free(chart->audio);
    g_free(chart->background);
    chart->audio = g_strdup("song.mp3");
    chart->background = g_strdup("cover.jpg");
    g_autoptr(GString) json = g_string_new(NULL);
    native_write(chart, json);
    Passage passage = {.path = test_write_file(folder, name, json->str), .from_ms = from_ms};

    Run run;
    run_autoplay(&run, chart, run_setup_default());
    for (int lane = 0; lane < chart->lanes; lane++) {
        ARRAY_EACH (span, &run.autoplay_keys[lane]) {
            if (span->down_ms < from_ms || span->down_ms > from_ms + 2 * MEASURED_MS)
                continue;
            ARRAY_PUSH(&passage.keys, (KeyEvent){span->down_ms, (uint8_t)lane, true});
            ARRAY_PUSH(&passage.keys, (KeyEvent){span->up_ms, (uint8_t)lane, false});
        }
    }
    ARRAY_SORT(&passage.keys, compare_leading_double);
    run_free(&run);
    chart_free(chart);
    return passage;
}

static Passage prepare_file(const char *path, const char *folder, const char *name, double from_ms)
{
    Chart chart;
    Error err;
    assert_ok(formats_read_one(path, 0, &chart, &err), &err);
    return prepare(&chart, folder, name, from_ms);
}

static void passage_free(Passage *passage)
{
    g_free(passage->path);
    ARRAY_FREE(&passage->keys);
}

static void press_keys_due(const Passage *passage, size_t *next, double song_ms)
{
    Bindings bindings = bindings_default(4);
    for (; *next < passage->keys.count && passage->keys.items[*next].ms <= song_ms; ++*next) {
        KeyEvent key = passage->keys.items[*next];
        SDL_Event event = {.key = {.type = key.down ? SDL_KEYDOWN : SDL_KEYUP,
                                   .keysym.scancode = (SDL_Scancode)bindings.keys[key.lane]}};
        SDL_PushEvent(&event);
    }
}

static void play(const Passage *passage, Figures *figures)
{
    App app;
    Request request = {.screen = SCREEN_PLAY, .chart = chart_request_make(passage->path, 0)};
    request.chart.start_ms = passage->from_ms;
    game_open(&app, request);
    app.settings.frame_cap = 0;
    game_await_title(&app, "*playing");

    g_autofree double *frame_ms = g_new(double, MOST_FRAMES);
    double total_ms = 0;
    size_t next_key = 0;
    while (total_ms < MEASURED_MS && figures->frames < MOST_FRAMES) {
        double song_ms = audio_song_ms(app.context.audio, platform_now_ms());
        press_keys_due(passage, &next_key, song_ms);
        size_t allocations = test_allocations();
        double start_ms = platform_now_ms();
        Error err;
        assert_ok(app_step(&app, &err), &err);
        if (song_ms < passage->from_ms)
            continue;
        total_ms += frame_ms[figures->frames++] = platform_now_ms() - start_ms;
        figures->allocating_frames += test_allocations() != allocations;
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    figures->peak_mib = (double)usage.ru_maxrss / 1024;
    figures->fps = 1000 * (double)figures->frames / total_ms;
    figures->median_ms = measure_percentile(frame_ms, figures->frames, 0.5);
    figures->slow_ms = measure_percentile(frame_ms, figures->frames, 0.99);
    app_close(&app);
}

// In a process of its own, so that the peak of memory is that play's. `renderer` may be NULL.
static Figures measure(const Passage *passage, const char *renderer)
{
    int channel[2];
    require(pipe(channel) == 0);
    Figures figures = {0};
    pid_t child = fork();
    if (child == 0) {
        if (renderer)
            SDL_SetHint(SDL_HINT_RENDER_DRIVER, renderer);
        play(passage, &figures);
        _exit(write(channel[1], &figures, sizeof figures) != sizeof figures);
    }
    close(channel[1]);
    require(read(channel[0], &figures, sizeof figures) == sizeof figures);
    close(channel[0]);
    waitpid(child, NULL, 0);
    return figures;
}

static Figures report_frame_rate(const char *name, const Passage *passage)
{
    Figures own = measure(passage, NULL), emulated = measure(passage, "opengl");
    g_autofree char *rate = g_strdup_printf("play, %s: frame rate", name);
    g_autofree char *evenness = g_strdup_printf("play, %s: slow frames", name);
    measure_report(rate, own.fps >= 130, "%.0f fps (target 130; through OpenGL %.0f)", own.fps,
                   emulated.fps);
    measure_report(evenness, own.slow_ms <= 2 * own.median_ms,
                   "99th percentile %.2f ms, %.2fx the median of %.2f ms (target 2x)", own.slow_ms,
                   own.slow_ms / own.median_ms, own.median_ms);
    return own;
}

static void report_memory(const char *name, Figures figures)
{
    g_autofree char *memory = g_strdup_printf("play, %s: peak memory", name);
    measure_report(memory, figures.peak_mib <= 190, "%.0f MiB (target 190)", figures.peak_mib);
    printf("allocating %zu of %zu\n", figures.allocating_frames, figures.frames);
}

static void make_media(const char *folder)
{
    g_autofree char *song = g_build_filename(folder, "song.mp3", NULL);
    g_autofree char *cover = g_build_filename(folder, "cover.jpg", NULL);
    run_ffmpeg("-f", "lavfi", "-i", "sine=440:d=180", "-ac", "2", song);
    run_ffmpeg("-i", "assets/backdrop.jpg", cover);
}

int main(void)
{
    Desktop *desktop = desktop_open();
    make_media(desktop->folder);

    if (g_file_test(REAL_CHART, G_FILE_TEST_EXISTS)) {
        Passage real = prepare_file(REAL_CHART, desktop->folder, "real.json", 160000);
        report_memory("Blue Zenith", report_frame_rate("Blue Zenith", &real));
        passage_free(&real);
    } else {
        printf("skipped: %s is not there\n", REAL_CHART);
    }

    Chart chart;
    test_chart_even(&chart, 100000, 40);
    Passage many = prepare(&chart, desktop->folder, "many.json", 100000);
    report_memory("100,000 notes", report_frame_rate("100,000 notes", &many));
    passage_free(&many);

    Passage staged = prepare_file(STAGED_CHART, desktop->folder, "staged.json", 94000);
    report_frame_rate("moving stage", &staged);
    passage_free(&staged);

    desktop_close(desktop);
    return 0;
}
