#include "app/loop.h"

#include <SDL.h>

#include "app/events.h"
#include "app/output.h"
#include "base/platform.h"

// An idle game wakes this often, to see whether its audio device is still there.
#define LONGEST_WAIT_MS 500.0
#define POLL_MS 25.0
// After this long unused, the pointer is hidden by the next frame that is drawn.
#define CURSOR_SHOWN_MS 1500.0

static double frame_due_ms(const App *app)
{
    double wanted_ms = app->stale ? -INFINITY : ui_next_frame_ms(app->context.ui);
    return fmax(wanted_ms, pacing_next_frame_ms(&app->pacing));
}

// Returns the time up to which every event has been handed on.
static double pump_until_due(App *app)
{
    bool polls = app_is_running(app) &&
                 (ARRAY_LAST(&app->stack.screens).screen->poll || app->controllers.down.count > 0 ||
                  saver_is_busy(&app->saver, &app->context) || app->screenshots.under_way ||
                  skin_watch_is_busy(app->skin_watch));
    double deadline_ms = platform_now_ms() + (polls ? POLL_MS : LONGEST_WAIT_MS);
    for (;;) {
        SDL_Event event;
        double now_ms = platform_now_ms();
        while (app_is_running(app) && SDL_PollEvent(&event))
            events_dispatch(app, &event);
        double due_ms = fmin(frame_due_ms(app), deadline_ms);
        if (now_ms >= due_ms || !app_is_running(app))
            return now_ms;
        double wait_ms = due_ms - platform_now_ms();
        if (wait_ms >= 1 && SDL_WaitEventTimeout(&event, (int)wait_ms))
            events_dispatch(app, &event);
        else if (wait_ms > 0 && wait_ms < 1)
            g_usleep((gulong)(wait_ms * 1000));
    }
}

static void pace(App *app, FrameTimes frame)
{
    bool hidden = SDL_GetWindowFlags(app->window.window) & SDL_WINDOW_MINIMIZED;
    pacing_count_frame(&app->pacing, frame, hidden ? FRAME_CAP_MIN : app->settings.frame_cap,
                       window_refresh_rate(&app->window));
}

static bool recover_renderer(App *app, Error *err)
{
    if (!app->render_device_lost)
        return true;
    app->render_device_lost = false;
    events_interrupt(app, INTERRUPTION_RENDER_DEVICE);
    ui_toast(app->context.ui, TOAST_WARNING, "The graphics device was lost and set up again.");
    return window_renew_renderer(&app->window, app->failed_frames > 1, err);
}

static Transition draw_frame(App *app, double now_ms)
{
    OpenScreen top = ARRAY_LAST(&app->stack.screens);
    app->context.song_is_running = false;
    canvas_begin(app->context.canvas);
    ui_begin(app->context.ui, now_ms);
    Transition transition = top.screen->frame(top.self, now_ms);
    ui_end(app->context.ui);
    bool drawn = canvas_end(app->context.canvas);
    double drawn_ms = platform_now_ms();
    // A screen that is leaving need not have drawn anything.
    if (transition.kind == TRANSITION_STAY) {
        screenshots_take(&app->screenshots, app->window.renderer, app->user_folder);
        SDL_RenderPresent(app->window.renderer);
    }
    pace(app, (FrameTimes){now_ms, drawn_ms, platform_now_ms()});

    // A new renderer is tried, then a software one. After that, a flawed picture beats none.
    app->failed_frames = drawn ? 0 : MIN(app->failed_frames + 1, 3);
    app->render_device_lost = app->failed_frames == 1 || app->failed_frames == 2;
    app->stale = app->render_device_lost;
    return transition;
}

static void apply_settings(App *app)
{
    const Settings *settings = &app->settings;
    window_set_mode(&app->window, settings->fullscreen, settings->vsync);
    output_apply_settings(app);
}

static void dress_window(App *app, double now_ms)
{
    const Screen *screen = ARRAY_LAST(&app->stack.screens).screen;
    Rect caret;
    window_set_text_caret(&app->window, ui_text_wanted(app->context.ui, &caret) ? &caret : NULL);

    SDL_ShowCursor(now_ms - app->mouse_used_ms < CURSOR_SHOWN_MS);
    window_keep_awake(app->context.song_is_running);
    if (window_has_moved(&app->window)) {
        app->settings.window = app->window.place;
        context_save_settings(&app->context);
    }

    const char *detail = app->context.title, *end = NULL;
    char title[sizeof app->context.title + 64];
    g_utf8_validate(detail, -1, &end);
    g_snprintf(title, sizeof title, "Notefall - %s%s%.*s", screen->name, *detail ? " - " : "",
               (int)(end - detail), detail);
    window_set_title(&app->window, title);
}

bool app_step(App *app, Error *err)
{
    double now_ms = pump_until_due(app);
    if (!app_is_running(app))
        return true;
    events_poll(app);
    saver_poll(&app->saver, &app->context, now_ms);
    app->stale |= skin_watch_poll(app->skin_watch, &app->context);
    screenshots_poll(&app->screenshots, app->context.ui);
    output_poll(app, now_ms);
    if (!recover_renderer(app, err))
        return false;
    OpenScreen top = ARRAY_LAST(&app->stack.screens);
    app->stale |= top.screen->poll && top.screen->poll(top.self, now_ms);
    if (now_ms < frame_due_ms(app))
        return true;

    Transition transition = draw_frame(app, now_ms);
    if (transition.kind != TRANSITION_STAY) {
        window_set_text_caret(&app->window, NULL);
        output_retry(app);
        return stack_apply(&app->stack, transition, err);
    }
    apply_settings(app);
    dress_window(app, now_ms);
    return true;
}
