#include "base/platform_process.h"

#include <errno.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>

enum { EXTRA_DESCRIPTOR = 3, PATIENCE_MS = 20 };

static const int INTERRUPTS[] = {SIGINT, SIGTERM, SIGHUP};

void platform_hold_interrupts(bool hold)
{
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < G_N_ELEMENTS(INTERRUPTS); i++) {
        struct sigaction action;
        if (sigaction(INTERRUPTS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&held, INTERRUPTS[i]);
    }
    sigprocmask(hold ? SIG_BLOCK : SIG_UNBLOCK, &held, NULL);
}

bool platform_interrupted(void)
{
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < G_N_ELEMENTS(INTERRUPTS); i++)
        if (sigismember(&pending, INTERRUPTS[i]))
            return true;
    return false;
}

bool platform_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

static bool spawn(Process *process, char **words, FILE *extra, bool reading, Error *err)
{
    g_autoptr(GError) error = NULL;
    int source = extra ? fileno(extra) : -1;
    GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                        (reading ? G_SPAWN_STDERR_TO_DEV_NULL : 0);
    return g_spawn_async_with_pipes_and_fds(
               NULL, (const char *const *)words, NULL, flags, NULL, NULL, -1, -1, -1, &source,
               &(int){EXTRA_DESCRIPTOR}, extra ? 1 : 0, &process->id,
               reading ? NULL : &process->pipe, reading ? &process->pipe : NULL, NULL, &error) ||
           error_set(err, "%s", error->message);
}

bool process_start(Process *process, char **words, FILE *extra, Error *err)
{
    // A helper that dies must show as a failed write, and not end this program too.
    signal(SIGPIPE, SIG_IGN);
    if (!spawn(process, words, extra, false, err))
        return false;
    g_unix_set_fd_nonblocking(process->pipe, true, NULL);
    return true;
}

bool process_feed(Process *process, const void *data, size_t size)
{
    size_t done = 0;
    while (done < size && !platform_interrupted()) {
        poll(&(struct pollfd){.fd = process->pipe, .events = POLLOUT}, 1, PATIENCE_MS);
        ssize_t written = write(process->pipe, (const char *)data + done, size - done);
        if (written < 0 && errno != EAGAIN && errno != EINTR)
            return false;
        done += (size_t)MAX(written, 0);
    }
    return done == size;
}

bool process_finish(Process *process)
{
    close(process->pipe);
    int status = -1;
    while (waitpid(process->id, &status, WNOHANG) == 0) {
        if (platform_interrupted())
            kill(process->id, SIGKILL);
        g_usleep((gulong)PATIENCE_MS * 1000);
    }
    return status == 0;
}

bool process_start_reading(Process *process, char **words, FILE *extra, Error *err)
{
    return spawn(process, words, extra, true, err);
}

size_t process_read(Process *process, void *data, size_t size)
{
    size_t done = 0;
    while (done < size) {
        ssize_t got = read(process->pipe, (char *)data + done, size - done);
        if (got == 0 || (got < 0 && errno != EINTR))
            break;
        done += (size_t)MAX(got, 0);
    }
    return done;
}

void process_kill(Process *process)
{
    kill(process->id, SIGKILL);
    close(process->pipe);
    while (waitpid(process->id, NULL, 0) < 0 && errno == EINTR)
        continue;
}
