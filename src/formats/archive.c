#include "formats/archive.h"

#include <errno.h>
#include <glib.h>
#include <sys/stat.h>
#include <zip.h>

Archive *archive_open(const char *path, Error *err)
{
    struct stat status;
    bool found = stat(path, &status) == 0;
    if (!found || !S_ISREG(status.st_mode)) {
        error_write(err, "%s", found ? "is not a regular file" : g_strerror(errno));
        return NULL;
    }
    int code = 0;
    Archive *archive = zip_open(path, ZIP_RDONLY, &code);
    if (archive)
        return archive;
    zip_error_t cause;
    zip_error_init_with_code(&cause, code);
    error_write(err, "%s",
                code == ZIP_ER_NOZIP ? "is not a zip archive, or is cut short"
                                     : zip_error_strerror(&cause));
    zip_error_fini(&cause);
    return NULL;
}

void archive_close(Archive *archive)
{
    zip_discard(archive);
}

size_t archive_count(Archive *archive)
{
    return (size_t)zip_get_num_entries(archive, 0);
}

char *archive_name(Archive *archive, size_t index)
{
    const char *raw = zip_get_name(archive, index, ZIP_FL_ENC_RAW);
    if (!raw)
        return g_strdup("");
    // osu! packs names in Shift-JIS unless it flags them as UTF-8.
    char *name = g_utf8_validate(raw, -1, NULL)
                     ? NULL
                     : g_convert(raw, -1, "UTF-8", "CP932", NULL, NULL, NULL);
    return g_strdelimit(name ? name : g_utf8_make_valid(raw, -1), "\\", '/');
}

size_t archive_size(Archive *archive, size_t index)
{
    zip_stat_t status;
    return zip_stat_index(archive, index, 0, &status) == 0 ? (size_t)status.size : 0;
}

static bool unpack(zip_file_t *file, bool whole, Bytes *out, Error *err)
{
    // Asking for a byte past the end makes libzip test the checksum, and shows a false size.
    zip_int64_t got = zip_fread(file, out->data, out->size + whole);
    if (got == (zip_int64_t)out->size && whole)
        got += zip_fread(file, out->data + out->size, 1);
    if (zip_error_code_zip(zip_file_get_error(file)) != ZIP_ER_OK)
        return error_set(err, "is damaged in the archive (%s)", zip_file_strerror(file));
    if (got > (zip_int64_t)out->size)
        return error_set(err, "unpacks past its stated size, the limit of %zu bytes", out->size);
    if (got < (zip_int64_t)out->size)
        return error_set(err, "is cut short in the archive");
    out->data[out->size] = '\0';
    return true;
}

bool archive_read(Archive *archive, size_t index, size_t most, Bytes *out, Error *err)
{
    *out = (Bytes){0};
    zip_file_t *file = zip_fopen_index(archive, index, 0);
    if (!file)
        return error_set(err, "cannot be unpacked (%s)", zip_strerror(archive));
    size_t size = archive_size(archive, index);
    out->size = MIN(size, most);
    out->data = g_try_malloc(out->size + 1);
    bool read = out->data ? unpack(file, size <= most, out, err)
                          : error_set(err, "is over the limit of the memory that is free");
    zip_fclose(file);
    if (!read)
        bytes_free(out);
    return read;
}
