#include "support/disk.h"

#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/testing.h"

int disk_folder_setup(void **state)
{
    *state = test_make_folder();
    return 0;
}

int disk_folder_teardown(void **state)
{
    test_remove_folder(*state);
    return 0;
}

static char *read_whole(const char *folder, const char *name, size_t *size)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *bytes = NULL;
    if (!g_file_get_contents(path, &bytes, size, NULL))
        fail_test("%s cannot be read", path);
    return bytes;
}

char *disk_text(const char *folder, const char *name)
{
    return read_whole(folder, name, NULL);
}

char *disk_checksum(const char *folder, const char *name)
{
    size_t size = 0;
    g_autofree char *bytes = read_whole(folder, name, &size);
    return g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)bytes, size);
}

void disk_write(const char *folder, const char *name, const char *text)
{
    g_free(test_write_file(folder, name, text));
}

bool disk_exists(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

void disk_run_sql(const char *folder, const char *name, const char *sql)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    sqlite3 *db = NULL;
    if (sqlite3_open(path, &db) != SQLITE_OK ||
        sqlite3_exec(db, sql, NULL, NULL, NULL) != SQLITE_OK)
        fail_test("%s: %s", path, sqlite3_errmsg(db));
    sqlite3_close(db);
}

pid_t disk_spawn(bool (*work)(void *data), void *data)
{
    pid_t child = fork();
    require(child >= 0);
    if (child == 0)
        _exit(work(data) ? 0 : 1);
    return child;
}

bool disk_wait(pid_t child)
{
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

size_t disk_kill(pid_t child, const int pipe_ends[2], bool awaits_first, int delay_us)
{
    close(pipe_ends[1]);
    char byte;
    size_t told = awaits_first && read(pipe_ends[0], &byte, 1) == 1;
    g_usleep((gulong)delay_us);
    kill(child, SIGKILL);
    require(!disk_wait(child));
    while (read(pipe_ends[0], &byte, 1) == 1)
        told++;
    close(pipe_ends[0]);
    return told;
}

void disk_fill(size_t bytes)
{
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
}
