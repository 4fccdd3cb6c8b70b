// app.c: starting and ending the game.
#include "app/app.h"

#include "app/loop.h"
#include "app/output.h"
#include "base/platform.h"
#include "screens/shared/song_actions.h"

static void open_context(App *app)
{
    Context *context = &app->context;
    *context = (Context){
        .canvas = app->window.canvas,
        .ui = ui_new(app->window.canvas),
        .settings = &app->settings,
        .user_folder = app->user_folder,
    };
    output_open(app);
    app->stack.context = context;
    song_actions_load(context);
    Error notice;
    if (!scores_open(&context->scores, app->user_folder, &notice))
        ui_toast(context->ui, TOAST_WARNING, "%s", notice.message);
}

bool app_open(App *app, Request first, Error *err)
{
    *app = (App){
        .user_folder = platform_user_folder(), .focused = true, .mouse_used_ms = platform_now_ms()};
    Error notice;
    bool settings_sound = settings_load(&app->settings, app->user_folder, &notice);
    if (!settings_sound)
        g_printerr("%s\n", notice.message);
    app->skin_watch = skin_watch_new(app->settings.skin_path);
    if (window_open(&app->window, &app->settings, err)) {
        stamps_start(&app->stamps);
        open_context(app);
        skin_watch_await(app->skin_watch, &app->context);
        if (!settings_sound)
            ui_toast(app->context.ui, TOAST_WARNING, "%s", notice.message);
        if (stack_apply(&app->stack, (Transition){TRANSITION_PUSH, request_take(&first)}, err))
            return true;
    }
    request_free(&first);
    app_close(app);
    return false;
}

void app_close(App *app)
{
    if (app->window.window) {
        stack_free(&app->stack);
        saver_flush(&app->saver, &app->context);
        screenshots_finish(&app->screenshots, app->context.ui);
        controllers_free(&app->controllers);
        scores_close(app->context.scores);
        audio_close(app->context.audio);
        ui_free(app->context.ui);
        window_close(&app->window);
    }
    skin_watch_free(app->skin_watch);
    settings_free(&app->settings);
    g_free(app->user_folder);
}

bool app_run(Request first, Error *err)
{
    App app;
    if (!app_open(&app, first, err))
        return false;
    bool ok = app_step(&app, err);
    // Looking for controllers can be slow, so the first frame does not wait for it.
    controllers_start();
    while (ok && app_is_running(&app))
        ok = app_step(&app, err);
    app_close(&app);
    return ok;
}
