#include "formats/media.h"

#include <glib.h>
#include <string.h>

#include "formats/mp3.h"

#define SIGNATURES_MAX 12

// In a signature, '?' stands for any byte.
typedef struct {
    const char *noun;
    const char *limit_name;
    size_t limit;
    const char *signatures[SIGNATURES_MAX];
} Content;

static const Content AUDIO = {"audio (Ogg, MP3, FLAC or WAV)",
                              "audio limit of 1 hour and",
                              606 * MIB, // An hour of WAV at CD quality.
                              {"OggS", "ID3", "fLaC", "RIFF????WAVE", "RF64????WAVE", "FORM????AIF",
                               "????ftyp", "\x1a\x45\xdf\xa3", "\x30\x26\xb2\x75"}};
static const Content PICTURE = {"a picture (PNG, JPEG, WebP, GIF or BMP)",
                                "picture limit of",
                                64 * MIB,
                                {"\x89PNG", "\xff\xd8\xff", "RIFF????WEBP", "GIF8", "BM"}};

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

bool media_is_packed(const char *chart_path, const char *member)
{
    g_autofree char *zip = member || !chart_path ? NULL : tree_zip_on_way(chart_path);
    return member || zip;
}

TreeEntry *media_open_folder(const char *chart_path, const char *member, Error *err)
{
    if (media_is_packed(chart_path, member)) {
        g_autofree char *path = g_build_filename(chart_path, member, NULL);
        TreeEntry *chart = tree_open_member(path, err);
        return chart && tree_parent(chart) ? tree_parent(chart) : chart;
    }
    if (!chart_path) {
        error_write(err, "was not found beside the chart");
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(chart_path);
    return tree_open(folder, TREE_OPEN_ENDED, err);
}

TreeEntry *media_find(TreeEntry *folder, MediaKind kind, const char *name)
{
    static const char *const EXTENSIONS[] = {".wav", ".ogg", ".mp3", ".flac"};
    TreeEntry *file = tree_find(folder, name);
    if (kind != MEDIA_SAMPLE || !*name)
        return file;
    // "kick.1" may be a whole name without its extension, so it is also tried uncut.
    const char *dot = strrchr(name, '.');
    size_t stems[] = {dot && !strpbrk(dot, "/\\") ? (size_t)(dot - name) : 0, strlen(name)};
    for (size_t stem = 0; stem < G_N_ELEMENTS(stems); stem++) {
        for (size_t i = 0; !file && stems[stem] > 0 && i < G_N_ELEMENTS(EXTENSIONS); i++) {
            g_autofree char *other =
                g_strdup_printf("%.*s%s", (int)stems[stem], name, EXTENSIONS[i]);
            file = tree_find(folder, other);
        }
    }
    return file;
}

static bool has_signature(Bytes start, const char *signature)
{
    for (size_t i = 0; signature[i]; i++)
        if (i == start.size || (signature[i] != '?' && signature[i] != start.data[i]))
            return false;
    return true;
}

// Raw MPEG audio and AAC have no signature, but each frame begins with eleven set bits.
static bool has_frames(Bytes start)
{
    return (start.size >= 2 && start.data[0] == '\xff' && (start.data[1] & 0xe0) == 0xe0) ||
           mp3_read_start(start, &(Mp3Start){0});
}

static bool read_checked(TreeEntry *folder, MediaKind kind, const char *name, size_t most,
                         Bytes *out, Error *err)
{
    const Content *content = kind == MEDIA_PICTURE ? &PICTURE : &AUDIO;
    const TreeEntry *file = media_find(folder, kind, name);
    size_t size = 0;
    if (!file)
        return error_set(err, "%s",
                         tree_is_packed(folder) ? "is not in the archive"
                                                : "was not found beside the chart");
    if (!tree_size(file, &size, err))
        return false;
    if (size > content->limit)
        return error_set(err, "is over the %s %zu MiB", content->limit_name, content->limit / MIB);
    if (!tree_read(file, most, out, err))
        return false;
    bool matches = false;
    for (const char *const *signature = content->signatures; *signature; signature++)
        matches = matches || has_signature(*out, *signature);
    if (matches || (content == &AUDIO && has_frames(*out)))
        return true;
    bytes_free(out);
    return error_set(err, "is not %s", content->noun);
}

bool media_read_in(TreeEntry *folder, MediaKind kind, const char *name, Bytes *out, Error *err)
{
    *out = (Bytes){0};
    return read_checked(folder, kind, name, SIZE_MAX, out, err) || error_prefix(err, "%s", name);
}

static bool read_alone(MediaRef media, size_t most, Bytes *out, Error *err)
{
    *out = (Bytes){0};
    if (!*media.name)
        return error_set(err, "the chart names no %s",
                         media.kind == MEDIA_PICTURE ? "picture" : "audio");
    TreeEntry *folder = media_open_folder(media.chart_path, media.member, err);
    bool read = folder && read_checked(folder, media.kind, media.name, most, out, err);
    tree_close(folder);
    return read || error_prefix(err, "%s", media.name);
}

bool media_read(MediaRef media, Bytes *out, Error *err)
{
    return read_alone(media, SIZE_MAX, out, err);
}

bool media_exists(MediaRef media, Error *err)
{
    Bytes start;
    bool exists = read_alone(media, MP3_SEARCH_BYTES, &start, err);
    bytes_free(&start);
    return exists;
}
