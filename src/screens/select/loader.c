#include "screens/select/loader.h"

#include <SDL_thread.h>
#include <string.h>

#include "formats/media.h"

#define SLOTS_MAX 96
static const size_t SLOT_COUNTS[LOAD_KIND_COUNT] = {4, SLOTS_MAX};

typedef struct {
    const Listing *chart; // NULL in a free slot.
    int longest_side;
    uint64_t ticket; // Tells the worker whether the slot is still for what it set out to load.
    uint64_t wanted_frame;
    bool done;
    Picture *picture;
} Slot;

struct Loader {
    GThread *thread;
    GMutex mutex; // Over all that follows.
    GCond wake;
    bool closing;
    bool asked_in_vain; // In this frame.
    uint64_t frame, tickets;
    Slot slots[LOAD_KIND_COUNT][SLOTS_MAX];
};

static bool share_picture(const Listing *a, const Listing *b)
{
    return a == b || (a && listing_same_song(a, b) && strcmp(a->background, b->background) == 0);
}

static void slot_clear(Slot *slot)
{
    picture_release(slot->picture);
    *slot = (Slot){0};
}

static Slot *most_urgent(Loader *loader)
{
    for (int kind = 0; kind < LOAD_KIND_COUNT; kind++) {
        Slot *first = NULL;
        for (Slot *slot = loader->slots[kind]; slot < loader->slots[kind] + SLOTS_MAX; slot++)
            if (slot->chart && !slot->done && slot->wanted_frame + 1 >= loader->frame &&
                (!first || slot->ticket < first->ticket))
                first = slot;
        if (first)
            return first;
    }
    return NULL;
}

static Picture *load(const Listing *chart, int longest_side)
{
    MediaRef media = {MEDIA_PICTURE, chart->path, *chart->member ? chart->member : NULL,
                      chart->background};
    Bytes file;
    Error unused;
    if (!media_read(media, &file, &unused))
        return NULL;
    Picture *picture = picture_decode(file, longest_side, &unused);
    bytes_free(&file);
    return picture;
}

static void *work(void *data)
{
    Loader *loader = data;
    g_mutex_lock(&loader->mutex);
    while (!loader->closing) {
        Slot *slot = most_urgent(loader);
        if (!slot) {
            g_cond_wait(&loader->wake, &loader->mutex);
            continue;
        }
        Slot job = *slot;
        g_mutex_unlock(&loader->mutex);
        job.picture = load(job.chart, job.longest_side);
        g_mutex_lock(&loader->mutex);
        if (slot->ticket != job.ticket) {
            slot_clear(&job);
            continue;
        }
        slot->picture = job.picture;
        slot->done = true;
    }
    g_mutex_unlock(&loader->mutex);
    SDL_TLSCleanup(); // SDL frees its error text only for threads of its own making.
    return NULL;
}

Loader *loader_new(void)
{
    Loader *loader = g_new0(Loader, 1);
    g_mutex_init(&loader->mutex);
    g_cond_init(&loader->wake);
    loader->frame = 1;
    loader->thread = g_thread_new("loader", work, loader);
    return loader;
}

void loader_forget(Loader *loader)
{
    g_mutex_lock(&loader->mutex);
    for (int kind = 0; kind < LOAD_KIND_COUNT; kind++)
        for (size_t i = 0; i < SLOTS_MAX; i++)
            slot_clear(&loader->slots[kind][i]);
    g_mutex_unlock(&loader->mutex);
}

void loader_free(Loader *loader)
{
    g_mutex_lock(&loader->mutex);
    loader->closing = true;
    g_cond_signal(&loader->wake);
    g_mutex_unlock(&loader->mutex);
    g_thread_join(loader->thread);
    loader_forget(loader);
    g_cond_clear(&loader->wake);
    g_mutex_clear(&loader->mutex);
    g_free(loader);
}

bool loader_end_frame(Loader *loader)
{
    g_mutex_lock(&loader->mutex);
    bool waiting = loader->asked_in_vain;
    loader->asked_in_vain = false;
    loader->frame++;
    if (waiting)
        g_cond_signal(&loader->wake);
    g_mutex_unlock(&loader->mutex);
    return waiting;
}

// The slot that has or will have this, taking over the one longest unwanted. Hold the mutex.
static Slot *want(Loader *loader, const Listing *chart, LoadKind kind, int longest_side)
{
    Slot *slots = loader->slots[kind], *found = NULL, *stalest = slots;
    for (Slot *slot = slots; slot < slots + SLOT_COUNTS[kind] && !found; slot++) {
        if (slot->longest_side >= longest_side && share_picture(slot->chart, chart))
            found = slot;
        if (slot->wanted_frame < stalest->wanted_frame)
            stalest = slot;
    }
    if (!found) {
        slot_clear(found = stalest);
        *found = (Slot){.chart = chart, .longest_side = longest_side, .ticket = ++loader->tickets};
    }
    found->wanted_frame = loader->frame;
    loader->asked_in_vain |= !found->done;
    return found;
}

bool loader_picture(Loader *loader, const Listing *chart, LoadKind kind, int longest_side,
                    Picture **picture)
{
    *picture = NULL;
    if (!*chart->background)
        return true;
    g_mutex_lock(&loader->mutex);
    Slot *slot = want(loader, chart, kind, longest_side);
    bool done = slot->done;
    *picture = slot->picture;
    g_mutex_unlock(&loader->mutex);
    return done;
}
