#include "base/file.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void bytes_free(Bytes *bytes)
{
    g_free(bytes->data);
    *bytes = (Bytes){0};
}

bool file_read(const char *path, size_t size_limit, Bytes *out, Error *err)
{
    *out = (Bytes){0};
    struct stat status;
    if (stat(path, &status) != 0)
        return error_set(err, "%s: %s", path, g_strerror(errno));
    if (!S_ISREG(status.st_mode))
        return error_set(err, "%s: is %s", path,
                         S_ISDIR(status.st_mode) ? "a folder, not a file" : "not a regular file");
    size_t size = (size_t)status.st_size;
    if (size > size_limit)
        return error_set(err, "%s: is over the file size limit of %zu MiB", path, size_limit / MIB);

    FILE *file = fopen(path, "rb");
    if (!file)
        return error_set(err, "%s: %s", path, g_strerror(errno));
    out->data = g_malloc(size + 1);
    out->size = fread(out->data, 1, size, file);
    out->data[out->size] = '\0';
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (cause == 0)
        return true;
    bytes_free(out);
    return error_set(err, "%s: %s", path, g_strerror(cause));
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
    g_autoptr(GError) failure = NULL;
    bool written =
        g_file_set_contents_full(resolved ? resolved : path, data, (gssize)size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 exists ? (int)(status.st_mode & 0777) : 0666, &failure);
    if (written && exists) // The umask may have taken some of its permissions away.
        chmod(resolved, status.st_mode & 0777);
    free(resolved);
    if (written)
        return true;
    // GLib's message names its temporary file, which means nothing to a user, and then the cause.
    const char *cause = g_strrstr(failure->message, ": ");
    return error_set(err, "%s: cannot be written: %s", path, cause ? cause + 2 : failure->message);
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
