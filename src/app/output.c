#include "app/output.h"

#include "app/events.h"
#include "base/platform.h"

#define RETRY_MS 2000.0

static AudioOutput wanted_output(const Settings *settings)
{
    AudioOutput output = {.buffer_frames = settings->buffer_frames};
    g_strlcpy(output.device, settings->audio_device, sizeof output.device);
    return output;
}

static Volumes volumes_of(const Settings *settings)
{
    return (Volumes){settings->master_volume, settings->music_volume, settings->effects_volume};
}

// Takes up the offset of the device in use. Returns whether that is another than before.
static bool follow_device(App *app)
{
    Settings *settings = &app->settings;
    const char *name = audio_device_name(app->context.audio);
    bool had_one = *settings->offset_device;
    if (!name || !settings_use_device(settings, name))
        return false;
    context_save_settings(&app->context);
    return had_one;
}

// Returns whether there was anything to tell.
static bool tell_of_device(App *app)
{
    Context *context = &app->context;
    const char *name = audio_device_name(context->audio);
    bool is_another = follow_device(app), stands_in = audio_is_on_stand_in(context->audio);
    bool has_fallen_back = stands_in && !app->output_stood_in;
    app->output_stood_in = stands_in;
    if (has_fallen_back)
        ui_toast(context->ui, TOAST_WARNING,
                 "%s is not there. The sound goes to %s, at its offset of %+.0f ms.",
                 app->output.device, name, app->settings.audio_offset_ms);
    else if (is_another)
        ui_toast(context->ui, TOAST_INFO, "The sound goes to %s, at its offset of %+.0f ms.", name,
                 app->settings.audio_offset_ms);
    app->stale |= has_fallen_back || is_another;
    return has_fallen_back || is_another;
}

static void tell_of_opening(App *app)
{
    const char *silence = audio_problem(app->context.audio);
    if (silence) {
        g_printerr("warning: %s\n", silence);
        ui_toast(app->context.ui, TOAST_WARNING, "%s", silence);
    }
    tell_of_device(app);
}

void output_open(App *app)
{
    app->output = wanted_output(&app->settings);
    app->context.audio = audio_open(app->output, volumes_of(&app->settings));
    tell_of_opening(app);
}

void output_apply_settings(App *app)
{
    audio_set_volumes(app->context.audio, volumes_of(&app->settings));
    AudioOutput wanted = wanted_output(&app->settings);
    bool is_same_device = strcmp(wanted.device, app->output.device) == 0;
    if (is_same_device && wanted.buffer_frames == app->output.buffer_frames)
        return;
    app->output = wanted;
    app->output_stood_in &= is_same_device;
    audio_reopen(app->context.audio, wanted);
    tell_of_opening(app);
}

// Not at every chance: one that opens and fails at once would otherwise keep a song paused.
void output_retry(App *app)
{
    Audio *audio = app->context.audio;
    if ((!audio_problem(audio) && !audio_chosen_device_is_back(audio)) ||
        platform_now_ms() < app->audio_retry_ms)
        return;
    audio_reopen(audio, app->output);
    app->audio_retry_ms = platform_now_ms() + RETRY_MS;
}

void output_poll(App *app, double now_ms)
{
    Context *context = &app->context;
    bool just_lost = audio_take_loss(context->audio);
    if (just_lost)
        events_interrupt(app, INTERRUPTION_AUDIO_DEVICE);
    // Opening a device can take many frames, so it waits until nothing moves.
    bool awaits = app->awaits_audio || audio_chosen_device_is_back(context->audio);
    if (just_lost || (awaits && ui_next_frame_ms(context->ui) > now_ms))
        output_retry(app);

    bool was_lost = just_lost || app->awaits_audio;
    app->awaits_audio = was_lost && audio_problem(context->audio);
    if (just_lost && app->awaits_audio)
        ui_toast(context->ui, TOAST_WARNING, "The audio device is lost. Waiting for its return.");
    if (!app->awaits_audio && !tell_of_device(app) && was_lost)
        ui_toast(context->ui, TOAST_WARNING, "The audio device was lost. Sound is back now.");
    app->stale |= was_lost && !app->awaits_audio;
}
