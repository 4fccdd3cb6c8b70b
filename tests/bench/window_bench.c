// window_bench.c: how soon the real program shows something, and what it costs at rest.
// Times include the few ms that it takes xdotool to press a key and to read a title.
#include <time.h>

#include "base/platform.h"
#include "support/desktop.h"
#include "support/measure.h"

#define ROUNDS 5
#define SONG "charts/first-light/hard.json"

static void print_version(G_GNUC_UNUSED void *data)
{
    Outcome outcome = run_notefall("--version");
    outcome_free(&outcome);
}

static void read_title(void *desktop)
{
    desktop_title_is(desktop, "*");
}

static void measure_starts(Desktop *desktop)
{
    double launch_ms[ROUNDS], enter_ms[ROUNDS], title_ms = 0;
    for (int round = 0; round < ROUNDS; round++) {
        double start_ms = platform_now_ms();
        desktop_launch(desktop, NULL);
        desktop_await_title(desktop, "Notefall - Songs - *");
        launch_ms[round] = platform_now_ms() - start_ms;

        desktop_await_title(desktop, "Notefall - Songs - *]");
        start_ms = platform_now_ms();
        desktop_press(desktop, "Return", "* - lead-in");
        enter_ms[round] = platform_now_ms() - start_ms;
        title_ms = measure_median_ms(read_title, desktop, ROUNDS);
        desktop_quit(desktop);
    }
    double launch = measure_percentile(launch_ms, ROUNDS, 0.5);
    double enter = measure_percentile(enter_ms, ROUNDS, 0.5);
    measure_report("Launch to first screen", launch <= 400,
                   "%.0f ms (target 400; --version alone %.0f)", launch,
                   measure_median_ms(print_version, NULL, ROUNDS));
    measure_report("Enter to lead-in", enter <= 1000,
                   "%.0f ms (target 1000; reading the title alone %.0f)", enter, title_ms);
}

static double cpu_ms(GPid pid)
{
    clockid_t clock = 0;
    struct timespec used;
    require(clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &used) == 0);
    return 1e3 * (double)used.tv_sec + 1e-6 * (double)used.tv_nsec;
}

// Of one core, in percent, once the screen has finished opening.
static double cpu_share(const Desktop *desktop)
{
    g_usleep(G_USEC_PER_SEC);
    double start_ms = platform_now_ms(), used_ms = cpu_ms(desktop->game);
    g_usleep(2UL * G_USEC_PER_SEC);
    return 100 * (cpu_ms(desktop->game) - used_ms) / (platform_now_ms() - start_ms);
}

static void report_rest(const Desktop *desktop, const char *what, double playing)
{
    double share = cpu_share(desktop);
    measure_report(what, share <= 3, "%.1f%% of a core (target 3; a running preview %.0f)", share,
                   playing);
}

static void measure_rest(Desktop *desktop)
{
    desktop_launch(desktop, "preview", SONG, "--at", "30000");
    desktop_await_title(desktop, "* - playing");
    double playing = cpu_share(desktop);
    desktop_press(desktop, "space", "* - paused at *");
    report_rest(desktop, "Idle: paused preview", playing);
    desktop_quit(desktop);

    desktop_launch(desktop, NULL);
    desktop_await_title(desktop, "Notefall - Songs - *]");
    report_rest(desktop, "Idle: song select", playing);
    desktop_press(desktop, "F4", "Notefall - Settings - *");
    desktop_press(desktop, "shift+Tab", "Notefall - Settings - Songs");
    report_rest(desktop, "Idle: settings, without the sample", playing);
    desktop_quit(desktop);
}

int main(void)
{
    Desktop *desktop = desktop_open();
    measure_starts(desktop);
    measure_rest(desktop);
    desktop_close(desktop);
    return 0;
}
