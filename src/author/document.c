#include "author/document.h"

#include <string.h>

#include "author/model/follow.h"
#include "author/model/merge.h"
#include "author/naming.h"
#include "base/json_syntax.h"
#include "base/text.h"
#include "export/export.h"
#include "formats/formats.h"
#include "formats/media.h"
#include "formats/native_write.h"

static GString *read_text(const char *path, Error *err)
{
    Bytes bytes;
    if (!file_read(path, LIMIT_CHART_BYTES, &bytes, err))
        return NULL;
    GString *text = g_string_new_len(bytes.data, (gssize)bytes.size);
    bytes_free(&bytes);
    return text;
}

GString *document_text_of(const Chart *chart, Error *err)
{
    Bytes own = {0};
    GString *text = export_read_text(chart, &own, err) ? g_string_new(own.data) : NULL;
    if (text && !own.data)
        native_write(chart, text);
    bytes_free(&own);
    return text;
}

// Makes the slot hold the text's tree, as a version of the one that it held.
static bool read_tree(Document *document, const char *text, size_t size, Node **tree, Error *err)
{
    if (!json_check_syntax(text, size, err))
        return false;
    node_hold(tree, follow_text(&document->pool, *tree, text, size));
    node_pool_drain(&document->pool);
    return true;
}

static void note_whether_edited(Document *document)
{
    document->edited = !node_same(document->compiled.root, document->saved);
}

static bool show(Document *document, Node *root, Error *err)
{
    // The text does not hold the MD5 by which osu!'s replays name the file.
    Chart *chart = document->compiled.chart;
    char md5[sizeof chart->md5];
    memcpy(md5, chart->md5, sizeof md5);
    bool shown = compile_to(&document->compiled, root, &document->change, err);
    memcpy(chart->md5, md5, sizeof md5);
    document->revision++;
    note_whether_edited(document);
    return shown;
}

static bool take_step(Document *document, Node *root, const char *name, StepKind kind, Error *err)
{
    HistoryStep step = {.name = name, .after = root};
    node_hold(&step.before, document->compiled.root);
    bool taken = root == step.before || show(document, root, err);
    if (taken && root != step.before)
        history_record(&document->history, step, kind);
    node_hold(&step.before, NULL);
    node_pool_drain(&document->pool);
    return taken;
}

// Namesakes are numbered.
static GStrv names_of(const ChartSet *charts)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    ARRAY_EACH (chart, charts) {
        char *name = g_strdup_printf("%dK %s", chart->lanes, chart->difficulty);
        size_t count = GPOINTER_TO_SIZE(g_hash_table_lookup(counts, name)) + 1;
        g_autofree char *numbered = g_strdup_printf("%s (%zu)", name, count);
        g_strv_builder_add(names, count > 1 ? numbered : name);
        g_hash_table_insert(counts, name, GSIZE_TO_POINTER(count));
    }
    return g_strv_builder_end(names);
}

static bool take_names(ChartFile *file, void *document)
{
    ((Document *)document)->names = names_of(&file->charts);
    return false;
}

const char *document_name_in_file(const Document *document)
{
    bool is_named = !document->is_native && document->chart_index < g_strv_length(document->names);
    return is_named ? document->names[document->chart_index] : "";
}

bool document_open(Document *document, Chart *chart, Error *err)
{
    *document = (Document){.path = naming_file_on_disk(chart->path),
                           .chart_index = chart->index,
                           .is_native = formats_is_native(chart->path) &&
                                        !media_is_packed(chart->path, chart->member),
                           .compiled = {.pool = &document->pool, .chart = chart}};
    watch_start(&document->watch, document->path);
    if (!document->is_native)
        formats_read_each(chart->path, NULL, take_names, document);
    g_autoptr(GString) text =
        document->is_native ? read_text(document->path, err) : document_text_of(chart, err);
    // What another game's reader warned of is not in the text.
    Warnings imported = document->is_native ? (Warnings){0} : chart->warnings;
    if (imported.count > 0)
        chart->warnings = (Warnings){0};
    bool opened = text && ((read_tree(document, text->str, text->len, &document->saved, err) &&
                            show(document, document->saved, err)) ||
                           error_prefix(err, "%s", document->path));
    if (imported.count > 0) {
        warnings_free(&chart->warnings);
        chart->warnings = imported;
    }
    if (!opened)
        document_close(document);
    return opened;
}

void document_close(Document *document)
{
    history_free(&document->history);
    compiled_free(&document->compiled);
    chart_change_free(&document->change);
    node_hold(&document->saved, NULL);
    node_pool_free(&document->pool);
    g_strfreev(document->names);
    g_free(document->path);
}

Draft *document_draft(Document *document)
{
    node_pool_drain(&document->pool);
    document->draft = (Draft){&document->pool, document->compiled.root, document->compiled.chart};
    return &document->draft;
}

bool document_commit(Document *document, const char *name, StepKind kind, Error *err)
{
    return take_step(document, document->draft.root, name, kind, err);
}

// Every version in the history has been read before.
static const char *go_to(Document *document, Node *root, const char *name)
{
    show(document, root, &(Error){0});
    node_pool_drain(&document->pool);
    return name;
}

void document_end_step(Document *document)
{
    Node *unchanged = history_end_step(&document->history);
    if (!unchanged)
        return;
    go_to(document, unchanged, NULL);
    history_drop_last(&document->history);
}

const char *document_undo(Document *document)
{
    const HistoryStep *step = history_undo(&document->history);
    return step ? go_to(document, step->before, step->name) : NULL;
}

const char *document_redo(Document *document)
{
    const HistoryStep *step = history_redo(&document->history);
    return step ? go_to(document, step->after, step->name) : NULL;
}

// By its name, or else by its place if it seems only to have been renamed. SIZE_MAX if it is gone.
static size_t index_among(const Document *document, GStrv names)
{
    const char *own = document_name_in_file(document);
    size_t count = 0, place = document->chart_index;
    for (; names[count]; count++)
        if (g_str_equal(names[count], own))
            return count;
    bool is_renamed = count == g_strv_length(document->names) && place < count &&
                      !g_strv_contains((const char *const *)document->names, names[place]);
    return is_renamed ? place : SIZE_MAX;
}

typedef struct {
    Document *document;
    GString *text; // NULL on failure.
    Error *err;
} Rereading;

static bool take_same_chart(ChartFile *file, void *context)
{
    Rereading *rereading = context;
    Document *document = rereading->document;
    if (file->result != READ_OK || !file->charts.items) {
        *rereading->err = file->err;
        return false;
    }
    g_auto(GStrv) names = names_of(&file->charts);
    size_t index = index_among(document, names);
    if (index == SIZE_MAX)
        return error_set(rereading->err, "%s: no longer has the chart %s", file->path,
                         document_name_in_file(document));
    document->chart_index = index;
    g_strfreev(document->names);
    document->names = g_steal_pointer(&names);
    const Chart *chart = &file->charts.items[index];
    rereading->text = document_text_of(chart, rereading->err);
    memcpy(document->compiled.chart->md5, chart->md5, sizeof chart->md5);
    return false;
}

static GString *current_text(Document *document, Error *err)
{
    if (document->is_native)
        return read_text(document->path, err);
    Rereading rereading = {document, NULL, err};
    formats_read_each(document->compiled.chart->path, NULL, take_same_chart, &rereading);
    return rereading.text;
}

static bool reads_as_chart(const GString *text, Error *err)
{
    Chart chart;
    if (!native_read(text->str, text->len, &chart, err))
        return false;
    chart_free(&chart);
    return true;
}

static Trouble take_in(Document *document, const GString *text, Node **theirs)
{
    Error *problem = &document->problem;
    if (!read_tree(document, text->str, text->len, theirs, problem))
        return TROUBLE_BROKEN;
    if (*theirs == document->saved)
        return TROUBLE_NONE;
    // A merge could hide what is wrong with the file, or be blamed for it.
    bool edited = document->edited;
    if (edited && !reads_as_chart(text, problem))
        return TROUBLE_BROKEN;
    Node *root = edited ? merge_edits(document->saved, document->compiled.root, *theirs) : *theirs;
    if (root && take_step(document, root, "change from outside", STEP_WHOLE, problem))
        return TROUBLE_NONE;
    return edited ? TROUBLE_CONFLICT : TROUBLE_BROKEN;
}

bool document_reload(Document *document)
{
    g_autoptr(GString) text = current_text(document, &document->problem);
    document->trouble = TROUBLE_BROKEN;
    if (!text)
        return false;
    Node *theirs = NULL;
    node_hold(&theirs, document->saved);
    document->trouble = take_in(document, text, &theirs);
    if (document->trouble == TROUBLE_BROKEN)
        error_write_prefix(&document->problem, "%s", document->path);
    bool changed = document->trouble == TROUBLE_NONE && theirs != document->saved;
    if (changed) {
        node_hold(&document->saved, theirs);
        note_whether_edited(document);
    }
    node_hold(&theirs, NULL);
    return changed;
}

void document_discard(Document *document)
{
    take_step(document, document->saved, "discard edits", STEP_WHOLE, &(Error){0});
}

bool document_restore(Document *document, const char *saved, const char *edited, Error *err)
{
    Node *base = NULL, *ours = NULL;
    node_hold(&base, document->saved);
    bool restored = read_tree(document, saved, strlen(saved), &base, err);
    node_hold(&ours, base);
    restored = restored && read_tree(document, edited, strlen(edited), &ours, err);
    // If the two cannot be merged, that is a conflict like any other.
    Node *merged = restored ? merge_edits(base, ours, document->saved) : NULL;
    if (restored && !(merged && take_step(document, merged, "restore edits", STEP_WHOLE, err))) {
        restored = take_step(document, ours, "restore edits", STEP_WHOLE, err);
        if (restored) {
            node_hold(&document->saved, base);
            note_whether_edited(document);
            document->trouble = TROUBLE_CONFLICT;
        }
    }
    node_hold(&base, NULL);
    node_hold(&ours, NULL);
    return restored;
}

size_t document_line_of_note(const Document *document, uint32_t note)
{
    return document->is_native ? node_line_of(document->compiled.root, "notes", note) : 0;
}

bool document_save(Document *document, Error *err)
{
    g_autoptr(GString) on_disk = read_text(document->path, err);
    if (!on_disk)
        return false;
    g_autoptr(GString) saved = node_file_text(document->saved);
    if (!g_string_equal(on_disk, saved))
        return error_set(err, "%s: has been changed by another program, and was not overwritten",
                         document->path);
    g_autoptr(GString) text = node_file_text(document->compiled.root);
    if (!file_write_atomic(document->path, text->str, text->len, err))
        return false;
    node_hold(&document->saved, document->compiled.root);
    document->edited = false;
    return true;
}

char *document_copy_path(const Document *document)
{
    const char *difficulty = document->compiled.chart->difficulty;
    const char *label = document->is_native ? "edited" : naming_label(document->path, difficulty);
    g_autofree char *home = naming_home(document->compiled.chart);
    return naming_free_chart_beside(home, label);
}

bool document_save_copy(Document *document, const char *path, Error *err)
{
    Chart *chart = document->compiled.chart;
    g_autoptr(GString) text = node_file_text(document->compiled.root);
    if (!export_copy(chart, text->str, path, err))
        return false;
    g_free(document->path);
    g_free(chart->path);
    document->path = g_strdup(path);
    chart->path = g_strdup(path);
    g_clear_pointer(&chart->member, g_free);
    document->chart_index = 0;
    document->is_native = true;
    node_hold(&document->saved, document->compiled.root);
    document->edited = false;
    watch_start(&document->watch, path);
    // Media that was copied out of an archive may have other names, and the old ones be another
    // song's.
    if (document_reload(document) && (document->change.music || document->change.background))
        history_free(&document->history);
    return true;
}
