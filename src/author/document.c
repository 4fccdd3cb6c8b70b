#include "author/document.h"

#include <string.h>

#include "author/merge.h"
#include "author/naming.h"
#include "author/patch.h"
#include "base/json_syntax.h"
#include "formats/convert.h"
#include "formats/formats.h"
#include "formats/native.h"
#include "formats/native_write.h"

static GString *copy_of(const GString *text)
{
    return g_string_new_len(text->str, (gssize)text->len);
}

static GString *read_text(const char *path, Error *err)
{
    Bytes bytes;
    if (!file_read(path, LIMIT_CHART_BYTES, &bytes, err))
        return NULL;
    GString *text = g_string_new_len(bytes.data, (gssize)bytes.size);
    bytes_free(&bytes);
    return text;
}

static GString *native_text_of(const Chart *chart)
{
    GString *text = g_string_new("");
    native_write(chart, text);
    return text;
}

static void replace_text(GString **slot, GString *text)
{
    if (*slot)
        g_string_free(*slot, true);
    *slot = text;
}

static void note_whether_edited(Document *document)
{
    document->edited = document->text && !g_string_equal(document->text, document->saved);
}

// Takes `saved`, which may be NULL.
static void start_from(Document *document, GString *saved)
{
    replace_text(&document->text, saved ? copy_of(saved) : NULL);
    replace_text(&document->saved, saved);
    history_free(&document->history);
    document->edited = false;
}

static bool load(const Document *document, const GString *text, Chart *chart, Error *err)
{
    if (!native_read(text->str, text->len, chart, err))
        return false;
    chart->path = g_strdup(document->path);
    chart->member = g_strdup(document->member);
    return true;
}

bool document_open(Document *document, const char *path, size_t chart_index, Error *err)
{
    *document = (Document){.chart_index = chart_index, .is_native = formats_is_native(path)};
    watch_start(&document->watch, path);
    GString *saved = document->is_native ? read_text(path, err) : NULL;
    if (document->is_native && !saved)
        return false;
    start_from(document, saved);
    document->path = g_strdup(path);
    return true;
}

void document_close(Document *document)
{
    start_from(document, NULL);
    g_free(document->path);
    g_free(document->member);
}

// Takes `theirs`, and the chart that it reads as.
static bool carry_edits_over(Document *document, GString *theirs, Chart *chart)
{
    chart_free(chart);
    g_autoptr(GString) merged = copy_of(theirs);
    if (!(g_string_equal(theirs, document->text) ||
          merge_edits(document->saved, document->text, merged)) ||
        !load(document, merged, chart, &document->problem)) {
        g_string_free(theirs, true);
        document->trouble = TROUBLE_CONFLICT;
        return false;
    }
    start_from(document, theirs);
    replace_text(&document->text, g_steal_pointer(&merged));
    note_whether_edited(document);
    if (document->edited)
        history_record(&document->history, "earlier edits", theirs, document->text);
    return true;
}

bool document_reload(Document *document, Chart *chart)
{
    Error *problem = &document->problem;
    g_autoptr(GString) theirs = NULL;
    document->trouble = TROUBLE_BROKEN;
    if (document->is_native) {
        theirs = read_text(document->path, problem);
        if (!theirs)
            return false;
        if (g_string_equal(theirs, document->saved)) {
            document->trouble = TROUBLE_NONE;
            return false;
        }
        if (!load(document, theirs, chart, problem))
            return error_prefix(problem, "%s", document->path);
    } else {
        if (!formats_read_one(document->path, document->chart_index, chart, problem))
            return false;
        theirs = document->edited ? native_text_of(chart) : NULL;
    }
    document->trouble = TROUBLE_NONE;
    if (document->edited)
        return carry_edits_over(document, g_steal_pointer(&theirs), chart);
    start_from(document, g_steal_pointer(&theirs));
    return true;
}

void document_begin_editing(Document *document, const Chart *current)
{
    if (document->text)
        return;
    start_from(document, native_text_of(current));
    g_free(document->member);
    document->member = g_strdup(current->member);
}

GString *document_draft(Document *document, const Chart *current)
{
    document_begin_editing(document, current);
    return copy_of(document->text);
}

bool document_commit(Document *document, GString *draft, const char *name, Chart *chart, Error *err)
{
    if (!load(document, draft, chart, err)) {
        g_string_free(draft, true);
        return false;
    }
    if (!g_string_equal(draft, document->text))
        history_record(&document->history, name, document->text, draft);
    replace_text(&document->text, draft);
    note_whether_edited(document);
    return true;
}

// Every text in the history has loaded before.
static const char *after_step(Document *document, const char *name, Chart *chart)
{
    note_whether_edited(document);
    return name && load(document, document->text, chart, &(Error){0}) ? name : NULL;
}

const char *document_undo(Document *document, Chart *chart)
{
    return after_step(document, history_undo(&document->history, document->text), chart);
}

const char *document_redo(Document *document, Chart *chart)
{
    return after_step(document, history_redo(&document->history, document->text), chart);
}

bool document_discard(Document *document, Chart *chart)
{
    if (!document->edited)
        return false;
    start_from(document, g_steal_pointer(&document->saved));
    return load(document, document->text, chart, &(Error){0});
}

size_t document_line_of_note(const Document *document, uint32_t note)
{
    if (!document->is_native)
        return 0;
    return json_line_at(document->text->str, patch_find(document->text, "notes", note).start);
}

bool document_save(Document *document, Error *err)
{
    g_autoptr(GString) on_disk = read_text(document->path, err);
    if (!on_disk)
        return false;
    if (!g_string_equal(on_disk, document->saved))
        return error_set(err, "%s: has been changed by another program, and was not overwritten",
                         document->path);
    if (!file_write_atomic(document->path, document->text->str, document->text->len, err))
        return false;
    replace_text(&document->saved, copy_of(document->text));
    document->edited = false;
    return true;
}

char *document_copy_path(const Document *document, const Chart *current)
{
    g_autofree char *name = g_path_get_basename(document->path);
    const char *label = document->is_native                 ? "edited"
                        : strstr(name, current->difficulty) ? ""
                                                            : current->difficulty;
    char *path = naming_chart_beside(document->path, label);
    g_autofree char *stem = naming_stem(path);
    for (int number = 2; file_name_is_taken(path); number++) {
        g_free(path);
        path = g_strdup_printf("%s-%d.json", stem, number);
    }
    return path;
}

static bool write_copy(const Document *document, const Chart *current, const char *path, Error *err)
{
    if (file_name_is_taken(path))
        return error_set(err, "%s: exists already", path);
    if (document->is_native)
        return file_write_atomic(path, document->text->str, document->text->len, err);
    Warnings missing_media = {0}; // The preview has told of these already.
    bool written = convert_save(current, path, KEEP_EXISTING, &missing_media, err);
    warnings_free(&missing_media);
    return written;
}

bool document_save_copy(Document *document, const Chart *current, const char *path, Chart *chart,
                        Error *err)
{
    Document copy;
    if (!write_copy(document, current, path, err) || !document_open(&copy, path, 0, err))
        return false;
    if (!load(&copy, copy.text, chart, err)) {
        document_close(&copy);
        return error_prefix(err, "%s", path);
    }
    document_close(document);
    *document = copy;
    return true;
}
