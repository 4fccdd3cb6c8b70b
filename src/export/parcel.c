#include "export/parcel.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>
#include <zip.h>

#include "formats/media.h"
#include "formats/mp3.h"

// A name from a downloaded archive must not become a file that some other program would act on.
#define SAFE_STEM "^[^.\\s\\x00-\\x1f][^\\x00-\\x1f]{0,60}\\z"
#define SAFE_EXTENSION "^\\.(og[ga]|opus|mp3|m4a|aac|wav|flac|png|jpe?g|webp|gif|bmp)\\z"
#define VORBIS_HEADER_AT 28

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

// The name by which the new chart reaches a file on disk, or NULL if it cannot.
static char *point_at(const Parcel *parcel, const char *file)
{
    g_autofree char *name = path_from(parcel->folder, file);
    // A chart is UTF-8, and a backslash in it is read as a slash.
    bool can_be_written = g_utf8_validate(name, -1, NULL) && !strpbrk(name, "\\\r\n") &&
                          !strpbrk(name, parcel->unusable);
    bool reaches = parcel->reach == PARCEL_ANYWHERE ||
                   (parcel->reach == PARCEL_WITHIN_FOLDER && !g_str_has_prefix(name, "../"));
    return can_be_written && reaches ? g_steal_pointer(&name) : NULL;
}

static char *safe_name(const Parcel *parcel, MediaKind kind, const char *name)
{
    static const char *const PLAIN_STEMS[] = {
        [MEDIA_AUDIO] = "audio", [MEDIA_PICTURE] = "background", [MEDIA_SAMPLE] = "sample"};
    g_autofree char *path = g_strdelimit(g_utf8_make_valid(name, -1), "\\", '/');
    g_autofree char *own = g_strdelimit(g_path_get_basename(path), parcel->unusable, '_');
    const char *extension = strrchr(own, '.');
    if (!extension || !g_regex_match_simple(SAFE_EXTENSION, extension, G_REGEX_CASELESS, 0))
        return g_strconcat(PLAIN_STEMS[kind], ".bin", NULL);
    g_autofree char *stem = g_strndup(own, (size_t)(extension - own));
    return g_strconcat(g_regex_match_simple(SAFE_STEM, stem, 0, 0) ? stem : PLAIN_STEMS[kind],
                       extension, NULL);
}

static bool file_holds(const char *path, Bytes content)
{
    Bytes found;
    bool same = file_read(path, content.size, &found, &(Error){0}) && found.size == content.size &&
                memcmp(found.data, content.data, content.size) == 0;
    bytes_free(&found);
    return same;
}

// Takes "song.ogg", else "song-2.ogg" and so on, and shares a file that is there already. It goes
// on from the last number that this name was given, since thousands of samples may have one name.
static char *place_copy(Parcel *parcel, const char *wanted, Bytes *content)
{
    const char *extension = strrchr(wanted, '.');
    int last = GPOINTER_TO_INT(g_hash_table_lookup(parcel->last_numbers, wanted));
    for (int number = last + 1;; number++) {
        g_hash_table_insert(parcel->last_numbers, g_strdup(wanted), GINT_TO_POINTER(number));
        g_autofree char *name = number == 1
                                    ? g_strdup(wanted)
                                    : g_strdup_printf("%.*s-%d%s", (int)(extension - wanted),
                                                      wanted, number, extension);
        g_autofree char *key = g_utf8_casefold(name, -1);
        g_autofree char *path = g_build_filename(parcel->folder, name, NULL);
        if (g_hash_table_contains(parcel->copy_names, key))
            continue;
        if (parcel->reach == PARCEL_ZIP || !file_name_is_taken(path)) {
            g_hash_table_add(parcel->copy_names, g_steal_pointer(&key));
            ARRAY_PUSH(&parcel->copies, (ParcelFile){g_strdup(name), *content});
            *content = (Bytes){0};
            return g_steal_pointer(&name);
        }
        if (file_holds(path, *content))
            return g_steal_pointer(&name);
    }
}

// A file that is asked for again, as by each chart of a set, is copied once. It may take the bytes.
static char *add_copy(Parcel *parcel, const char *wanted, Bytes *content)
{
    g_autofree char *folded = g_utf8_casefold(wanted, -1);
    char *key =
        g_strdup_printf("%" PRIx64 " %s", XXH3_64bits(content->data, content->size), folded);
    char *name = g_strdup(g_hash_table_lookup(parcel->given_names, key));
    if (!name)
        name = place_copy(parcel, wanted, content);
    g_hash_table_insert(parcel->given_names, key, g_strdup(name));
    return name;
}

// A file that is missing keeps pointing at where it was expected, if that is within reach.
static char *name_missing(const Parcel *parcel, MediaKind kind, const char *name)
{
    const Chart *chart = &parcel->chart;
    if (parcel->reach != PARCEL_ANYWHERE)
        return safe_name(parcel, kind, name);
    if (!chart->path || media_is_packed(chart->path, chart->member))
        return g_strdup(name);
    g_autofree char *home = real_folder_of(chart->path);
    g_autofree char *slashed = g_strdelimit(g_strdup(name), "\\", '/');
    g_autofree char *file = g_canonicalize_filename(slashed, home);
    return path_from(parcel->folder, file);
}

static bool is_usual_song(Bytes song)
{
    static const char VORBIS[] = "\x01vorbis";
    if (g_str_has_prefix(song.data, "OggS"))
        return song.size > VORBIS_HEADER_AT &&
               g_str_has_prefix(song.data + VORBIS_HEADER_AT, VORBIS);
    return g_str_has_prefix(song.data, "RIFF") || mp3_read_start(song, &(Mp3Start){0});
}

typedef struct {
    TreeEntry *folder; // The chart's own; NULL if it has none.
    size_t missing;
    Error first_missing;
} Source;

static char *gather_file(Parcel *parcel, Source *source, MediaKind kind, const char *name)
{
    if (!*name)
        return g_strdup("");
    Bytes content = {0};
    Error err;
    error_write(&err, "%s: was not found beside the chart", name);
    if (!source->folder || !media_read_in(source->folder, kind, name, &content, &err)) {
        if (source->missing++ == 0)
            source->first_missing = err;
        return name_missing(parcel, kind, name);
    }
    if (kind == MEDIA_AUDIO)
        parcel->has_unusual_song = !is_usual_song(content);
    const TreeEntry *file = media_find(source->folder, kind, name);
    g_autofree char *path = tree_path(file);
    char *new_name = tree_is_packed(file) ? NULL : point_at(parcel, path);
    if (!new_name) {
        // A sample's name may have the wrong extension.
        g_autofree char *wanted =
            safe_name(parcel, kind, kind == MEDIA_SAMPLE ? tree_name(file) : name);
        new_name = add_copy(parcel, wanted, &content);
    }
    bytes_free(&content);
    return new_name;
}

static void warn_of_missing(Source *source, Warnings *warnings)
{
    if (source->missing == 1)
        warnings_add(warnings, "missing-media", NO_NOTE, "%s", source->first_missing.message);
    else if (source->missing > 1)
        warnings_add(warnings, "missing-media", NO_NOTE, "%s (%zu samples in all)",
                     source->first_missing.message, source->missing);
    source->missing = 0;
}

Parcel parcel_make(const char *path, ParcelReach reach, const char *unusable)
{
    return (Parcel){.path = path,
                    .reach = reach,
                    .unusable = unusable,
                    .folder = real_folder_of(path),
                    .copy_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                    .given_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                    .last_numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

static void free_names(Chart *chart)
{
    g_free(chart->audio);
    g_free(chart->background);
    ARRAY_EACH (sample, &chart->samples)
        g_free(*sample);
    ARRAY_FREE(&chart->samples);
}

void parcel_gather(Parcel *parcel, const Chart *chart, Warnings *warnings)
{
    free_names(&parcel->chart);
    parcel->chart = *chart;
    parcel->has_unusual_song = false;
    Source source = {0};
    source.folder = media_open_folder(chart->path, chart->member, &source.first_missing);
    parcel->chart.audio = gather_file(parcel, &source, MEDIA_AUDIO, chart->audio);
    warn_of_missing(&source, warnings);
    parcel->chart.background = gather_file(parcel, &source, MEDIA_PICTURE, chart->background);
    warn_of_missing(&source, warnings);
    parcel->chart.samples = (Chart){0}.samples;
    ARRAY_EACH (sample, &chart->samples)
        ARRAY_PUSH(&parcel->chart.samples, gather_file(parcel, &source, MEDIA_SAMPLE, *sample));
    warn_of_missing(&source, warnings);
    tree_close(source.folder);
}

static bool has_text_named(const Parcel *parcel, const char *name)
{
    g_autofree char *wanted = g_utf8_casefold(name, -1);
    ARRAY_EACH (text, &parcel->texts) {
        g_autofree char *taken = g_utf8_casefold(text->name, -1);
        if (g_str_equal(taken, wanted))
            return true;
    }
    return false;
}

static char *text_stem(const Parcel *parcel, const char *label)
{
    g_autofree char *own = g_filename_display_basename(parcel->path);
    *strrchr(g_strdelimit(own, "\\", '_'), '.') = '\0';
    const char *stem = g_regex_match_simple(SAFE_STEM, own, 0, 0) ? own : "chart";
    g_autofree char *valid = g_utf8_make_valid(label ? label : "", -1);
    // Both games unpack it, most often on Windows.
    g_strdelimit(valid, "/\\:*?\"<>|", '_');
    return g_regex_match_simple(SAFE_STEM, valid, 0, 0) ? g_strdup_printf("%s [%s]", stem, valid)
                                                        : g_strdup(stem);
}

void parcel_add_text(Parcel *parcel, GString *text, const char *label, const char *extension)
{
    char *name = NULL;
    if (parcel->reach == PARCEL_ZIP) {
        g_autofree char *stem = text_stem(parcel, label);
        name = g_strconcat(stem, extension, NULL);
        for (int number = 2; has_text_named(parcel, name); number++) {
            g_free(name);
            name = g_strdup_printf("%s-%d%s", stem, number, extension);
        }
    }
    size_t size = text->len;
    ARRAY_PUSH(&parcel->texts, (ParcelFile){name, {g_string_free(text, FALSE), size}});
}

static bool zip_add_bytes(zip_t *zip, const char *name, Bytes content, bool compress)
{
    zip_source_t *source = zip_source_buffer(zip, content.data, content.size, false);
    zip_int64_t index = source ? zip_file_add(zip, name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0)
        zip_source_free(source);
    return index >= 0 && zip_set_file_compression(zip, (zip_uint64_t)index,
                                                  compress ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 6) == 0;
}

// The zip is made in memory, to be written as safely as any other file.
static bool write_zip(const Parcel *parcel, Error *err)
{
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, false, NULL);
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    if (!zip) {
        zip_source_free(memory);
        return error_set(err, "%s: cannot be written: there is not enough memory", parcel->path);
    }
    zip_source_keep(memory);
    bool packed = true;
    ARRAY_EACH (text, &parcel->texts)
        packed = packed && zip_add_bytes(zip, text->name, text->content, true);
    ARRAY_EACH (copy, &parcel->copies)
        packed = packed && zip_add_bytes(zip, copy->name, copy->content,
                                         file_has_extension(copy->name, ".wav"));
    if (!packed || zip_close(zip) != 0) {
        error_write(err, "%s: cannot be written: %s", parcel->path, zip_strerror(zip));
        zip_discard(zip);
        zip_source_free(memory);
        return false;
    }
    zip_stat_t status = {0};
    zip_source_stat(memory, &status);
    char *bytes = g_malloc(status.size);
    bool read = zip_source_open(memory) == 0 &&
                zip_source_read(memory, bytes, status.size) == (zip_int64_t)status.size;
    zip_source_free(memory);
    bool written =
        read ? file_write_atomic(parcel->path, bytes, status.size, err)
             : error_set(err, "%s: cannot be written: the zip came out short", parcel->path);
    g_free(bytes);
    return written;
}

bool parcel_deliver(const Parcel *parcel, Error *err)
{
    if (parcel->reach == PARCEL_ZIP)
        return write_zip(parcel, err);
    ARRAY_EACH (copy, &parcel->copies) {
        g_autofree char *path = g_build_filename(parcel->folder, copy->name, NULL);
        if (!file_write_atomic(path, copy->content.data, copy->content.size, err))
            return false;
    }
    Bytes text = parcel->texts.items->content;
    return file_write_atomic(parcel->path, text.data, text.size, err);
}

static void free_file(ParcelFile *file)
{
    g_free(file->name);
    bytes_free(&file->content);
}

void parcel_free(Parcel *parcel)
{
    free_names(&parcel->chart);
    ARRAY_EACH (text, &parcel->texts)
        free_file(text);
    ARRAY_FREE(&parcel->texts);
    ARRAY_EACH (copy, &parcel->copies)
        free_file(copy);
    ARRAY_FREE(&parcel->copies);
    g_hash_table_unref(parcel->copy_names);
    g_hash_table_unref(parcel->given_names);
    g_hash_table_unref(parcel->last_numbers);
    g_free(parcel->folder);
}
