#include "export/export.h"

#include <math.h>
#include <string.h>

#include "base/file.h"
#include "base/json_span.h"
#include "base/json_syntax.h"
#include "base/text.h"
#include "export/osu/osu.h"
#include "export/parcel.h"
#include "export/quaver/quaver.h"
#include "formats/formats.h"
#include "formats/media.h"
#include "formats/native_write.h"

typedef struct {
    const char *extension, *archive_extension;
    bool (*write)(const Chart *chart, GString *out, Warnings *warnings, Error *err); // NULL: ours.
    const char *unusable; // Characters that the format cannot have in a file's name.
    ChartGame game;
    const char *unread; // What a chart of that game loses on its way through ours.
} Target;

static const Target TARGETS[] = {
    {".json", ".zip", NULL, "", GAME_NOTEFALL, NULL},
    {".osu", ".osz", osu_export, ",:\"", GAME_OSU,
     "kiai, breaks, HP, the beatmap's ids, and whistles, finishes and claps that have no file in "
     "the set"},
    {".qua", ".qp", quaver_export, "", GAME_QUAVER,
     "editor layers, the map's ids and description, and whistles, finishes and claps"},
};

static const Target *find_target(const char *path)
{
    for (size_t i = 0; i < G_N_ELEMENTS(TARGETS); i++)
        if (file_has_extension(path, TARGETS[i].extension) ||
            file_has_extension(path, TARGETS[i].archive_extension))
            return &TARGETS[i];
    return formats_recognise(path) ? NULL : TARGETS;
}

bool export_recognises(const char *path)
{
    return find_target(path) != NULL;
}

typedef struct {
    JsonSpan span;
    const char *name;
} Renaming;

static int compare_renamings(const void *a, const void *b)
{
    return COMPARE(((const Renaming *)a)->span.start, ((const Renaming *)b)->span.start);
}

static void write_renamed(const char *text, const Chart *chart, GString *out)
{
    JsonSpan root = json_span_root(text, strlen(text));
    ARRAY(Renaming) renamings = {0};
    ARRAY_PUSH(&renamings, (Renaming){json_span_member(root, "audio").value, chart->audio});
    ARRAY_PUSH(&renamings,
               (Renaming){json_span_member(root, "background").value, chart->background});
    JsonSpan samples = json_span_member(root, "samples").value;
    JsonEntry entry = {0};
    for (size_t i = 0; i < chart->samples.count && json_span_next(samples, &entry); i++)
        ARRAY_PUSH(&renamings, (Renaming){entry.value, chart->samples.items[i]});
    size_t kept = 0;
    ARRAY_EACH (renaming, &renamings)
        if (*renaming->name && renaming->span.start)
            renamings.items[kept++] = *renaming;
    renamings.count = kept;
    ARRAY_SORT(&renamings, compare_renamings);

    const char *copied = root.start;
    ARRAY_EACH (renaming, &renamings) {
        g_string_append_len(out, copied, renaming->span.start - copied);
        text_append_json(out, renaming->name);
        copied = renaming->span.end;
    }
    g_string_append_len(out, copied, root.end - copied);
    g_string_append(out, out->len > 0 && memchr(out->str, '\r', out->len) ? "\r\n" : "\n");
    ARRAY_FREE(&renamings);
}

static bool write_text(const Target *target, const Chart *chart, const char *text, GString *out,
                       Warnings *warnings, Error *err)
{
    if (target->write)
        return target->write(chart, out, warnings, err);
    if (text)
        write_renamed(text, chart, out);
    else
        native_write(chart, out);
    return true;
}

// Other games tell a set's charts apart by name alone, so a 4K and a 7K "Normal" need their keys.
static char *name_in_set(const ExportedChart *charts, size_t count, const Chart *chart)
{
    bool is_shared = false;
    for (size_t i = 0; i < count; i++)
        is_shared |= charts[i].chart->lanes != chart->lanes &&
                     g_str_equal(charts[i].chart->difficulty, chart->difficulty);
    return is_shared ? g_strchomp(g_strdup_printf("%dK %s", chart->lanes, chart->difficulty))
                     : g_strdup(chart->difficulty);
}

// The name is NULL for a chart that goes alone.
static bool pack_chart(Parcel *parcel, const Target *target, ExportedChart exported, char *name,
                       Warnings *warnings, Error *err)
{
    parcel_gather(parcel, exported.chart, warnings);
    if (target->write && parcel->has_unusual_song)
        warnings_add(warnings, "song-format", NO_NOTE,
                     "%s: is not MP3, Ogg Vorbis or WAV, so the other game may not play it",
                     exported.chart->audio);
    if (target->unread && exported.chart->game == target->game)
        warnings_add(warnings, "lost-unread", NO_NOTE,
                     "if the %s original had them, these are gone: %s", GAME_TITLES[target->game],
                     target->unread);
    Chart renamed = parcel->chart;
    if (name && target->write)
        renamed.difficulty = name;
    GString *out = g_string_new(NULL);
    bool written = write_text(target, &renamed, exported.text, out, warnings, err);
    parcel_add_text(parcel, out, name, target->extension);
    return written || (name && error_prefix(err, "%s", name));
}

// What was said of the song or the cover already is not said again.
static void add_warnings_of(const char *name, const Warnings *more, Warnings *warnings)
{
    ARRAY_EACH (warning, more) {
        bool is_told = false;
        ARRAY_EACH (told, warnings)
            is_told |= warning->note == NO_NOTE && g_str_equal(told->message, warning->message);
        if (!is_told)
            warnings_add(warnings, warning->code, NO_NOTE, "%s: %s", name, warning->message);
    }
}

// The first tempo alone, since charts of one song may well differ in their gimmicks.
static bool has_same_beat(const Chart *a, const Chart *b)
{
    const double slack_ms = 1.5, slack_bpm = 0.005;
    if (a->tempo.points.count == 0 || b->tempo.points.count == 0)
        return true;
    double bpm = a->tempo.points.items->bpm;
    double apart_ms = (a->tempo.first_beat_ms - a->audio_offset_ms) -
                      (b->tempo.first_beat_ms - b->audio_offset_ms);
    return fabs(bpm - b->tempo.points.items->bpm) <= slack_bpm &&
           fabs(remainder(apart_ms, 60000 / bpm)) <= slack_ms;
}

static void compare_with_earlier(const ExportedChart *charts, size_t index, Warnings *warnings)
{
    const Chart *chart = charts[index].chart, *first = charts->chart;
    bool is_twin = false;
    for (size_t i = 0; i < index; i++)
        is_twin |= charts[i].chart->lanes == chart->lanes &&
                   g_str_equal(charts[i].chart->difficulty, chart->difficulty);
    if (is_twin)
        warnings_add(warnings, "same-name", NO_NOTE,
                     "is in the set twice, so one may be an old copy");
    if (!g_str_equal(chart->title, first->title) || !g_str_equal(chart->artist, first->artist))
        warnings_add(warnings, "mixed-set", NO_NOTE,
                     "has another title or artist, so it may be listed as another song");
    if (*chart->audio && g_str_equal(chart->audio, first->audio) && !has_same_beat(chart, first))
        warnings_add(warnings, "mixed-timing", NO_NOTE,
                     "begins with another tempo or offset, so one of the two is off the music");
}

bool export_chart(const Chart *chart, const char *text, const char *path, Overwrite overwrite,
                  Warnings *warnings, Error *err)
{
    return export_set(&(ExportedChart){chart, text}, 1, path, overwrite, warnings, err);
}

bool export_copy(const Chart *chart, const char *text, const char *path, Error *err)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (!folder_make(folder, err))
        return false;
    Warnings missing_media = {0};
    bool written = export_chart(chart, text, path, KEEP_EXISTING, &missing_media, err);
    warnings_free(&missing_media);
    return written;
}

bool export_set(const ExportedChart *charts, size_t count, const char *path, Overwrite overwrite,
                Warnings *warnings, Error *err)
{
    const Target *target = find_target(path);
    if (!target)
        return error_set(err, "%s: that format cannot be written; use " EXPORT_EXTENSIONS, path);
    bool is_archive = file_has_extension(path, target->archive_extension);
    if (count > 1 && !is_archive)
        return error_set(err, "%s: holds only one chart; use %s", path, target->archive_extension);
    if (overwrite == KEEP_EXISTING && file_name_is_taken(path))
        return error_set(err, "%s: exists already", path);
    g_autofree char *folder = g_path_get_dirname(path);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return error_set(err, "%s: cannot be written: its folder does not exist", path);

    ParcelReach reach = is_archive      ? PARCEL_ZIP
                        : target->write ? PARCEL_WITHIN_FOLDER
                                        : PARCEL_ANYWHERE;
    Parcel parcel = parcel_make(path, reach, target->unusable);
    bool written = true;
    for (size_t i = 0; i < count && written; i++) {
        g_autofree char *name = count > 1 ? name_in_set(charts, count, charts[i].chart) : NULL;
        Warnings more = {0};
        written = pack_chart(&parcel, target, charts[i], name, i == 0 ? warnings : &more, err);
        compare_with_earlier(charts, i, &more);
        add_warnings_of(name, &more, warnings);
        warnings_free(&more);
    }
    written = (written || error_prefix(err, "%s", path)) && parcel_deliver(&parcel, err);
    parcel_free(&parcel);
    return written;
}

bool export_read_text(const Chart *chart, Bytes *text, Error *err)
{
    g_autofree char *name = g_path_get_basename(chart->member ? chart->member : chart->path);
    if (!formats_is_native(name))
        return true;
    TreeEntry *folder = media_open_folder(chart->path, chart->member, err);
    const TreeEntry *file = folder ? tree_child(folder, name) : NULL;
    bool read = file ? tree_read(file, LIMIT_CHART_BYTES, text, err) &&
                           json_check_syntax(text->data, text->size, err)
                     : error_set(err, "cannot be read again");
    tree_close(folder);
    return read || error_prefix(err, "%s", chart->path);
}
