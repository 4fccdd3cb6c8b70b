#include "formats/media.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "formats/archive.h"
#include "formats/mp3.h"

#define SIGNATURES_MAX 6

// In a signature, '?' stands for any byte.
static const struct {
    const char *noun;
    const char *limit_name;
    size_t limit;
    const char *signatures[SIGNATURES_MAX];
} KINDS[] = {
    [MEDIA_AUDIO] = {"audio (Ogg, MP3, FLAC or WAV)",
                     "audio limit of 1 hour and",
                     606 * MIB, // An hour of WAV at CD quality.
                     {"OggS", "ID3", "fLaC", "RIFF????WAVE", "FORM????AIF"}},
    [MEDIA_PICTURE] = {"a picture (PNG, JPEG, WebP, GIF or BMP)",
                       "picture limit of",
                       64 * MIB,
                       {"\x89PNG", "\xff\xd8\xff", "RIFF????WEBP", "GIF8", "BM"}},
};

// A name that has been found: on disk if `path` is set, else in the archive.
typedef struct {
    char *path;
    Archive *archive;
    size_t index;
    size_t size;
} Source;

MediaRef media_of(const Chart *chart, MediaKind kind)
{
    return (MediaRef){kind, chart->path, chart->member,
                      kind == MEDIA_AUDIO ? chart->audio : chart->background};
}

bool media_is_same(MediaRef a, MediaRef b)
{
    g_autofree char *folder_a = g_path_get_dirname(a.member ? a.member : "");
    g_autofree char *folder_b = g_path_get_dirname(b.member ? b.member : "");
    return strcmp(a.name, b.name) == 0 && strcmp(folder_a, folder_b) == 0;
}

// Equal for two names that Windows or macOS would take for the same.
static char *name_key(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

static bool name_has_key(const char *name, const char *key)
{
    g_autofree char *own_key = name_key(name);
    return strcmp(own_key, key) == 0;
}

static char *find_in_folder(const char *folder, const char *name)
{
    g_autofree char *exact = g_build_filename(folder, name, NULL);
    if (g_file_test(exact, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&exact);
    g_autofree char *key = name_key(name);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *entry; listing && (entry = g_dir_read_name(listing));)
        if (name_has_key(entry, key))
            return g_build_filename(folder, entry, NULL);
    return NULL;
}

char *media_find_file(MediaRef media)
{
    if (!media.chart_path || media.member || !*media.name || strlen(media.name) > PATH_MAX)
        return NULL;
    g_auto(GStrv) parts = g_strsplit_set(media.name, "/\\", -1);
    char *path = media.name[0] == '/' ? g_strdup("/") : g_path_get_dirname(media.chart_path);
    for (char **part = parts; path && *part; part++) {
        g_autofree char *folder = path;
        path = find_in_folder(folder, *part);
    }
    return path;
}

static bool find_member(MediaRef media, Source *source)
{
    g_autofree char *folder = g_path_get_dirname(media.member);
    g_autofree char *joined = g_strdelimit(g_strconcat(folder, "/", media.name, NULL), "\\", '/');
    g_autofree char *wanted = g_canonicalize_filename(joined, "/");
    g_autofree char *key = name_key(wanted);
    for (source->index = 0; source->index < archive_count(source->archive); source->index++) {
        g_autofree char *name = archive_name(source->archive, source->index);
        g_autofree char *path = g_canonicalize_filename(name, "/");
        if (name_has_key(path, key))
            return true;
    }
    return false;
}

static bool source_open(MediaRef media, Source *source, Error *err)
{
    *source = (Source){0};
    if (!*media.name)
        return error_set(err, "the chart names no %s",
                         media.kind == MEDIA_AUDIO ? "audio" : "picture");
    if (media.member) {
        source->archive = archive_open(media.chart_path, err);
        if (!source->archive)
            return false;
        if (!find_member(media, source))
            return error_set(err, "is not in the archive");
        source->size = archive_size(source->archive, source->index);
        return true;
    }
    struct stat status;
    source->path = media_find_file(media);
    if (!source->path || stat(source->path, &status) != 0)
        return error_set(err, "was not found beside the chart");
    source->size = (size_t)status.st_size;
    return S_ISREG(status.st_mode) || error_set(err, "is not a regular file");
}

// Returns `succeeded`, and names the media in the error if that is false.
static bool source_close(Source *source, MediaRef media, bool succeeded, Error *err)
{
    g_free(source->path);
    if (source->archive)
        archive_close(source->archive);
    return succeeded || (*media.name && error_prefix(err, "%s", media.name));
}

static bool source_read(const Source *source, size_t most, Bytes *out, Error *err)
{
    if (source->archive)
        return archive_read(source->archive, source->index, most, out, err);
    FILE *file = fopen(source->path, "rb");
    if (!file)
        return error_set(err, "%s", g_strerror(errno));
    size_t size = MIN(source->size, most);
    *out = (Bytes){g_try_malloc(size + 1), 0};
    if (out->data) {
        out->size = fread(out->data, 1, size, file);
        out->data[out->size] = '\0';
    }
    fclose(file);
    return out->data || error_set(err, "is over the limit of the memory that is free");
}

static bool has_signature(Bytes start, const char *signature)
{
    for (size_t i = 0; signature[i]; i++)
        if (i == start.size || (signature[i] != '?' && signature[i] != start.data[i]))
            return false;
    return true;
}

static bool source_check(const Source *source, MediaKind kind, Error *err)
{
    if (source->size > KINDS[kind].limit)
        return error_set(err, "is over the %s %zu MiB", KINDS[kind].limit_name,
                         KINDS[kind].limit / MIB);
    Bytes start;
    if (!source_read(source, MP3_SEARCH_BYTES, &start, err))
        return false;
    bool matches = kind == MEDIA_AUDIO && mp3_read_start(start, &(Mp3Start){0});
    for (const char *const *signature = KINDS[kind].signatures; *signature; signature++)
        matches = matches || has_signature(start, *signature);
    bytes_free(&start);
    return matches || error_set(err, "is not %s", KINDS[kind].noun);
}

bool media_read(MediaRef media, Bytes *out, Error *err)
{
    *out = (Bytes){0};
    Source source;
    bool read = source_open(media, &source, err) && source_check(&source, media.kind, err) &&
                source_read(&source, source.size, out, err);
    return source_close(&source, media, read, err);
}

bool media_exists(MediaRef media, Error *err)
{
    Source source;
    bool exists = source_open(media, &source, err) && source_check(&source, media.kind, err);
    return source_close(&source, media, exists, err);
}

bool media_read_start(MediaRef media, size_t size, Bytes *out, Error *err)
{
    *out = (Bytes){0};
    Source source;
    bool read = source_open(media, &source, err) && source_read(&source, size, out, err);
    return source_close(&source, media, read, err);
}
