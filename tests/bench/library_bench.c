// library_bench.c: song select with 12,000 songs of three charts each, drawn in software at
// 1280x720. A keystroke is timed from the event to the end of the frame that answers it.
#include <sqlite3.h>
#include <time.h>
#include <unistd.h>

#include "base/platform.h"
#include "support/disk.h"
#include "support/measure.h"
#include "support/select_rig.h"
#include "support/songs.h"
#include "support/testing.h"

#define SONGS 12000
#define ROUNDS 5
#define START_TARGET_MS 500.0
#define KEY_TARGET_MS 16.0

static char *random_name(GRand *random, int words)
{
    static const char *const PARTS[] = {"ka", "ri", "Sto", "ne", "Lu", "mé", "ght", "an",
                                        "or", "Th", "e",   "vi", "千", "桜", "カ",  "の"};
    GString *name = g_string_new(NULL);
    for (int part = 0; part < 3 * words; part++)
        g_string_append_printf(name, "%s%s", part > 0 && part % 3 == 0 ? " " : "",
                               PARTS[g_rand_int_range(random, 0, G_N_ELEMENTS(PARTS))]);
    return g_string_free(name, FALSE);
}

static void write_songs(const char *folder)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree char *cover = platform_bundled_path("assets/backdrop.jpg");
    const char *difficulties[] = {"Easy", "Normal", "Someone's Insane"};
    for (int song = 0; song < SONGS; song++) {
        g_autofree char *title = random_name(random, 3), *artist = random_name(random, 2);
        g_autofree char *home = g_strdup_printf("%s/%d %s - %s", folder, song, artist, title);
        for (size_t i = 0; i < G_N_ELEMENTS(difficulties); i++) {
            g_autofree char *name = g_strdup_printf("%s [%s].json", title, difficulties[i]);
            test_write_song(home, name,
                            (TestSong){title, artist, difficulties[i], song % 3 ? 4 : 7,
                                       g_rand_int_range(random, 20, 80),
                                       g_rand_double_range(random, 60, 900), NULL});
        }
        g_autofree char *link = g_build_filename(home, "cover.jpg", NULL);
        require(symlink(cover, link) == 0);
    }
}

// A player with so many songs has played some thousands of their charts.
static void add_plays(const char *folder)
{
    char *sql = sqlite3_mprintf(
        "ATTACH '%q/library.db' AS library; INSERT INTO plays SELECT NULL, rowid, hash, title, "
        "artist, difficulty, 1790000000 + rowid, 1, -1e999, 1e999, 0, 0, 0, 900000, 9, 9, 1, 1, 0, "
        "0, 1, 0 FROM listings WHERE rowid %% 12 = 0",
        folder);
    disk_run_sql(folder, "scores.db", sql);
    sqlite3_free(sql);
}

// On a busy machine, the processor's time is the better guide.
typedef struct {
    ARRAY(double) wall, processor;
} Times;

static double processor_ms(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void times_free(Times *times)
{
    ARRAY_FREE(&times->wall);
    ARRAY_FREE(&times->processor);
}

// From nothing open to the end of the first frame that shows every song. Frames are drawn as often
// as the screen asks.
static void start(SelectRig *rig, Times *times, const char *folder, const char *songs)
{
    double began_ms = platform_now_ms(), used_ms = processor_ms(CLOCK_PROCESS_CPUTIME_ID);
    rig_open(rig, folder, songs, 1280, 720);
    for (rig_frame(rig); rig->select->browser.matches.songs.count < SONGS; rig_frame(rig))
        rig_await_frame(rig);
    ARRAY_PUSH(&times->wall, platform_now_ms() - began_ms);
    ARRAY_PUSH(&times->processor, processor_ms(CLOCK_PROCESS_CPUTIME_ID) - used_ms);
}

static void strike(SelectRig *rig, Times *times, SDL_Keycode key, const char *text)
{
    double began_ms = platform_now_ms(), used_ms = processor_ms(CLOCK_THREAD_CPUTIME_ID);
    if (text)
        rig_text(rig, text);
    else
        rig_key(rig, key, KMOD_NONE);
    ARRAY_PUSH(&times->wall, platform_now_ms() - began_ms);
    ARRAY_PUSH(&times->processor, processor_ms(CLOCK_THREAD_CPUTIME_ID) - used_ms);
    g_usleep(20000);
    rig_frame(rig);
}

// In every order: types and erases a search that matches much, and moves about.
static void browse(SelectRig *rig, Times *times)
{
    const char *typed[] = {"e", " ", "a", "n", " ", "桜"};
    const SDL_Keycode moves[] = {SDLK_DOWN, SDLK_RIGHT, SDLK_PAGEDOWN, SDLK_END,   SDLK_F2,
                                 SDLK_F7,   SDLK_F8,    SDLK_F8,       SDLK_ESCAPE};
    for (int sort = 0; sort < SORT_COUNT; sort++) {
        strike(rig, times, SDLK_F6, NULL);
        for (size_t i = 0; i < G_N_ELEMENTS(typed); i++)
            strike(rig, times, SDLK_UNKNOWN, typed[i]);
        for (size_t i = 0; i < G_N_ELEMENTS(typed); i++)
            strike(rig, times, SDLK_BACKSPACE, NULL);
        for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
            strike(rig, times, moves[i], NULL);
    }
}

static void draw_frame(void *rig)
{
    rig_frame(rig);
}

static void report_keys(SelectRig *rig)
{
    double frame_ms = measure_median_ms(draw_frame, rig, 21);
    Times times = {0};
    browse(rig, &times);
    size_t count = times.wall.count;
    double worst_ms = measure_percentile(times.wall.items, count, 1);
    measure_report("Slowest keystroke among 12,000 songs", worst_ms <= KEY_TARGET_MS,
                   "%.1f ms of %zu (target %.0f); median %.1f; slowest by processor time %.1f; a "
                   "frame with no key %.1f",
                   worst_ms, count, KEY_TARGET_MS, measure_percentile(times.wall.items, count, 0.5),
                   measure_percentile(times.processor.items, count, 1), frame_ms);
    times_free(&times);
}

int main(void)
{
    char *folder = test_make_folder();
    g_autofree char *songs = g_build_filename(folder, "songs", NULL);
    write_songs(songs);
    SelectRig rig;
    Times cold = {0}, warm = {0};
    start(&rig, &cold, folder, songs);
    rig_finish_scan(&rig);
    add_plays(folder);

    for (int round = 0; round < ROUNDS; round++) {
        rig_close(&rig);
        start(&rig, &warm, folder, NULL);
    }
    double median_ms = measure_percentile(warm.wall.items, ROUNDS, 0.5);
    measure_report("Warm start with 12,000 songs", median_ms <= START_TARGET_MS,
                   "%.0f ms (target %.0f); by processor time %.0f; with no cache %.0f", median_ms,
                   START_TARGET_MS, measure_percentile(warm.processor.items, ROUNDS, 0.5),
                   cold.wall.items[0]);
    times_free(&cold);
    times_free(&warm);
    rig_finish_scan(&rig);
    report_keys(&rig);
    rig_close(&rig);
    test_remove_folder(folder);
    return 0;
}
