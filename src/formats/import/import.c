#include "formats/import/import.h"

#include <glib.h>
#include <math.h>

#include "formats/import/scrolls.h"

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
    return import->items <= LIMIT_FILE_ITEMS ||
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
