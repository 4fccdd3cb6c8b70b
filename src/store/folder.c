#include "store/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define LOCK_TRIES 2500
#define LOCK_RETRY_US 2000

Paths paths_copy(const Paths *paths)
{
    Paths copy = {0};
    ARRAY_EACH (path, paths)
        ARRAY_PUSH(&copy, g_strdup(*path));
    return copy;
}

void paths_free(Paths *paths)
{
    ARRAY_EACH (path, paths)
        g_free(*path);
    ARRAY_FREE(paths);
}

bool folder_lock(const char *file, int *lock, Error *err)
{
    g_autofree char *folder = g_path_get_dirname(file);
    if (!folder_make(folder, err))
        return false;
    *lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (*lock < 0)
        return error_set(err, "%s: %s", folder, g_strerror(errno));
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        // Some network file systems have no such locks. Writes there are still atomic.
        if (flock(*lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return true;
        g_usleep(LOCK_RETRY_US);
    }
    close(*lock);
    return error_set(err, "%s: another copy of Notefall is holding it", file);
}

void folder_unlock(int lock)
{
    close(lock);
}

bool folder_set_aside(const char *file, Error *notice)
{
    g_autofree char *aside = g_strconcat(file, ".damaged", NULL);
    for (int number = 2; g_file_test(aside, G_FILE_TEST_EXISTS); number++) {
        g_free(aside);
        aside = g_strdup_printf("%s.damaged-%d", file, number);
    }
    Error cause = *notice;
    if (rename(file, aside) != 0)
        return error_set(notice, "%s. It is damaged, and cannot be set aside: %s", cause.message,
                         g_strerror(errno));
    g_autofree char *name = g_path_get_basename(aside);
    error_write(notice, "%s. The damaged file was set aside as %s", cause.message, name);
    return true;
}

bool folder_covers(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    return length > 0 && strncmp(folder, path, length) == 0 &&
           (path[length] == '\0' || path[length] == '/' || folder[length - 1] == '/');
}

static bool leads_to(const char *root, const char *path)
{
    // From the root's last byte, which for "/" is the slash.
    return folder_covers(root, path) && !strstr(path + strlen(root) - 1, "/.");
}

char *folder_way_to(const Paths *roots, const char *path)
{
    g_autofree char *real_path = realpath(path, NULL);
    ARRAY_EACH (root, roots) {
        if (leads_to(*root, path))
            return g_strdup(path);
        g_autofree char *real_root = realpath(*root, NULL);
        if (real_path && real_root && leads_to(real_root, real_path))
            return g_build_filename(*root, real_path + strlen(real_root), NULL);
    }
    return NULL;
}
