#include "base/tree/archive.h"

#include <string.h>
#include <zip.h>

#include "base/text.h"

// Takes the source, which is NULL if it could not be made.
static Archive *open_source(zip_source_t *source, zip_error_t *cause, Error *err)
{
    Archive *archive = source ? zip_open_from_source(source, ZIP_RDONLY, cause) : NULL;
    if (!archive) {
        error_write(err, "%s",
                    zip_error_code_zip(cause) == ZIP_ER_NOZIP
                        ? "is not a zip archive, or is cut short"
                        : zip_error_strerror(cause));
        zip_source_free(source);
    }
    zip_error_fini(cause);
    return archive;
}

Archive *archive_open(const char *path, Error *err)
{
    zip_error_t cause;
    zip_error_init(&cause);
    return open_source(zip_source_file_create(path, 0, -1, &cause), &cause, err);
}

Archive *archive_open_bytes(Bytes zip, Error *err)
{
    zip_error_t cause;
    zip_error_init(&cause);
    return open_source(zip_source_buffer_create(zip.data, zip.size, 0, &cause), &cause, err);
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
    // A name is UTF-8, which macOS does not flag, or else in the code page that osu! and BMS use.
    Charset charset = g_utf8_validate(raw, -1, NULL) ? CHARSET_UTF8 : CHARSET_SHIFT_JIS;
    return text_decode(raw, strlen(raw), charset).data;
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
