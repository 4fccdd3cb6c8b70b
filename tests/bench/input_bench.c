// input_bench.c: how far a key's stamp is from when it was pressed, during a song at 60 fps.
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>
#include <stdatomic.h>

#include "base/platform.h"
#include "support/desktop.h"
#include "support/measure.h"
// X11 has a Screen of its own.
#define Screen GameScreen
#include "support/game.h"

#define KEYS 400

// Stands between the loop and the play screen.
typedef struct {
    OpenScreen play;
    double frame_cost_ms; // Each frame is made to last this long, as on a slower machine.
    double pressed_ms[KEYS], stamped_ms[KEYS], fetched_ms[KEYS], drawn_ms[KEYS];
    double served_ms[KEYS]; // When the X server, which is also busy showing frames, had answered.
    size_t stamped, drawn;
    atomic_bool finished;
} Probe;

static void *press_keys(void *data)
{
    Probe *probe = data;
    Display *display = XOpenDisplay(NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; display && i < KEYS; i++) {
        g_usleep((gulong)g_rand_int_range(random, 5000, 25000));
        XTestFakeKeyEvent(display, XKeysymToKeycode(display, XK_f), i % 2 == 0, CurrentTime);
        probe->pressed_ms[i] = platform_now_ms();
        XSync(display, False);
        probe->served_ms[i] = platform_now_ms();
    }
    if (display)
        XCloseDisplay(display);
    atomic_store(&probe->finished, true);
    return NULL;
}

static bool probe_event(void *self, const SDL_Event *event, double stamp_ms)
{
    Probe *probe = self;
    if ((event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) && probe->stamped < KEYS) {
        probe->fetched_ms[probe->stamped] = platform_now_ms();
        probe->stamped_ms[probe->stamped++] = stamp_ms;
    }
    return probe->play.screen->event(probe->play.self, event, stamp_ms);
}

static Transition probe_frame(void *self, double now_ms)
{
    Probe *probe = self;
    while (probe->drawn < probe->stamped)
        probe->drawn_ms[probe->drawn++] = platform_now_ms();
    Transition transition = probe->play.screen->frame(probe->play.self, now_ms);
    g_usleep((gulong)(1000 * fmax(0, now_ms + probe->frame_cost_ms - platform_now_ms())));
    return transition;
}

static double error_95th_ms(const Probe *probe, const double *times_ms)
{
    double errors_ms[KEYS];
    for (size_t i = 0; i < probe->drawn; i++)
        errors_ms[i] = fabs(times_ms[i] - probe->pressed_ms[i]);
    return measure_percentile(errors_ms, probe->drawn, 0.95);
}

static void measure(App *app, const char *what, double frame_cost_ms)
{
    static const Screen PROBE = {.name = "Probe", .event = probe_event, .frame = probe_frame};
    Probe probe = {.play = ARRAY_LAST(&app->stack.screens), .frame_cost_ms = frame_cost_ms};
    ARRAY_LAST(&app->stack.screens) = (OpenScreen){&PROBE, &probe};
    GThread *thread = g_thread_new("keys", press_keys, &probe);
    Error err;
    while (!atomic_load(&probe.finished))
        assert_ok(app_step(app, &err), &err);
    g_thread_join(thread);
    game_settle(app);
    ARRAY_LAST(&app->stack.screens) = probe.play;

    require(probe.drawn == KEYS);
    double error_ms = error_95th_ms(&probe, probe.stamped_ms);
    measure_report(what, error_ms <= 1,
                   "95%% within %.2f ms (target 1; stamped when fetched %.2f, once a frame %.1f; "
                   "the X server's answer %.2f)",
                   error_ms, error_95th_ms(&probe, probe.fetched_ms),
                   error_95th_ms(&probe, probe.drawn_ms), error_95th_ms(&probe, probe.served_ms));
}

int main(void)
{
    Desktop *desktop = desktop_open();
    App app;
    game_open(&app, (Request){.screen = SCREEN_PLAY,
                              .chart = chart_request_make("charts/first-light/hard.json", 0)});
    app.settings.frame_cap = 60;
    game_await_title(&app, "* - playing");
    measure(&app, "Key to stamp at a 60 fps cap", 0);
    measure(&app, "Key to stamp, 10 ms of drawing", 10);
    app_close(&app);
    desktop_close(desktop);
    return 0;
}
