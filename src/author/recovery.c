#include "author/recovery.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

#include "base/errand.h"
#include "base/json.h"
#include "base/platform.h"
#include "base/text.h"

#define DELAY_MS 700.0

struct RecoveryWrite {
    Errand errand;
    char *path;
    GString *text; // The first line, as far as it is known at the start.
    Node *saved, *edited;
    bool written;
    Error err;
};

// What the names of the chart's files begin with, whichever run they belong to.
static char *prefix_for(const Document *document)
{
    g_autofree char *chart = g_canonicalize_filename(document->compiled.chart->path, NULL);
    g_autofree char *named = g_strconcat(chart, "\n", document_name_in_file(document), NULL);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, named, -1);
    return g_strdup_printf("%.24s-", hash);
}

static char *path_for(const Recovery *recovery, const Document *document)
{
    g_autofree char *prefix = prefix_for(document);
    return g_strdup_printf("%s/%s%d.edits", recovery->folder, prefix, platform_run_id());
}

// Renaming it makes it this run's, so that no other window offers it too.
static bool claim_left_behind(const Recovery *recovery, const Document *document, const char *as)
{
    g_autofree char *prefix = prefix_for(document);
    g_autoptr(GDir) folder = g_dir_open(recovery->folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        if (!g_str_has_prefix(name, prefix) || !g_str_has_suffix(name, ".edits") ||
            platform_other_run_is_going((int)g_ascii_strtoll(name + strlen(prefix), NULL, 10)))
            continue;
        g_autofree char *path = g_build_filename(recovery->folder, name, NULL);
        if (g_rename(path, as) == 0)
            return true;
    }
    return false;
}

void recovery_start(Recovery *recovery, const char *folder, const Document *document)
{
    *recovery =
        (Recovery){.folder = g_strdup(folder), .revision = document->revision, .due_ms = NAN};
    g_autofree char *path = path_for(recovery, document);
    recovery->offered = file_name_is_taken(path) || claim_left_behind(recovery, document, path);
    recovery->path = recovery->offered ? g_steal_pointer(&path) : NULL;
}

static bool restore(Bytes content, Document *document, Error *err)
{
    size_t line = strcspn(content.data, "\n");
    if (line == content.size)
        return error_set(err, "is cut short");
    g_autofree char *header = g_strndup(content.data, line);
    const char *saved = content.data + line + 1;
    JsonFile file;
    Json root = json_open(&file, header, line, err), format = json_need(&root, "format");
    if (json_number(format, RECOVERY_FORMAT) != RECOVERY_FORMAT)
        json_fail(&format, "needs a newer Notefall");
    int size = json_integer(json_need(&root, "saved_bytes"), 0, (int)(content.size - line - 1), 0);
    if (!json_close(&file))
        return false;
    g_autofree char *before = g_strndup(saved, (size_t)size);
    return document_restore(document, before, saved + size, err);
}

bool recovery_accept(Recovery *recovery, Document *document, Error *err)
{
    recovery->offered = false;
    Bytes content;
    if (file_read(recovery->path, 2 * LIMIT_CHART_BYTES + MIB, &content, err)) {
        bool restored = restore(content, document, err) || error_prefix(err, "%s", recovery->path);
        bytes_free(&content);
        if (restored)
            return true;
    }
    g_autofree char *path = g_steal_pointer(&recovery->path);
    g_autofree char *aside = g_strdup_printf("%s.%" G_GINT64_FORMAT, path, g_get_real_time());
    recovery->path = g_rename(path, aside) == 0 ? NULL : g_steal_pointer(&path);
    recovery->offered = recovery->path; // What could not be read is never written over.
    return error_set(err, "%s; it is kept as %s", err->message, recovery->path ? "it is" : aside);
}

static void remove_file(Recovery *recovery)
{
    if (recovery->path)
        g_remove(recovery->path);
    g_clear_pointer(&recovery->path, g_free);
}

void recovery_decline(Recovery *recovery)
{
    recovery->offered = false;
    remove_file(recovery);
}

static void write_file(void *data)
{
    RecoveryWrite *write = data;
    g_autoptr(GString) saved = node_file_text(write->saved);
    g_autoptr(GString) edited = node_file_text(write->edited);
    g_string_append_printf(write->text, ", \"saved_bytes\": %zu}\n%s%s", saved->len, saved->str,
                           edited->str);
    g_autofree char *folder = g_path_get_dirname(write->path);
    g_mkdir_with_parents(folder, 0700); // If that fails, so does the write, and says why.
    write->written =
        file_write_atomic(write->path, write->text->str, write->text->len, &write->err);
}

static void start_write(Recovery *recovery, const Document *document)
{
    g_autofree char *path = path_for(recovery, document);
    if (g_strcmp0(path, recovery->path) != 0) {
        remove_file(recovery);
        recovery->path = g_strdup(path);
    }
    RecoveryWrite *write = recovery->write = g_new0(RecoveryWrite, 1);
    write->path = g_steal_pointer(&path);
    write->text = g_string_new("{\"format\": " G_STRINGIFY(RECOVERY_FORMAT) ", \"path\": ");
    text_append_json(write->text, document->compiled.chart->path);
    g_string_append_printf(write->text, ", \"chart\": %zu", document->chart_index);
    node_hold(&write->saved, document->saved);
    node_hold(&write->edited, document->compiled.root);
    errand_start(&write->errand, "recovery", write_file, write);
}

static bool finish_write(Recovery *recovery, Error *err)
{
    g_autofree RecoveryWrite *write = g_steal_pointer(&recovery->write);
    if (!write)
        return true;
    errand_wait(&write->errand);
    node_hold(&write->saved, NULL);
    node_hold(&write->edited, NULL);
    g_string_free(write->text, true);
    g_free(write->path);
    return write->written || error_set(err, "%s", write->err.message);
}

static void bring_up_to_date(Recovery *recovery, const Document *document)
{
    if (recovery->offered)
        return;
    if (document->edited)
        start_write(recovery, document);
    else
        remove_file(recovery);
    recovery->due_ms = NAN;
}

bool recovery_update(Recovery *recovery, const Document *document, double now_ms, Error *err)
{
    if (recovery->revision != document->revision && isnan(recovery->due_ms))
        recovery->due_ms = now_ms + DELAY_MS;
    recovery->revision = document->revision;
    if (recovery->write && !errand_is_done(&recovery->write->errand))
        return true;
    bool written = finish_write(recovery, err);
    if (!document->edited || now_ms >= recovery->due_ms)
        bring_up_to_date(recovery, document);
    return written;
}

void recovery_stop(Recovery *recovery, const Document *document)
{
    finish_write(recovery, &(Error){0});
    bring_up_to_date(recovery, document);
    finish_write(recovery, &(Error){0});
    g_free(recovery->path);
    g_free(recovery->folder);
}
