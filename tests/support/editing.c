#include "support/editing.h"

#include <string.h>

#include "base/json_span.h"
#include "base/text.h"
#include "formats/formats.h"
#include "formats/native_write.h"

char *editing_quoted(const char *text)
{
    return g_strdelimit(g_strdup(text), "'", '"');
}

Editing *editing_open(const char *name, const char *text)
{
    Editing *editing = g_new0(Editing, 1);
    g_autofree char *quoted = editing_quoted(text);
    editing->folder = test_make_folder();
    editing->path = test_write_file(editing->folder, name, quoted);
    Error err;
    assert_ok(formats_read_one(editing->path, 0, &editing->chart, &err), &err);
    assert_ok(document_open(&editing->document, &editing->chart, &err), &err);
    return editing;
}

void editing_close(Editing *editing)
{
    document_close(&editing->document);
    chart_free(&editing->chart);
    g_free(editing->path);
    test_remove_folder(editing->folder);
    g_free(editing);
}

Draft *editing_draft(Editing *editing)
{
    return document_draft(&editing->document);
}

void editing_require_compiled(const Editing *editing)
{
    const Chart *chart = &editing->chart;
    g_autoptr(GString) text = node_file_text(editing->document.compiled.root);
    Chart read;
    Error err;
    assert_ok(native_read(text->str, text->len, &read, &err), &err);
    g_autoptr(GString) expected = g_string_new("");
    g_autoptr(GString) actual = g_string_new("");
    native_write(&read, expected);
    native_write(chart, actual);
    assert_string_equal(actual->str, expected->str);
    assert_int_equal(chart->warnings.count, read.warnings.count);
    assert_true(chart->longest_ms == read.longest_ms);
    assert_memory_equal(chart->kind_counts, read.kind_counts, sizeof read.kind_counts);
    for (size_t i = 0; i < read.notes.count; i++) {
        assert_int_equal(chart->time_order[i], read.time_order[i]);
        assert_int_equal(chart->notes.items[i].scroll_index, read.notes.items[i].scroll_index);
    }
    if (read.notes.count > 0 && editing->document.is_native) {
        uint32_t note = (uint32_t)(text->len % read.notes.count);
        g_autofree char *place = g_strdup_printf("notes[%u]", note);
        JsonSpan span = json_span_nearest(json_span_root(text->str, text->len), place);
        assert_int_equal(document_line_of_note(&editing->document, note),
                         text_line_at(text->str, span.start));
    }
    chart_free(&read);
}

void editing_commit(Editing *editing)
{
    Error err;
    assert_ok(document_commit(&editing->document, "edit", STEP_WHOLE, &err), &err);
    editing_require_compiled(editing);
}

bool editing_save_outside(Editing *editing, const char *text)
{
    g_autofree char *quoted = editing_quoted(text);
    require(g_file_set_contents(editing->path, quoted, -1, NULL));
    bool changed = document_reload(&editing->document);
    editing_require_compiled(editing);
    return changed;
}

void editing_text_at(const char *file, int line, const Editing *editing, const char *expected,
                     bool whole)
{
    g_autoptr(GString) text = node_file_text(editing->document.compiled.root);
    g_autofree char *quoted = editing_quoted(expected);
    if (whole ? strcmp(text->str, quoted) != 0 : !strstr(text->str, quoted))
        test_fail_at(file, line, "the text is\n%s\nwhich %s\n%s", text->str,
                     whole ? "is not" : "lacks", quoted);
}
