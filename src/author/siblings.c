#include "author/siblings.h"

#include <string.h>

#include "author/edit/details.h"
#include "author/naming.h"
#include "formats/formats.h"
#include "formats/media.h"
#include "formats/titles.h"

#define MOST_FILES_READ 64

typedef struct {
    const Document *document;
    Siblings found;
} Search;

static bool has_named(const Siblings *siblings, int lanes, const char *name)
{
    bool has = false;
    ARRAY_EACH (sibling, siblings)
        has |= sibling->lanes == lanes && g_str_equal(sibling->name, name);
    return has;
}

static bool is_listed(const Search *search, const Chart *chart)
{
    const Chart *own = search->document->compiled.chart;
    return (own->lanes == chart->lanes && g_str_equal(own->difficulty, chart->difficulty)) ||
           has_named(&search->found, chart->lanes, chart->difficulty);
}

static bool is_same_song(const Chart *own, const Chart *chart)
{
    if (*own->audio || *chart->audio)
        return g_str_equal(own->audio, chart->audio);
    // BMS keeps a song to a folder, but native copies of several may share one.
    if (!formats_is_native(own->path) && !formats_is_native(chart->path))
        return true;
    size_t length = title_length_less_suffix(own->title);
    return length == title_length_less_suffix(chart->title) &&
           strncmp(own->title, chart->title, length) == 0;
}

static bool take_charts(ChartFile *file, void *context)
{
    Search *search = context;
    const Chart *own = search->document->compiled.chart;
    g_autofree char *name = g_path_get_basename(file->path);
    g_autofree char *own_name = g_path_get_basename(own->path);
    for (size_t i = 0; file->result == READ_OK && i < file->charts.count; i++) {
        const Chart *chart = &file->charts.items[i];
        bool is_own = g_str_equal(name, own_name) &&
                      (file->charts.count == 1 || i == search->document->chart_index);
        if (is_own || !is_same_song(own, chart) ||
            (!formats_is_native(name) && is_listed(search, chart)))
            continue;
        ARRAY_PUSH(&search->found,
                   (Sibling){g_strdup(file->path), i,
                             g_utf8_make_valid(*chart->difficulty ? chart->difficulty : name, -1),
                             chart->lanes, chart->notes.count});
    }
    return true;
}

static bool is_chart_file(TreeEntry *folder, const char *name)
{
    const char *rival = formats_superseded_by(name);
    return formats_recognise(name) && !formats_is_archive(name) &&
           !(rival && tree_list(folder, rival)->count > 0);
}

// Native files go first, so that they are the ones kept.
static void search_folder(Search *search, const char *own_path)
{
    g_autofree char *folder_path = g_path_get_dirname(own_path);
    TreeEntry *folder = media_open_folder(own_path, NULL, &(Error){0});
    int read = 0;
    for (int native = 1; folder && native >= 0; native--)
        ARRAY_EACH (entry, tree_list(folder, NULL)) {
            const char *name = tree_name(*entry);
            if (!is_chart_file(folder, name) || formats_is_native(name) != native ||
                read++ >= MOST_FILES_READ)
                continue;
            g_autofree char *path = g_build_filename(folder_path, name, NULL);
            formats_read_each(path, NULL, take_charts, search);
        }
    tree_close(folder);
}

static int compare_by_notes(const void *a, const void *b)
{
    return COMPARE(((const Sibling *)a)->notes, ((const Sibling *)b)->notes);
}

Siblings siblings_find(const Document *document)
{
    Search search = {.document = document};
    const char *path = document->compiled.chart->path;
    if (formats_is_archive(path))
        formats_read_each(path, NULL, take_charts, &search);
    else
        search_folder(&search, path);
    ARRAY_SORT(&search.found, compare_by_notes);
    return search.found;
}

void siblings_free(Siblings *siblings)
{
    ARRAY_EACH (sibling, siblings) {
        g_free(sibling->path);
        g_free(sibling->name);
    }
    ARRAY_FREE(siblings);
}

// The chart is to be freed unless this gives NULL.
static GString *read_sibling(const Sibling *sibling, Chart *chart, Error *err)
{
    if (!formats_read_one(sibling->path, sibling->chart_index, chart, err))
        return NULL;
    GString *text = document_text_of(chart, err);
    if (!text)
        chart_free(chart);
    return text;
}

bool sibling_match(const Sibling *sibling, Draft *draft, Error *err)
{
    Chart chart;
    g_autoptr(GString) text = read_sibling(sibling, &chart, err);
    if (!text)
        return false;
    details_match(draft, node_parse(draft->pool, text->str, text->len));
    chart_free(&chart);
    return true;
}

static bool copy_out(const Sibling *sibling, Error *err)
{
    Chart chart;
    g_autoptr(GString) text = read_sibling(sibling, &chart, err);
    if (!text)
        return false;
    g_autofree char *home = naming_home(&chart);
    g_autofree char *path = naming_free_chart_beside(home, sibling->name);
    bool written = export_copy(&chart, text->str, path, err);
    chart_free(&chart);
    return written;
}

bool siblings_copy_out(const Document *document, const Siblings *packed, Error *err)
{
    Siblings beside = siblings_find(document);
    bool written = true;
    ARRAY_EACH (sibling, packed)
        if (written && !has_named(&beside, sibling->lanes, sibling->name))
            written = copy_out(sibling, err);
    siblings_free(&beside);
    return written;
}

typedef struct {
    Chart chart;
    Bytes text;
} Saved;

bool siblings_export(const Document *document, const Siblings *siblings, const char *path,
                     Overwrite overwrite, Warnings *warnings, Error *err)
{
    ARRAY(Saved) others = {0};
    bool read = true;
    for (size_t i = 0; read && i < siblings->count; i++) {
        Saved other = {0};
        read = formats_read_one(siblings->items[i].path, siblings->items[i].chart_index,
                                &other.chart, err);
        if (!read)
            break;
        read = export_read_text(&other.chart, &other.text, err);
        ARRAY_PUSH(&others, other);
    }
    g_autoptr(GString) own_text = node_file_text(document->compiled.root);
    ARRAY(ExportedChart) set = {0};
    ARRAY_PUSH(&set, (ExportedChart){document->compiled.chart, own_text->str});
    ARRAY_EACH (other, &others)
        ARRAY_PUSH(&set, (ExportedChart){&other->chart, other->text.data});
    bool written = read && export_set(set.items, set.count, path, overwrite, warnings, err);
    ARRAY_EACH (other, &others) {
        chart_free(&other->chart);
        bytes_free(&other->text);
    }
    ARRAY_FREE(&others);
    ARRAY_FREE(&set);
    return written;
}
