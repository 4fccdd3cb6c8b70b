#include "support/select_rig.h"

#include "app/saver.h"
#include "base/platform.h"
#include "support/testing.h"

void rig_open(SelectRig *rig, const char *user_folder, const char *path, int width, int height)
{
    *rig = (SelectRig){0};
    g_setenv("SDL_AUDIODRIVER", "dummy", TRUE);
    Context *context = &rig->context;
    Error err;
    assert_ok(settings_load(&rig->settings, user_folder, &err), &err);
    assert_ok(scores_open(&context->scores, user_folder, &err), &err);
    assert_ok(context->canvas = canvas_new_offscreen(width, height, &err), &err);
    context->ui = ui_new(context->canvas);
    context->audio =
        audio_open((AudioOutput){.buffer_frames = rig->settings.buffer_frames}, (Volumes){1, 1, 1});
    context->settings = &rig->settings;
    context->user_folder = user_folder;
    Request request = {.screen = SCREEN_SELECT, .path = g_strdup(path)};
    assert_ok(rig->select = SELECT_SCREEN.open(context, &request, &err), &err);
    request_free(&request);
}

void rig_close(SelectRig *rig)
{
    SELECT_SCREEN.close(rig->select);
    saver_flush(&(Saver){0}, &rig->context);
    request_free(&rig->asked.request);
    audio_close(rig->context.audio);
    ui_free(rig->context.ui);
    canvas_free(rig->context.canvas);
    scores_close(rig->context.scores);
    settings_free(&rig->settings);
}

void rig_frame(SelectRig *rig)
{
    double now_ms = platform_now_ms();
    canvas_begin(rig->context.canvas);
    ui_begin(rig->context.ui, now_ms);
    Transition transition = SELECT_SCREEN.frame(rig->select, now_ms);
    ui_end(rig->context.ui);
    require(canvas_end(rig->context.canvas));
    if (transition.kind != TRANSITION_STAY) {
        request_free(&rig->asked.request);
        rig->asked = transition;
    }
}

void rig_await_frame(const SelectRig *rig)
{
    const double longest_ms = 100;
    double wait_ms = ui_next_frame_ms(rig->context.ui) - platform_now_ms();
    g_usleep((gulong)(1000 * CLAMP(wait_ms, 0, longest_ms)));
}

void rig_finish_scan(SelectRig *rig)
{
    for (rig_frame(rig); rig->select->progress.scanning; rig_frame(rig))
        rig_await_frame(rig);
}

void rig_send(SelectRig *rig, SDL_Event event)
{
    request_free(&rig->asked.request);
    rig->asked = STAY;
    if (!SELECT_SCREEN.event(rig->select, &event, platform_now_ms()))
        ui_queue(rig->context.ui, &event);
    rig_frame(rig);
}

void rig_key(SelectRig *rig, SDL_Keycode key, int modifiers)
{
    rig_send(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                      .keysym = {.sym = key, .mod = (Uint16)modifiers}}});
}

void rig_text(SelectRig *rig, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    g_strlcpy(event.text.text, text, sizeof event.text.text);
    rig_send(rig, event);
}
