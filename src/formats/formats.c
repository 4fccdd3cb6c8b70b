#include "formats/formats.h"

#include <glib.h>

#include "formats/native.h"

bool formats_recognise(const char *path)
{
    return file_has_extension(path, ".json");
}

bool formats_is_native(const char *path)
{
    return formats_recognise(path);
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

ReadResult formats_try_read_all(const char *path, ChartSet *charts, Error *err)
{
    *charts = (ChartSet){0};
    Bytes text;
    if (!file_read(path, LIMIT_CHART_BYTES, &text, err))
        return READ_BROKEN;
    Chart chart;
    bool read = native_read(text.data, text.size, &chart, err) || error_prefix(err, "%s", path);
    bytes_free(&text);
    if (!read)
        return READ_BROKEN;
    chart.path = g_strdup(path);
    ARRAY_PUSH(charts, chart);
    return READ_OK;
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
