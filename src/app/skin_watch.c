#include "app/skin_watch.h"

#include <SDL_thread.h>
#include <string.h>

#include "audio/decoder.h"
#include "formats/skin/files.h"
#include "store/skins.h"

#define LOOK_INTERVAL_US (400 * G_TIME_SPAN_MILLISECOND)
#define LONGEST_START_US (600 * G_TIME_SPAN_MILLISECOND)

// What came of reading the skin that one wish named. With an empty path, neither skin nor problem.
typedef struct {
    unsigned wish;
    Skin *skin;
    Error problem;
} Reading;

struct SkinWatch {
    GThread *thread;
    GMutex lock; // For the next four. The thread writes only the reading.
    GCond changed;
    char *path;
    unsigned wish; // Counts the paths that have been asked for.
    bool quits;
    Reading *reading;

    Reading shown;
    bool announces; // The wish came of a drop, on a screen that may show nothing of it.
};

Skin *skin_load_with_sound(const char *path, Error *err)
{
    Skin *skin = skin_load(path, err);
    if (!skin || skin->hit_sound.size == 0)
        return skin;
    Error cause;
    Decoder *sound = decoder_open_bytes(skin->hit_sound, &cause);
    if (sound)
        decoder_close(sound);
    else
        warnings_add(&skin->warnings, "bad-audio", NO_NOTE, "normal-hitnormal: %s", cause.message);
    return skin;
}

static void reading_free(Reading *reading)
{
    if (reading)
        skin_free(reading->skin);
    g_free(reading);
}

// NULL if nothing has changed. The stamp is taken first, so a change during the reading is seen.
static Reading *read_if_changed(const char *path, unsigned wish, bool is_new, uint64_t *stamp)
{
    uint64_t before = *stamp;
    *stamp = *path ? skin_files_stamp(path) : 0;
    if (!is_new && *stamp == before)
        return NULL;
    Reading *reading = g_new0(Reading, 1);
    reading->wish = wish;
    reading->skin = *path ? skin_load_with_sound(path, &reading->problem) : NULL;
    if (reading->skin)
        reading->problem = (Error){0};
    return reading;
}

static void *keep_watch(void *data)
{
    SkinWatch *watch = data;
    uint64_t stamp = 0;
    g_mutex_lock(&watch->lock);
    for (unsigned served = 0; !watch->quits;) {
        g_autofree char *path = g_strdup(watch->path);
        bool is_new = watch->wish != served;
        served = watch->wish;
        g_mutex_unlock(&watch->lock);
        Reading *reading = read_if_changed(path, served, is_new, &stamp);
        g_mutex_lock(&watch->lock);
        if (reading) {
            reading_free(watch->reading);
            watch->reading = reading;
            g_cond_broadcast(&watch->changed);
        }
        if (watch->quits || watch->wish != served)
            continue;
        if (*path)
            g_cond_wait_until(&watch->changed, &watch->lock,
                              g_get_monotonic_time() + LOOK_INTERVAL_US);
        else
            g_cond_wait(&watch->changed, &watch->lock);
    }
    g_mutex_unlock(&watch->lock);
    SDL_TLSCleanup(); // SDL frees its error text only for threads of its own making.
    return NULL;
}

static void wish_for(SkinWatch *watch, const char *path)
{
    g_mutex_lock(&watch->lock);
    g_free(watch->path);
    watch->path = g_strdup(path);
    watch->wish++;
    g_cond_broadcast(&watch->changed);
    g_mutex_unlock(&watch->lock);
}

SkinWatch *skin_watch_new(const char *path)
{
    SkinWatch *watch = g_new0(SkinWatch, 1);
    g_mutex_init(&watch->lock);
    g_cond_init(&watch->changed);
    watch->path = g_strdup(path);
    watch->wish = *path != '\0';
    watch->thread = g_thread_new("skin", keep_watch, watch);
    return watch;
}

void skin_watch_free(SkinWatch *watch)
{
    g_mutex_lock(&watch->lock);
    watch->quits = true;
    g_cond_broadcast(&watch->changed);
    g_mutex_unlock(&watch->lock);
    g_thread_join(watch->thread);
    reading_free(watch->reading);
    skin_free(watch->shown.skin);
    g_cond_clear(&watch->changed);
    g_mutex_clear(&watch->lock);
    g_free(watch->path);
    g_free(watch);
}

bool skin_watch_is_busy(const SkinWatch *watch)
{
    return watch->shown.wish != watch->wish;
}

void skin_watch_await(SkinWatch *watch, Context *context)
{
    gint64 deadline = g_get_monotonic_time() + LONGEST_START_US;
    g_mutex_lock(&watch->lock);
    while (skin_watch_is_busy(watch) && !watch->reading &&
           g_cond_wait_until(&watch->changed, &watch->lock, deadline))
        continue;
    g_mutex_unlock(&watch->lock);
    skin_watch_poll(watch, context);
}

static void follow_hit_sound(Audio *audio, const Skin *before, const Skin *after)
{
    Bytes old = before ? before->hit_sound : (Bytes){0};
    Bytes file = after ? after->hit_sound : (Bytes){0};
    if (!old.data == !file.data && old.size == file.size &&
        (!old.data || memcmp(old.data, file.data, file.size) == 0))
        return;
    if (file.data)
        file.data = g_memdup2(file.data, file.size + 1);
    audio_set_hit_sound(audio, file);
}

static bool has_fault(const Skin *skin, const char *message)
{
    for (size_t i = 0; skin && i < skin->warnings.count; i++)
        if (strcmp(skin->warnings.items[i].message, message) == 0)
            return true;
    return false;
}

// Of a skin that is being worked on, only a fault that it did not have before is news.
static void announce(Ui *ui, const Skin *skin, const Skin *before, const char *event)
{
    ARRAY_EACH (fault, &skin->warnings) {
        if (!has_fault(before, fault->message)) {
            ui_toast(ui, TOAST_WARNING, "The skin “%s” %s. %s%s", skin->name, event, fault->message,
                     skin->warnings.count > 1 ? ". Settings lists its other faults." : "");
            return;
        }
    }
    ui_toast(ui, TOAST_INFO, "The skin “%s” %s.", skin->name, event);
}

static void show_reading(SkinWatch *watch, Context *context, Reading *reading)
{
    Reading *shown = &watch->shown;
    bool is_again = reading->wish == shown->wish;
    if (*reading->problem.message)
        ui_toast(context->ui, TOAST_WARNING, "The skin cannot be read. %s",
                 reading->problem.message);
    else if (reading->skin && is_again)
        announce(context->ui, reading->skin, shown->skin, "was read again");
    else if (reading->skin && watch->announces)
        announce(context->ui, reading->skin, NULL, "is in use");
    watch->announces = false;
    shown->wish = reading->wish;
    shown->problem = reading->problem;
    // One that is being written anew stays as it was until it can be read.
    if (reading->skin || !is_again) {
        follow_hit_sound(context->audio, shown->skin, reading->skin);
        skin_free(shown->skin);
        shown->skin = g_steal_pointer(&reading->skin);
    }
    context->skin = shown->skin;
    context->skin_problem = *shown->problem.message ? shown->problem.message : NULL;
}

bool skin_watch_poll(SkinWatch *watch, Context *context)
{
    if (strcmp(watch->path, context->settings->skin_path) != 0)
        wish_for(watch, context->settings->skin_path);
    g_mutex_lock(&watch->lock);
    Reading *reading = g_steal_pointer(&watch->reading);
    g_mutex_unlock(&watch->lock);
    bool is_wanted = reading && reading->wish == watch->wish;
    if (is_wanted)
        show_reading(watch, context, reading);
    reading_free(reading);
    return is_wanted;
}

void skin_watch_adopt(SkinWatch *watch, Context *context, const char *path)
{
    Error err;
    if (!skins_adopt(context->settings, context->user_folder, path, &err)) {
        ui_toast(context->ui, TOAST_WARNING, "%s", err.message);
        return;
    }
    context_save_settings(context);
    wish_for(watch, context->settings->skin_path);
    watch->announces = true;
}
