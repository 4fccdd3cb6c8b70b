#include "app/saver.h"

// A dragged slider or a held key changes a setting on every frame.
#define SAVE_INTERVAL_MS 250.0

static void start(Saver *saver, Context *context)
{
    if (context->settings_changed)
        saver->under_way = settings_save_start(context->settings);
    context->settings_changed = false;
}

static void finish(Saver *saver, Context *context)
{
    Error err;
    if (!saver->under_way ||
        settings_save_finish(context->settings, g_steal_pointer(&saver->under_way), &err))
        return;
    // The window may be about to close.
    g_printerr("Saving the settings: %s\n", err.message);
    ui_toast(context->ui, TOAST_ERROR, "Saving the settings: %s", err.message);
}

void saver_poll(Saver *saver, Context *context, double now_ms)
{
    if (saver->under_way && !settings_save_is_over(saver->under_way))
        return;
    finish(saver, context);
    if (context->settings_changed && now_ms >= saver->next_ms) {
        start(saver, context);
        saver->next_ms = now_ms + SAVE_INTERVAL_MS;
    }
}

bool saver_is_busy(const Saver *saver, const Context *context)
{
    return saver->under_way || context->settings_changed;
}

void saver_flush(Saver *saver, Context *context)
{
    finish(saver, context);
    start(saver, context);
    finish(saver, context);
}
