#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void bytes_free(Bytes *bytes)
{
    g_free(bytes->data);
    *bytes = (Bytes){0};
}

bool file_size(const char *path, size_t *size, Error *err)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return error_set(err, "%s", g_strerror(errno));
    *size = (size_t)status.st_size;
    return S_ISREG(status.st_mode) ||
           error_set(err, "is %s",
                     S_ISDIR(status.st_mode) ? "a folder, not a file" : "not a regular file");
}

bool file_read_start(const char *path, size_t size, Bytes *out, Error *err)
{
    *out = (Bytes){0};
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_set(err, "%s", g_strerror(errno));
    out->data = g_try_malloc(size + 1);
    if (out->data) {
        out->size = fread(out->data, 1, size, file);
        out->data[out->size] = '\0';
    }
    int cause = !out->data ? ENOMEM : ferror(file) ? errno : 0;
    fclose(file);
    if (cause == 0)
        return true;
    bytes_free(out);
    return error_set(err, "%s", g_strerror(cause));
}

bool file_read(const char *path, size_t size_limit, Bytes *out, Error *err)
{
    *out = (Bytes){0};
    size_t size = 0;
    if (!file_size(path, &size, err))
        return error_prefix(err, "%s", path);
    if (size > size_limit)
        return error_set(err, "%s: is over the file size limit of %zu MiB", path, size_limit / MIB);
    return file_read_start(path, size, out, err) || error_prefix(err, "%s", path);
}

static bool write_all(int file, const char *data, size_t size)
{
    while (size > 0) {
        ssize_t written = write(file, data, size);
        if (written < 0 && errno != EINTR)
            return false;
        data += MAX(written, 0);
        size -= (size_t)MAX(written, 0);
    }
    return true;
}

// Returns errno, or 0. GLib has this, but adds to the file's own name, which may have no room.
static int replace_file(const char *path, const void *data, size_t size, const struct stat *old)
{
    g_autofree char *folder_path = g_path_get_dirname(path);
    g_autofree char *temporary = g_build_filename(folder_path, ".notefall-XXXXXX", NULL);
    mode_t mode = old ? old->st_mode & 0777 : 0666;
    int file = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, (int)mode);
    if (file < 0)
        return errno;
    if (old) // The umask may have taken some of its permissions away.
        fchmod(file, mode);
    int cause = write_all(file, data, size) && (fsync(file) == 0 || errno == EINVAL) ? 0 : errno;
    if (close(file) != 0 && cause == 0)
        cause = errno;
    if (cause == 0 && rename(temporary, path) != 0)
        cause = errno;
    if (cause != 0) {
        unlink(temporary);
        return cause;
    }
    // The new name is only safe from a power cut once its folder is on the disk too.
    int folder = open(folder_path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return 0;
}

bool file_write_atomic(const char *path, const void *data, size_t size, Error *err)
{
    // A link stays a link: the file behind it is the one replaced.
    char *resolved = realpath(path, NULL);
    struct stat status;
    bool exists = resolved && stat(resolved, &status) == 0;
    // Renaming over a read-only file would succeed, against its owner's wish.
    if (exists && (!S_ISREG(status.st_mode) || !(status.st_mode & 0222))) {
        free(resolved);
        return error_set(err, "%s: cannot be written: it is %s", path,
                         S_ISREG(status.st_mode) ? "read-only" : "not a regular file");
    }
    int cause = replace_file(resolved ? resolved : path, data, size, exists ? &status : NULL);
    free(resolved);
    return cause == 0 || error_set(err, "%s: cannot be written: %s", path, g_strerror(cause));
}

bool folder_make(const char *folder, Error *err)
{
    return g_mkdir_with_parents(folder, 0777) == 0 ||
           error_set(err, "%s: cannot be created: %s", folder, g_strerror(errno));
}

bool file_name_is_taken(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool file_has_extension(const char *path, const char *extension)
{
    size_t path_length = strlen(path);
    size_t length = strlen(extension);
    return path_length >= length && g_ascii_strcasecmp(path + path_length - length, extension) == 0;
}
