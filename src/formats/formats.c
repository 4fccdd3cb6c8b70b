#include "formats/formats.h"

#include <glib.h>
#include <string.h>

#include "formats/archive.h"
#include "formats/malody.h"
#include "formats/native.h"
#include "formats/osu/osu.h"
#include "formats/quaver/quaver.h"
#include "formats/stepmania/stepmania.h"

#define BOM "\xef\xbb\xbf"

typedef struct {
    const char *extension;
    const char *archive_extension; // NULL if the game has no archives.
    Importer *import;              // NULL for our own format.
} Format;

static const Format FORMATS[] = {
    {".json", NULL, NULL},
    {".osu", ".osz", osu_import},
    {".qua", ".qp", quaver_import},
    {".sm", NULL, stepmania_import_sm},
    {".ssc", NULL, stepmania_import_ssc},
    {".mc", ".mcz", malody_import},
};

static bool is_archive(const Format *format, const char *path)
{
    return format->archive_extension && file_has_extension(path, format->archive_extension);
}

static const Format *find_format(const char *path)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        if (file_has_extension(path, FORMATS[i].extension) || is_archive(&FORMATS[i], path))
            return &FORMATS[i];
    return NULL;
}

bool formats_recognise(const char *path)
{
    return find_format(path) != NULL;
}

bool formats_is_native(const char *path)
{
    const Format *format = find_format(path);
    return !format || !format->import;
}

bool formats_is_superseded(const char *path)
{
    if (!file_has_extension(path, ".sm"))
        return false;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *entry; listing && (entry = g_dir_read_name(listing));)
        if (entry[0] != '.' && file_has_extension(entry, ".ssc"))
            return true;
    return false;
}

// A file with an unknown extension is ours if it looks like JSON.
static ReadResult read_native(const char *name, Bytes text, Import *import, Error *err)
{
    if (!formats_recognise(name) && text.data[strspn(text.data, BOM " \t\r\n")] != '{') {
        error_write(err, "is not a kind of chart that Notefall reads: "
                         ".json, .osu, .osz, .qua, .qp, .sm, .ssc, .mc or .mcz");
        return READ_BROKEN;
    }
    Chart chart;
    if (!native_read(text.data, text.size, &chart, err))
        return READ_BROKEN;
    ARRAY_PUSH(&import->charts, chart);
    return READ_OK;
}

// In place, as a replacement character would make a file of stray bytes three times the size.
static Tally mend_encoding(Bytes text)
{
    Tally mended = {0};
    const char *stray = text.data, *end = text.data + text.size;
    while (!g_utf8_validate_len(stray, (size_t)(end - stray), &stray)) {
        text.data[stray - text.data] = *stray == '\0' ? ' ' : '?';
        tally_add(&mended, 0);
    }
    return mended;
}

static ReadResult import_text(const Format *format, Bytes text, Import *import, Error *err)
{
    if (g_str_has_prefix(text.data, BOM))
        text = (Bytes){text.data + strlen(BOM), text.size - strlen(BOM)};
    Tally mended = mend_encoding(text);
    size_t first = import->charts.count;
    ReadResult result = format->import(text, import, err);
    for (size_t i = first; i < import->charts.count; i++)
        tally_warn(mended, &import->charts.items[i], "encoding",
                   "bytes that are not UTF-8 text were replaced");
    return result;
}

// macOS packs a "._name" of its own beside each file.
static bool is_chart_member(const Format *format, const char *name)
{
    const char *slash = strrchr(name, '/');
    return file_has_extension(name, format->extension) &&
           !g_str_has_prefix(slash ? slash + 1 : name, "._");
}

// By the sizes that the archive states, so that nothing is unpacked in vain.
static bool check_members(const Format *format, Archive *archive, Error *err)
{
    size_t room = LIMIT_CHART_BYTES, count = 0;
    for (size_t i = 0; i < archive_count(archive); i++) {
        g_autofree char *name = archive_name(archive, i);
        if (!is_chart_member(format, name))
            continue;
        if (archive_size(archive, i) > room)
            return error_set(err, "%s: unpacks past the file size limit of %zu MiB of charts", name,
                             LIMIT_CHART_BYTES / MIB);
        room -= archive_size(archive, i);
        count++;
    }
    return count > 0 ? import_check_charts(count, err)
                     : error_set(err, "holds no %s file", format->extension);
}

// A chart that is broken is noted in `broken` and passed over. This fails only if the archive
// itself is damaged or too large.
static bool import_member(const Format *format, Archive *archive, size_t index, Import *import,
                          Warnings *broken, Error *err)
{
    g_autofree char *name = archive_name(archive, index);
    if (!is_chart_member(format, name))
        return true;
    Bytes text;
    if (!archive_read(archive, index, LIMIT_CHART_BYTES, &text, err))
        return error_prefix(err, "%s", name);
    ReadResult result = import_text(format, text, import, err);
    bytes_free(&text);
    if (result == READ_OK)
        ARRAY_LAST(&import->charts).member = g_steal_pointer(&name);
    else if (result == READ_BROKEN)
        warnings_add(broken, "skipped-chart", NO_NOTE, "%s: %s", name, err->message);
    return import_within_limits(import, err);
}

static ReadResult import_members(const Format *format, Archive *archive, Import *import,
                                 Warnings *broken, Error *err)
{
    if (!check_members(format, archive, err))
        return READ_BROKEN;
    for (size_t i = 0; i < archive_count(archive); i++)
        if (!import_member(format, archive, i, import, broken, err))
            return READ_BROKEN;
    if (import->charts.count == 0) {
        error_write(err, "%s",
                    broken->count > 0 ? broken->items->message
                                      : "holds only charts for another game mode");
        return broken->count > 0 ? READ_BROKEN : READ_OTHER_MODE;
    }
    ARRAY_EACH (warning, broken)
        warnings_add(&import->charts.items->warnings, warning->code, NO_NOTE,
                     "another chart in the archive was passed over: %s", warning->message);
    return READ_OK;
}

static ReadResult import_archive(const Format *format, Import *import, Error *err)
{
    Archive *archive = archive_open(import->path, err);
    if (!archive)
        return READ_BROKEN;
    Warnings broken = {0};
    ReadResult result = import_members(format, archive, import, &broken, err);
    warnings_free(&broken);
    archive_close(archive);
    return result;
}

static ReadResult read_text(const char *name, Bytes text, Import *import, Error *err)
{
    return formats_is_native(name) ? read_native(name, text, import, err)
                                   : import_text(find_format(name), text, import, err);
}

static ReadResult hand_over(Import *import, ReadResult result, const char *name, ChartSet *charts,
                            Error *err)
{
    if (result != READ_OK) {
        error_write_prefix(err, "%s", name);
        chart_set_free(&import->charts);
    }
    ARRAY_EACH (chart, &import->charts)
        chart->path = g_strdup(import->path);
    *charts = import->charts;
    return result;
}

ReadResult formats_read_text(const char *name, Bytes text, ChartSet *charts, Error *err)
{
    Import import = {0};
    return hand_over(&import, read_text(name, text, &import, err), name, charts, err);
}

ReadResult formats_try_read_all(const char *path, ChartSet *charts, Error *err)
{
    *charts = (ChartSet){0};
    const Format *format = find_format(path);
    Import import = {.path = path};
    if (format && is_archive(format, path))
        return hand_over(&import, import_archive(format, &import, err), path, charts, err);
    Bytes text;
    if (!file_read(path, LIMIT_CHART_BYTES, &text, err))
        return READ_BROKEN;
    ReadResult result = read_text(path, text, &import, err);
    bytes_free(&text);
    return hand_over(&import, result, path, charts, err);
}

bool formats_read_all(const char *path, ChartSet *charts, Error *err)
{
    return formats_try_read_all(path, charts, err) == READ_OK;
}

bool formats_read_one(const char *path, size_t index, Chart *chart, Error *err)
{
    ChartSet charts;
    if (!formats_read_all(path, &charts, err))
        return false;
    bool exists = index < charts.count;
    if (exists) {
        *chart = charts.items[index];
        chart_init(&charts.items[index]);
    } else if (charts.count == 1) {
        error_write(err, "%s: chart %zu does not exist; this file has only chart 0", path, index);
    } else {
        error_write(err, "%s: chart %zu does not exist; this file has charts 0 to %zu", path, index,
                    charts.count - 1);
    }
    chart_set_free(&charts);
    return exists;
}

void chart_set_free(ChartSet *charts)
{
    ARRAY_EACH (chart, charts)
        chart_free(chart);
    ARRAY_FREE(charts);
}
