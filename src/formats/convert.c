#include "formats/convert.h"

#include <stdlib.h>
#include <string.h>

#include "formats/formats.h"
#include "formats/media.h"
#include "formats/native_write.h"

// A name from a downloaded archive must not become a file that some other program would act on.
#define SAFE_NAME                                                                                  \
    "^[^.\\x00-\\x1f][^\\x00-\\x1f]{0,60}\\.(og[ga]|opus|mp3|wav|flac|png|jpe?g|webp|gif|bmp)$"

static bool file_holds(const char *path, Bytes content)
{
    Bytes found;
    bool same = file_read(path, content.size, &found, &(Error){0}) && found.size == content.size &&
                memcmp(found.data, content.data, content.size) == 0;
    bytes_free(&found);
    return same;
}

// Takes "song.ogg", else "song-2.ogg" and so on, and shares a copy that is there already.
static bool place_copy(Bytes content, const char *folder, const char *wanted, char **name,
                       Error *err)
{
    const char *extension = strrchr(wanted, '.');
    int stem_length = (int)(extension - wanted);
    for (int number = 1;; number++) {
        g_free(*name);
        *name = number == 1 ? g_strdup(wanted)
                            : g_strdup_printf("%.*s-%d%s", stem_length, wanted, number, extension);
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        if (!file_name_is_taken(path))
            return file_write_atomic(path, content.data, content.size, err);
        if (file_holds(path, content))
            return true;
    }
}

static bool copy_out(MediaRef media, const char *folder, char **name, Error *err)
{
    g_autofree char *path = g_strdelimit(g_strdup(media.name), "\\", '/');
    g_autofree char *own = g_path_get_basename(path);
    const char *plain = media.kind == MEDIA_AUDIO ? "audio.bin" : "background.bin";
    bool is_safe = g_regex_match_simple(SAFE_NAME, own, G_REGEX_CASELESS, 0);
    Bytes content;
    bool copied = media_read(media, &content, err) &&
                  place_copy(content, folder, is_safe ? own : plain, name, err);
    bytes_free(&content);
    return copied;
}

// With links followed, since ".." leads out of where a folder really is.
static char *real_folder_of(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    char *resolved = realpath(folder, NULL);
    char *real = resolved ? g_strdup(resolved) : g_canonicalize_filename(folder, NULL);
    free(resolved);
    return real;
}

static char *path_from(const char *folder, const char *file)
{
    g_autofree char *file_folder = real_folder_of(file);
    g_autofree char *name = g_path_get_basename(file);
    g_autofree char *to = g_build_filename(file_folder, name, NULL);
    g_autofree char *from = g_build_filename(folder, "/", NULL);
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        shared = from[i] == '/' ? i + 1 : shared;
    GString *path = g_string_new(NULL);
    for (const char *at = from + shared; *at; at++)
        g_string_append(path, *at == '/' ? "../" : "");
    return g_string_free(g_string_append(path, to + shared), FALSE);
}

// A file that is missing keeps pointing at where it was expected.
static char *point_at_file(MediaRef media, const char *folder)
{
    g_autofree char *file = media_find_file(media);
    if (!file) {
        g_autofree char *home = real_folder_of(media.chart_path);
        g_autofree char *name = g_strdelimit(g_strdup(media.name), "\\", '/');
        file = g_canonicalize_filename(name, home);
    }
    return path_from(folder, file);
}

static bool move_media(MediaRef media, const char *folder, char **name, Warnings *warnings,
                       Error *err)
{
    *name = NULL;
    bool exists = *media.name && media_exists(media, err);
    if (*media.name && !exists)
        warnings_add(warnings, "missing-media", NO_NOTE, "%s", err->message);
    bool packed = media_is_packed(media.chart_path, media.member);
    if (exists && packed)
        return copy_out(media, folder, name, err);
    *name = *media.name && media.chart_path && !packed ? point_at_file(media, folder)
                                                       : g_strdup(media.name);
    return true;
}

bool convert_save(const Chart *chart, const char *path, Overwrite overwrite, Warnings *warnings,
                  Error *err)
{
    if (!formats_is_native(path))
        return error_set(err, "%s: has the extension of another game's files; use .json", path);
    if (overwrite == KEEP_EXISTING && file_name_is_taken(path))
        return error_set(err, "%s: exists already", path);
    g_autofree char *folder = real_folder_of(path);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return error_set(err, "%s: cannot be written: its folder does not exist", path);

    g_autofree char *audio = NULL;
    g_autofree char *background = NULL;
    if (!move_media(media_of(chart, MEDIA_AUDIO), folder, &audio, warnings, err) ||
        !move_media(media_of(chart, MEDIA_PICTURE), folder, &background, warnings, err))
        return false;
    Chart moved = *chart;
    moved.audio = audio;
    moved.background = background;
    g_autoptr(GString) text = g_string_new(NULL);
    native_write(&moved, text);
    return file_write_atomic(path, text->str, text->len, err);
}
