// play_bench.c: frame rate and memory of the real play screen, in a 1280x720 window with no GPU,
// with a three-minute song and a background, while every note is being hit.
#include <SDL.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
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
#define GLANCE_MS 3000.0 // Enough for a baseline.
#define MOST_FRAMES 100000

typedef struct {
    double median_ms, slow_ms; // The last is the 99th percentile.
} Spread;

typedef struct {
    double fps, peak_mib;
    Spread elapsed;
    Spread worked; // In processor time, which leaves out waiting for the X server or for a core.
    size_t frames, allocating_frames;
} Figures;

// Where the frames go: an SDL hint, or none for the game's own choice.
typedef struct {
    const char *hint, *value;
    double measured_ms;
} Output;

static const Output OWN_CHOICE = {.measured_ms = MEASURED_MS};
static const Output OPENGL = {SDL_HINT_RENDER_DRIVER, "opengl", GLANCE_MS};
// Xlib allocates for each frame that it shows, so allocations are counted without it.
static const Output NOWHERE = {SDL_HINT_VIDEODRIVER, "dummy", MEASURED_MS};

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

static void press_keys_due(const Passage *passage, size_t *next, double song_ms)
{
    Bindings bindings = bindings_default((Layout){.lanes = 4});
    for (; *next < passage->keys.count && passage->keys.items[*next].ms <= song_ms; ++*next) {
        KeyEvent key = passage->keys.items[*next];
        SDL_Event event = {
            .key = {.type = key.down ? SDL_KEYDOWN : SDL_KEYUP,
                    .keysym.scancode = (SDL_Scancode)bindings.inputs[SLOT_KEY][key.lane].code}};
        SDL_PushEvent(&event);
    }
}

// SDL keeps its queue's entries, and allocates only when more events wait than ever did before.
static void stretch_event_queue(void)
{
    for (int i = 0; i < 256; i++)
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    SDL_FlushEvent(SDL_USEREVENT);
}

static double processor_ms(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

static Spread spread_of(double *samples, size_t count)
{
    return (Spread){measure_percentile(samples, count, 0.5),
                    measure_percentile(samples, count, 0.99)};
}

static Figures play(const Passage *passage, double measured_ms)
{
    App app;
    Request request = {.screen = SCREEN_PLAY, .chart = chart_request_make(passage->path, 0)};
    request.chart.start_ms = passage->from_ms;
    game_open(&app, request);
    app.settings.frame_cap = 0;
    game_await_title(&app, "*playing");
    stretch_event_queue();

    g_autofree double *elapsed_ms = g_new(double, MOST_FRAMES);
    g_autofree double *worked_ms = g_new(double, MOST_FRAMES);
    Figures figures = {0};
    double total_ms = 0;
    size_t next_key = 0;
    while (total_ms < measured_ms && figures.frames < MOST_FRAMES) {
        double song_ms = audio_song_ms(app.context.audio, platform_now_ms());
        press_keys_due(passage, &next_key, song_ms);
        size_t allocations = test_allocations();
        double start_ms = platform_now_ms(), work_start_ms = processor_ms();
        Error err;
        assert_ok(app_step(&app, &err), &err);
        if (song_ms < passage->from_ms)
            continue;
        worked_ms[figures.frames] = processor_ms() - work_start_ms;
        total_ms += elapsed_ms[figures.frames++] = platform_now_ms() - start_ms;
        figures.allocating_frames += test_allocations() != allocations;
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    figures.peak_mib = (double)usage.ru_maxrss / 1024;
    figures.fps = 1000 * (double)figures.frames / total_ms;
    figures.elapsed = spread_of(elapsed_ms, figures.frames);
    figures.worked = spread_of(worked_ms, figures.frames);
    app_close(&app);
    return figures;
}

// In a process of its own, so that the peak of memory is that play's.
static Figures measure(const Passage *passage, Output output)
{
    int channel[2];
    require(pipe(channel) == 0);
    Figures figures;
    pid_t child = fork();
    if (child == 0) {
        if (output.hint)
            SDL_SetHintWithPriority(output.hint, output.value, SDL_HINT_OVERRIDE);
        figures = play(passage, output.measured_ms);
        _exit(write(channel[1], &figures, sizeof figures) != sizeof figures);
    }
    close(channel[1]);
    require(read(channel[0], &figures, sizeof figures) == sizeof figures);
    close(channel[0]);
    waitpid(child, NULL, 0);
    return figures;
}

// Frees the passage.
static void report(const char *name, Passage passage)
{
    Figures own = measure(&passage, OWN_CHOICE), emulated = measure(&passage, OPENGL);
    Figures unseen = measure(&passage, NOWHERE);
    g_autofree char *rate = g_strdup_printf("play, %s: frame rate", name);
    g_autofree char *evenness = g_strdup_printf("play, %s: slow frames", name);
    g_autofree char *memory = g_strdup_printf("play, %s: peak memory", name);
    g_autofree char *allocation = g_strdup_printf("play, %s: frames that allocate", name);
    measure_report(rate, own.fps >= 130, "%.0f fps (target 130; through OpenGL %.0f)", own.fps,
                   emulated.fps);
    measure_report(evenness, own.elapsed.slow_ms <= 2 * own.elapsed.median_ms,
                   "99th percentile %.2fx the median of %.2f ms (target 2x; in processor time "
                   "%.2fx of %.2f ms)",
                   own.elapsed.slow_ms / own.elapsed.median_ms, own.elapsed.median_ms,
                   own.worked.slow_ms / own.worked.median_ms, own.worked.median_ms);
    measure_report(memory, own.peak_mib <= 190, "%.0f MiB (target 190)", own.peak_mib);
    measure_report(allocation, unseen.allocating_frames == 0,
                   "%zu of %zu (target 0; counting Xlib's own, %zu of %zu)",
                   unseen.allocating_frames, unseen.frames, own.allocating_frames, own.frames);
    g_free(passage.path);
    ARRAY_FREE(&passage.keys);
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

    if (g_file_test(REAL_CHART, G_FILE_TEST_EXISTS))
        report("Blue Zenith", prepare_file(REAL_CHART, desktop->folder, "real.json", 160000));
    else
        printf("skipped: %s is not there\n", REAL_CHART);

    Chart chart;
    test_chart_even(&chart, 100000, 40);
    report("100,000 notes", prepare(&chart, desktop->folder, "many.json", 100000));
    report("moving stage", prepare_file(STAGED_CHART, desktop->folder, "staged.json", 94000));

    desktop_close(desktop);
    return 0;
}
