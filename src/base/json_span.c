#include "base/json_span.h"

#include <cJSON.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "base/json_syntax.h"

static const char *string_end(const char *at)
{
    for (at++; *at != '"'; at++)
        at += *at == '\\';
    return at + 1;
}

static const char *container_end(const char *at)
{
    int depth = 0;
    do {
        char c = *at;
        depth += (c == '[' || c == '{') - (c == ']' || c == '}');
        at = c == '"' ? string_end(at) : at + 1;
    } while (depth > 0);
    return at;
}

static JsonSpan value_at(const char *at)
{
    if (*at == '"')
        return (JsonSpan){at, string_end(at)};
    if (*at == '[' || *at == '{')
        return (JsonSpan){at, container_end(at)};
    const char *end = at;
    while (*end > ' ' && *end != ',' && *end != ']' && *end != '}')
        end++;
    return (JsonSpan){at, end};
}

JsonSpan json_span_root(const char *text, size_t size)
{
    JsonSpan root = {json_skip_space(json_skip_mark(text)), text + size};
    while (g_ascii_isspace(root.end[-1]))
        root.end--;
    return root;
}

bool json_span_next(JsonSpan container, JsonEntry *entry)
{
    if (!container.start || (*container.start != '[' && *container.start != '{'))
        return false;
    const char *at = json_skip_space(entry->value.end ? entry->value.end : container.start + 1);
    if (*at == ']' || *at == '}')
        return false;
    at = json_skip_space(at + (*at == ','));
    if (*container.start == '{') {
        entry->key = value_at(at);
        at = json_skip_space(json_skip_space(entry->key.end) + 1);
    }
    entry->value = value_at(at);
    return true;
}

static bool key_is(JsonSpan quoted, const char *key)
{
    size_t size = json_span_size(quoted);
    if (!memchr(quoted.start, '\\', size))
        return size == strlen(key) + 2 && memcmp(quoted.start + 1, key, size - 2) == 0;
    cJSON *decoded = cJSON_ParseWithLength(quoted.start, size);
    bool same = g_strcmp0(cJSON_GetStringValue(decoded), key) == 0;
    cJSON_Delete(decoded);
    return same;
}

JsonEntry json_span_member(JsonSpan object, const char *key)
{
    for (JsonEntry entry = {0}; json_span_next(object, &entry) && entry.key.start;)
        if (key_is(entry.key, key))
            return entry;
    return (JsonEntry){0};
}

static JsonSpan element(JsonSpan list, size_t index)
{
    JsonEntry entry = {0};
    for (size_t i = 0; i <= index; i++)
        if (!json_span_next(list, &entry))
            return (JsonSpan){0};
    return entry.value;
}

JsonSpan json_span_nearest(JsonSpan root, const char *place)
{
    JsonSpan found = root;
    while (*place) {
        size_t length = 1 + strcspn(place + 1, ".[");
        g_autofree char *step = g_strndup(place, length);
        JsonSpan inner = *step == '[' ? element(found, strtoul(step + 1, NULL, 10))
                                      : json_span_member(found, step + (*step == '.')).value;
        if (!inner.start)
            break;
        found = inner;
        place += length;
    }
    return found;
}
