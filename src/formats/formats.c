#include "formats/formats.h"

#include <glib.h>

#include "base/json_syntax.h"
#include "formats/import/packed.h"
#include "formats/malody.h"
#include "formats/native.h"
#include "formats/osu/osu.h"
#include "formats/quaver/quaver.h"
#include "formats/stepmania/stepmania.h"

typedef struct {
    const char *extension;
    const char *archive_extension; // NULL if the game has no archives.
    Importer *importer;            // NULL for our own format.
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
    return !format || !format->importer;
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
    if (!formats_recognise(name) && *json_skip_space(json_skip_mark(text.data)) != '{') {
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

static ReadResult read_text(const char *name, Bytes text, Import *import, Error *err)
{
    return formats_is_native(name) ? read_native(name, text, import, err)
                                   : import_text(find_format(name)->importer, text, import, err);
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
    if (format && is_archive(format, path)) {
        ReadResult result = import_packed(format->importer, format->extension, &import, err);
        return hand_over(&import, result, path, charts, err);
    }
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
