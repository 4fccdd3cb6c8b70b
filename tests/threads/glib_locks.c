// Tells ThreadSanitizer about GLib's locks, which are bare futexes that it cannot see. `make races`
// has the linker send our calls here.
#include <glib.h>
#include <sanitizer/tsan_interface.h>

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses)
#define WRAP(name) __typeof__(name) __real_##name, __wrap_##name

WRAP(g_mutex_lock);
WRAP(g_mutex_unlock);
WRAP(g_cond_wait);
WRAP(g_cond_wait_until);
WRAP(g_thread_pool_new);
WRAP(g_thread_pool_push);
WRAP(g_thread_pool_free);

void __wrap_g_mutex_lock(GMutex *mutex)
{
    __real_g_mutex_lock(mutex);
    __tsan_acquire(mutex);
}

void __wrap_g_mutex_unlock(GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_mutex_unlock(mutex);
}

void __wrap_g_cond_wait(GCond *cond, GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_cond_wait(cond, mutex);
    __tsan_acquire(mutex);
}

gboolean __wrap_g_cond_wait_until(GCond *cond, GMutex *mutex, gint64 end_time)
{
    __tsan_release(mutex);
    gboolean signalled = __real_g_cond_wait_until(cond, mutex, end_time);
    __tsan_acquire(mutex);
    return signalled;
}

// A job comes after its push, and before the pool's end.
typedef struct {
    GFunc run;
    void *context;
} Pool;

static void run_job(void *job, void *data)
{
    __tsan_acquire(data);
    const Pool *pool = data;
    pool->run(job, pool->context);
    __tsan_release(data);
}

GThreadPool *__wrap_g_thread_pool_new(GFunc run, void *context, int threads, gboolean exclusive,
                                      GError **error)
{
    return __real_g_thread_pool_new(run_job, g_memdup2(&(Pool){run, context}, sizeof(Pool)),
                                    threads, exclusive, error);
}

gboolean __wrap_g_thread_pool_push(GThreadPool *pool, void *job, GError **error)
{
    __tsan_release(pool->user_data);
    return __real_g_thread_pool_push(pool, job, error);
}

void __wrap_g_thread_pool_free(GThreadPool *pool, gboolean immediate, gboolean wait)
{
    void *data = pool->user_data;
    __real_g_thread_pool_free(pool, immediate, wait);
    if (!wait)
        return;
    __tsan_acquire(data);
    g_free(data);
}
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)
