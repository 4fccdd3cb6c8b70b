#include "base/errand.h"

static void *run(void *data)
{
    Errand *errand = data;
    errand->work(errand->data);
    atomic_store(&errand->done, true);
    return NULL;
}

void errand_start(Errand *errand, const char *name, void (*work)(void *data), void *data)
{
    *errand = (Errand){.work = work, .data = data};
    errand->thread = g_thread_new(name, run, errand);
}

bool errand_is_done(const Errand *errand)
{
    return atomic_load(&errand->done);
}

void errand_wait(Errand *errand)
{
    g_clear_pointer(&errand->thread, g_thread_join);
}
