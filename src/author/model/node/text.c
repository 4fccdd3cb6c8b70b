// text.c: the part of node.h that makes nodes from text, and text from nodes.
#include <stdarg.h>
#include <string.h>

#include "author/model/node/parts.h"
#include "base/json_syntax.h"
#include "base/text.h"

// A root's gap is what comes before it in the file, and its text runs on to the file's end.
Node *node_parse_in_place(NodePool *pool, const char *text, size_t size)
{
    const char *start = json_span_root(text, size).start;
    return parts_new((Node){.pool = pool, .gap = {text, start}, .text = {start, text + size}});
}

Node *node_parse(NodePool *pool, const char *text, size_t size)
{
    return node_parse_in_place(pool, parts_keep(pool, (JsonSpan){text, text + size}).start, size);
}

Node *node_make(NodePool *pool, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    JsonSpan kept = parts_keep(pool, (JsonSpan){text, text + strlen(text)});
    return parts_new((Node){.pool = pool, .text = kept});
}

Node *node_number(NodePool *pool, double value)
{
    return node_make(pool, "%s", text_number(value).text);
}

Node *node_string(NodePool *pool, const char *text)
{
    g_autoptr(GString) quoted = g_string_new("");
    text_append_json(quoted, text);
    return node_make(pool, "%s", quoted->str);
}

static void append(GString *out, JsonSpan span)
{
    if (span.start)
        g_string_append_len(out, span.start, span.end - span.start);
}

// The last line break in the space and what follows that; empty if there is none.
static JsonSpan last_line_start(JsonSpan space)
{
    for (const char *at = space.end; at != space.start; at--)
        if (at[-1] == '\n')
            return (JsonSpan){at - 1 - (at - 1 > space.start && at[-2] == '\r'), space.end};
    return (JsonSpan){space.end, space.end};
}

// A gap of the container's is copied without any blank lines that it has.
void parts_append_gap(const Entries *entries, GString *out)
{
    JsonSpan gap = entries->open;
    const Page *page = entries->page_count > 0 ? entries->pages[0].page : NULL;
    bool found = json_span_size(last_line_start(gap)) > 0;
    for (size_t i = 0; page && i < page->count && !found; i++) {
        gap = page->items[i]->gap;
        found = gap.start;
    }
    JsonSpan line = last_line_start(gap);
    if (found && line.start == line.end) {
        append(out, gap);
    } else {
        g_string_append(out, found ? "," : ", ");
        append(out, line);
    }
}

void node_write(const Node *node, GString *out)
{
    if (node->text.start) {
        append(out, node->text);
        return;
    }
    const Entries *entries = node->entries;
    append(out, entries->open);
    for (size_t i = 0; i < entries->page_count; i++) {
        const Page *page = entries->pages[i].page;
        for (size_t n = 0; n < page->count; n++) {
            const Node *item = page->items[n];
            if (i + n > 0 && item->gap.start)
                append(out, item->gap);
            else if (i + n > 0)
                parts_append_gap(entries, out);
            append(out, item->label);
            node_write(item, out);
        }
    }
    append(out, entries->close);
}

GString *node_file_text(const Node *root)
{
    GString *text = g_string_new("");
    append(text, root->gap);
    node_write(root, text);
    return text;
}

static size_t breaks_in(JsonSpan span)
{
    size_t breaks = 0;
    for (const char *at = span.start; at && (at = memchr(at, '\n', (size_t)(span.end - at))); at++)
        breaks++;
    return breaks;
}

static size_t breaks_in_new_gap(const Entries *entries)
{
    g_autoptr(GString) gap = g_string_new("");
    parts_append_gap(entries, gap);
    return breaks_in((JsonSpan){gap->str, gap->str + gap->len});
}

// As node_write would put before the entry's value; with no such entry, before the bracket.
static size_t breaks_before(const Entries *entries, size_t index)
{
    size_t breaks = breaks_in(entries->open), passed = 0;
    for (size_t i = 0; i < entries->page_count; i++) {
        const Page *page = entries->pages[i].page;
        for (size_t n = 0; n < page->count; n++, passed++) {
            const Node *item = page->items[n];
            if (passed > 0)
                breaks += item->gap.start ? breaks_in(item->gap) : breaks_in_new_gap(entries);
            breaks += breaks_in(item->label);
            if (passed == index)
                return breaks;
            breaks +=
                item->text.start ? breaks_in(item->text) : breaks_before(item->entries, SIZE_MAX);
        }
    }
    return breaks + breaks_in(entries->close);
}

size_t node_line_of(Node *root, const char *key, size_t index)
{
    return 1 + breaks_in(root->gap) + breaks_before(parts_open(root), node_place_of(root, key)) +
           breaks_before(parts_open(node_get(root, key)), index);
}

char *node_line_start(Node *container)
{
    const Entries *entries = parts_open(container);
    GString *line = g_string_new("");
    if (entries)
        append(line, last_line_start(entries->open));
    return g_string_free(line, false);
}

Node *node_stacked_list(NodePool *pool, const char *line_start, const char *line_end)
{
    Node *list = node_make(pool, "[%s%s]", line_start, line_end);
    const char *middle = list->text.start + 1 + strlen(line_start);
    return parts_rebuild(list, (JsonSpan){list->text.start, middle},
                         (JsonSpan){middle, list->text.end}, &(Nodes){0});
}

static bool same_span(JsonSpan a, JsonSpan b)
{
    return json_span_size(a) == json_span_size(b) && !a.start == !b.start &&
           (!a.start || memcmp(a.start, b.start, json_span_size(a)) == 0);
}

bool node_is_spelled_as(const Node *node, const Node *parsed)
{
    if (node->text.start)
        return same_span(node->text, parsed->text);
    g_autoptr(GString) text = g_string_new("");
    node_write(node, text);
    return same_span((JsonSpan){text->str, text->str + text->len}, parsed->text);
}

bool node_holds_objects(const Node *parsed)
{
    return memchr(parsed->text.start + 1, '{', json_span_size(parsed->text) - 1);
}

Node *node_keep(Node *parsed, Node *old, const Nodes *entries)
{
    NodePool *pool = parsed->pool;
    Node *value = old && !entries && node_is_spelled_as(old, parsed) ? old : NULL;
    if (entries) {
        const Entries *frame = parts_open(parsed);
        value = parts_rebuild(old, parts_keep(pool, frame->open), parts_keep(pool, frame->close),
                              entries);
    }
    if (value && same_span(value->gap, parsed->gap) && same_span(value->label, parsed->label))
        return value;
    Node fields = value ? *value : (Node){.pool = pool, .text = parts_keep(pool, parsed->text)};
    fields.id = old ? old->id : 0;
    fields.gap = parts_keep(pool, parsed->gap);
    fields.label = parts_keep(pool, parsed->label);
    return parts_new(fields);
}
