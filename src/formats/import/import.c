#include "formats/import/import.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "formats/import/scrolls.h"

#define LIMIT_DECODED_BYTES (32 * MIB) // Decoding can make a file three times the size.
#define BOM "\xef\xbb\xbf"

bool import_read_file(const TreeEntry *file, Bytes *out, Error *err)
{
    size_t size = 0;
    if (!tree_size(file, &size, err))
        return false;
    if (size > LIMIT_CHART_BYTES)
        return error_set(err, "is over the file size limit of %zu MiB", LIMIT_CHART_BYTES / MIB);
    return tree_read(file, size, out, err);
}

bool import_text_read(ImportText *text, const TreeEntry *file, Charset charset, Error *err)
{
    *text = (ImportText){0};
    if (!import_read_file(file, &text->raw, err))
        return false;
    size_t mark = g_str_has_prefix(text->raw.data, BOM) ? strlen(BOM) : 0;
    Bytes body = text->text = (Bytes){text->raw.data + mark, text->raw.size - mark};
    charset = mark > 0 ? CHARSET_UTF8 : charset;
    if (charset == CHARSET_UTF8 && g_utf8_validate_len(body.data, body.size, NULL))
        return true;
    text->was_decoded = text_refuse_utf16(body.data, err) &&
                        (body.size <= LIMIT_DECODED_BYTES ||
                         error_set(err, "is over the limit of %zu MiB for text that is not UTF-8",
                                   LIMIT_DECODED_BYTES / MIB));
    if (text->was_decoded)
        text->text = text_decode(body.data, body.size, charset);
    else
        import_text_free(text);
    return text->was_decoded;
}

void import_text_free(ImportText *text)
{
    if (text->was_decoded)
        bytes_free(&text->text);
    bytes_free(&text->raw);
    *text = (ImportText){0};
}

static Tally count_replacements(const char *text)
{
    Tally replaced = {0};
    for (const char *at = text; (at = strchr(at, TEXT_REPLACEMENT[0])); at++)
        if (strncmp(at, TEXT_REPLACEMENT, strlen(TEXT_REPLACEMENT)) == 0)
            tally_add(&replaced, replaced.count == 0 ? text_line_at(text, at) : SIZE_MAX);
    return replaced;
}

ReadResult import_file(const Format *format, TreeEntry *file, Import *import, Error *err)
{
    ImportText read;
    if (!import_text_read(&read, file, format->charset, err))
        return READ_BROKEN;
    Tally replaced = read.was_decoded ? count_replacements(read.text.data) : (Tally){0};
    size_t first = import->charts.count;
    import->file = file;
    import->raw = read.raw;
    ReadResult result = format->importer(read.text, import, err);
    import_text_free(&read);
    for (size_t i = first; i < import->charts.count; i++) {
        import->charts.items[i].game = format->game;
        tally_warn(replaced, &import->charts.items[i], "encoding",
                   format->charset == CHARSET_UTF8
                       ? "bytes that are not UTF-8 text were replaced"
                       : "bytes that are not Shift-JIS, or UTF-8 after its mark, were replaced");
    }
    return result;
}

void import_stand_in(Chart *chart, char **name, const char *other)
{
    if (*name && **name)
        warnings_add(&chart->warnings, "stand-in", NO_NOTE, "%.200s is not there, so %s is used",
                     *name, other);
    g_free(*name);
    *name = g_strdup(other);
}

// Mostly a name in an old code page, in the chart or in its zip. Which page cannot be known.
static void find_stand_in(TreeEntry *folder, Chart *chart, char **name)
{
    if (!*name || !strchr(*name, '.') || tree_find(folder, *name))
        return;
    size_t way_length = strlen(*name);
    while (way_length > 0 && !strchr("/\\", (*name)[way_length - 1]))
        way_length--;
    g_autofree char *way = g_strndup(*name, way_length);
    TreeEntry *there = *way ? tree_find(folder, way) : folder;
    const TreeEntries *alike = there ? tree_list(there, strrchr(*name, '.')) : NULL;
    if (!alike || alike->count != 1)
        return;
    g_autofree char *other = g_strconcat(way, tree_name(alike->items[0]), NULL);
    import_stand_in(chart, name, other);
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
                     chart->templates.count + chart->sounds.count + chart->samples.count;
    settle_names(&chart->title, &chart->title_alt);
    settle_names(&chart->artist, &chart->artist_alt);
    if (!(chart->preview_ms >= 0 && chart->preview_ms <= LIMIT_TIME_MS))
        chart->preview_ms = NAN;
    // osu!'s word, which charts keep in other games too, for music that is all keysounds.
    if (g_strcmp0(chart->audio, "virtual") == 0)
        g_clear_pointer(&chart->audio, g_free);
    find_stand_in(tree_parent(import->file), chart, &chart->audio);
    find_stand_in(tree_parent(import->file), chart, &chart->background);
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
    tally_add_in(tally, line, NULL);
}

void tally_add_in(Tally *tally, size_t line, const char *tag)
{
    *tally = tally_sum(*tally, (Tally){1, line, tag});
}

Tally tally_sum(Tally a, Tally b)
{
    Tally first = a.count > 0 && (b.count == 0 || a.first_line <= b.first_line) ? a : b;
    first.count = a.count + b.count;
    return first;
}

void tally_warn(Tally tally, Chart *chart, const char *code, const char *message)
{
    if (tally.count == 0)
        return;
    g_autoptr(GString) place = g_string_new(NULL);
    if (tally.first_line > 0)
        g_string_append_printf(place, ", from line %zu", tally.first_line);
    if (tally.first_tag)
        g_string_append_printf(place, ", in %s", tally.first_tag);
    warnings_add(&chart->warnings, code, NO_NOTE, "%s (%zu in all%s)", message, tally.count,
                 place->str);
}

void import_warn_default(Chart *chart, const char *missing, const char *taken)
{
    warnings_add(&chart->warnings, "default", NO_NOTE,
                 "the file gives no %s, so the default of %s is taken", missing, taken);
}

void import_warn_cut_short(Chart *chart, const char *within)
{
    warnings_add(&chart->warnings, "cut-short", NO_NOTE,
                 "the file ends within %s, so it may be truncated", within);
}
