#include "author/patch.h"

#include <string.h>

JsonSpan patch_root(const GString *text)
{
    return json_span_root(text->str, text->len);
}

JsonSpan patch_find(const GString *text, const char *list_key, size_t index)
{
    g_autofree char *place = g_strdup_printf("%s[%zu]", list_key, index);
    return json_span_nearest(patch_root(text), place);
}

char *patch_text(JsonSpan span)
{
    return g_strndup(span.start, json_span_size(span));
}

bool patch_is_given(JsonSpan value)
{
    return value.start && *value.start != 'n';
}

void patch_replace(GString *text, JsonSpan span, const char *value)
{
    gssize at = span.start - text->str;
    g_string_erase(text, at, span.end - span.start);
    g_string_insert(text, at, value);
}

static void insert(GString *text, const char *at, const char *value)
{
    patch_replace(text, (JsonSpan){at, at}, value);
}

static const char *start_of(JsonEntry entry)
{
    return entry.key.start ? entry.key.start : entry.value.start;
}

static JsonEntry last_entry(JsonSpan container)
{
    JsonEntry entry = {0};
    while (json_span_next(container, &entry))
        continue;
    return entry;
}

// The space that would part another entry from this one: a new line if it has its own.
static char *space_like(JsonEntry entry)
{
    const char *end = start_of(entry), *start = end;
    while (g_ascii_isspace(start[-1]) && *start != '\n')
        start--;
    if (*start == '\n')
        return patch_text((JsonSpan){start - (start[-1] == '\r'), end});
    return start[-1] == ',' ? patch_text((JsonSpan){start, end}) : g_strdup(" ");
}

static const char *colon_like(JsonEntry entry)
{
    return entry.value.start[-1] == ':' ? ":" : ": ";
}

void patch_set(GString *text, JsonSpan object, const char *key, const char *value)
{
    JsonSpan old = json_span_member(object, key).value;
    if (old.start) {
        patch_replace(text, old, value);
        return;
    }
    JsonEntry last = last_entry(object);
    if (!last.value.start) {
        g_autofree char *only = g_strdup_printf("{\"%s\": %s}", key, value);
        patch_replace(text, object, only);
        return;
    }
    g_autofree char *space = space_like(last);
    g_autofree char *member = g_strdup_printf(",%s\"%s\"%s%s", space, key, colon_like(last), value);
    insert(text, last.value.end, member);
}

void patch_remove(GString *text, JsonSpan object, const char *key)
{
    JsonEntry entry = json_span_member(object, key), next = entry;
    if (!entry.key.start)
        return;
    JsonSpan gone = {entry.key.start, entry.value.end};
    if (json_span_next(object, &next)) {
        gone.end = next.key.start;
    } else {
        while (g_ascii_isspace(gone.start[-1]) || gone.start[-1] == ',')
            gone.start--;
    }
    patch_replace(text, gone, "");
}

// A list of one value, laid out for a member of the root such as `model`.
static char *list_of_one(JsonEntry model, const char *value)
{
    g_autofree char *space = space_like(model);
    const char *line = strchr(space, '\n');
    return line ? g_strdup_printf("[%s%s%s%s]", space, line + 1, value, space)
                : g_strdup_printf("[%s]", value);
}

void patch_append(GString *text, const char *list_key, const char *value)
{
    JsonEntry list = json_span_member(patch_root(text), list_key), last = last_entry(list.value);
    if (last.value.start) {
        g_autofree char *space = space_like(last);
        g_autofree char *element = g_strconcat(",", space, value, NULL);
        insert(text, last.value.end, element);
    } else if (list.value.start) {
        g_autofree char *filled = list_of_one(list, value);
        patch_replace(text, list.value, filled);
    } else {
        JsonEntry notes = json_span_member(patch_root(text), "notes");
        g_autofree char *filled = list_of_one(notes, value);
        g_autofree char *space = space_like(notes);
        g_autofree char *member =
            g_strdup_printf("\"%s\"%s%s,%s", list_key, colon_like(notes), filled, space);
        insert(text, notes.key.start, member);
    }
}

void patch_refill(GString *text, JsonSpan list, char *const *values)
{
    JsonEntry first = {0}, last = last_entry(list);
    json_span_next(list, &first);
    g_autofree char *space = space_like(last);
    g_autofree char *separator = g_strconcat(",", space, NULL);
    g_autofree char *joined = g_strjoinv(separator, (char **)values);
    patch_replace(text, (JsonSpan){first.value.start, last.value.end}, joined);
}

void patch_each(GString *text, const char *list_key, PatchElement *change, void *context)
{
    JsonSpan list = json_span_member(patch_root(text), list_key).value;
    if (!list.start)
        return;
    g_autoptr(GString) changed = g_string_sized_new(json_span_size(list));
    g_autoptr(GString) element = g_string_new("");
    const char *copied = list.start;
    size_t index = 0;
    for (JsonEntry entry = {0}; json_span_next(list, &entry); copied = entry.value.end) {
        g_string_append_len(changed, copied, entry.value.start - copied);
        g_string_append_len(g_string_truncate(element, 0), entry.value.start,
                            entry.value.end - entry.value.start);
        change(element, index++, context);
        g_string_append_len(changed, element->str, (gssize)element->len);
    }
    patch_replace(text, (JsonSpan){list.start, copied}, changed->str);
}
