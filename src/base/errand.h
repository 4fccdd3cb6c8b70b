// errand.h: one piece of work, done on a thread of its own while the caller goes on.
//
// What the work writes is its own until errand_is_done says so or errand_wait returns; from then
// on it is the caller's. Anything that both touch before that must be atomic.
#ifndef BASE_ERRAND_H
#define BASE_ERRAND_H

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>

// It must stay in place until it has been waited for.
typedef struct {
    void (*work)(void *data);
    void *data;
    GThread *thread;
    atomic_bool done;
} Errand;

// The name is the thread's, for a debugger.
void errand_start(Errand *errand, const char *name, void (*work)(void *data), void *data);
bool errand_is_done(const Errand *errand);
// Each errand needs this, done or not. A second call, or one for a zeroed errand, does nothing.
void errand_wait(Errand *errand);

#endif
