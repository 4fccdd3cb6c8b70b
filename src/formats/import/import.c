#include "formats/import/import.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "formats/import/scrolls.h"

#define BOM "\xef\xbb\xbf"
#define UTF16_BOM "\xff\xfe"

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

ReadResult import_text(Importer *importer, Bytes text, Import *import, Error *err)
{
    if (g_str_has_prefix(text.data, UTF16_BOM)) {
        error_write(err, "is UTF-16 text; save it as UTF-8");
        return READ_BROKEN;
    }
    if (g_str_has_prefix(text.data, BOM))
        text = (Bytes){text.data + strlen(BOM), text.size - strlen(BOM)};
    Tally mended = mend_encoding(text);
    size_t first = import->charts.count;
    ReadResult result = importer(text, import, err);
    for (size_t i = first; i < import->charts.count; i++)
        tally_warn(mended, &import->charts.items[i], "encoding",
                   "bytes that are not UTF-8 text were replaced");
    return result;
}

// A name in the second script is kept only if it adds something.
static void settle_names(char **name, char **other)
{
    if (!*name || !**name) {
        g_free(*name);
        *name = g_steal_pointer(other);
    } else if (g_strcmp0(*name, *other) == 0) {
        g_clear_pointer(other, g_free);
    }
}

static void confine_scrolls(Import *import, Chart *chart)
{
    double first_ms = 0, last_ms = 0;
    ARRAY_EACH (note, &chart->notes) {
        first_ms = MIN(first_ms, note->head.ms);
        last_ms = MAX(last_ms, note->tail.ms);
    }
    Tally leaps = {0};
    ARRAY_EACH (scroll, &chart->scrolls) {
        import->items += scroll->speeds.count + scroll->zooms.count;
        leaps.count += scroll_confine(scroll, first_ms, last_ms);
    }
    tally_warn(leaps, chart, "shortened-leap",
               "leaps of over a million track lengths were shortened");
}

bool import_add(Import *import, Chart *chart, Error *err)
{
    import->items += chart->notes.count + chart->tempo.points.count + chart->meters.count +
                     chart->templates.count;
    settle_names(&chart->title, &chart->title_alt);
    settle_names(&chart->artist, &chart->artist_alt);
    if (!(chart->preview_ms >= 0 && chart->preview_ms <= LIMIT_TIME_MS))
        chart->preview_ms = NAN;
    confine_scrolls(import, chart);
    chart_sort_notes(chart);
    if (!chart_finish(chart, err)) {
        chart_free(chart);
        return false;
    }
    ARRAY_PUSH(&import->charts, *chart);
    return true;
}

bool import_within_limits(const Import *import, Error *err)
{
    if (!import_check_charts(import->charts.count, err))
        return false;
    // A lone chart answers only to its own limits.
    return import->charts.count == 1 || import->items <= LIMIT_FILE_ITEMS ||
           error_set(err, "is over the limit of %d notes and speed entries in a file",
                     LIMIT_FILE_ITEMS);
}

bool import_check_charts(size_t count, Error *err)
{
    return count <= LIMIT_CHARTS ||
           error_set(err, "is over the limit of %d charts in a file", LIMIT_CHARTS);
}

bool import_check_notes(size_t count, Error *err)
{
    return count <= LIMIT_NOTES || error_set(err, "is over the limit of %d notes", LIMIT_NOTES);
}

bool import_check_entries(size_t count, Error *err)
{
    return count <= LIMIT_ENTRIES ||
           error_set(err, "is over the limit of %d speed and keyframe entries", LIMIT_ENTRIES);
}

void tally_add(Tally *tally, size_t line)
{
    if (tally->count++ == 0)
        tally->first_line = line;
}

void tally_warn(Tally tally, Chart *chart, const char *code, const char *message)
{
    if (tally.count > 0 && tally.first_line > 0)
        warnings_add(&chart->warnings, code, NO_NOTE, "%s (%zu in all, from line %zu)", message,
                     tally.count, tally.first_line);
    else if (tally.count > 0)
        warnings_add(&chart->warnings, code, NO_NOTE, "%s (%zu in all)", message, tally.count);
}

void import_warn_cut_short(Chart *chart, const char *within)
{
    warnings_add(&chart->warnings, "cut-short", NO_NOTE,
                 "the file ends within %s, so it may be truncated", within);
}
