#include "base/json.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

#include "base/json_syntax.h"
#include "base/text.h"

#define WHOLE_TREE_BYTES 4096 // A larger list or object is parsed piece by piece.
#define KEY_LIMIT 1000000
#define STRING_LIMIT_BYTES ((size_t)16 * 1024 * 1024)

// A node that stands for text not yet parsed. As a reference, it does not own that text.
static cJSON *unparsed_node(JsonSpan span, int type)
{
    cJSON *node = cJSON_CreateStringReference(span.start);
    if (node) {
        node->type = type | cJSON_IsReference;
        node->valuedouble = (double)json_span_size(span);
    }
    return node;
}

static bool is_unparsed(const cJSON *node)
{
    return node && (node->type & cJSON_IsReference);
}

static JsonSpan span_of(const cJSON *unparsed)
{
    return (JsonSpan){unparsed->valuestring, unparsed->valuestring + (size_t)unparsed->valuedouble};
}

static cJSON *parse_keys(const Json *place, JsonSpan span)
{
    cJSON *object = cJSON_CreateObject();
    size_t count = 0;
    for (JsonEntry entry = {0}; !place->file->failed && json_span_next(span, &entry);) {
        cJSON *key = cJSON_ParseWithLength(entry.key.start, json_span_size(entry.key));
        cJSON *member = unparsed_node(entry.value, cJSON_Raw);
        if (++count > KEY_LIMIT ||
            !cJSON_AddItemToObject(object, cJSON_GetStringValue(key), member)) {
            json_fail(place, "is over the limit of %d keys", KEY_LIMIT);
            cJSON_Delete(member);
        }
        cJSON_Delete(key);
    }
    return object;
}

static void parse_span(Json *value, JsonSpan span)
{
    size_t size = json_span_size(span);
    cJSON *tree = NULL;
    if (size > WHOLE_TREE_BYTES && *span.start == '[')
        tree = unparsed_node(span, cJSON_Array);
    else if (size > WHOLE_TREE_BYTES && *span.start == '{')
        tree = parse_keys(value, span);
    else if (size > STRING_LIMIT_BYTES)
        json_fail(value, "is over the text limit of 16 MiB");
    else
        tree = cJSON_ParseWithLength(span.start, size);
    if (!tree)
        json_fail(value, "there is not enough memory to read it");
    ARRAY_PUSH(&value->file->trees, tree);
    value->node = tree && tree->type != cJSON_NULL ? tree : NULL;
}

static void keep_trees(JsonFile *file, size_t count)
{
    while (file->trees.count > count)
        cJSON_Delete(file->trees.items[--file->trees.count]);
}

Json json_open(JsonFile *file, const char *text, size_t size, Error *err)
{
    *file = (JsonFile){.err = err, .failed = !json_check_syntax(text, size, err)};
    Json root = {.file = file};
    if (!file->failed)
        parse_span(&root, json_span_root(text, size));
    return root;
}

bool json_close(JsonFile *file)
{
    keep_trees(file, 0);
    ARRAY_FREE(&file->trees);
    return !file->failed;
}

char *json_place(const Json *value)
{
    GString *place = g_string_new("");
    for (; value->parent; value = value->parent) {
        g_autofree char *step =
            value->key ? g_strdup_printf("%s%.80s", value->parent->parent ? "." : "", value->key)
                       : g_strdup_printf("[%zu]", value->index);
        g_string_prepend(place, step);
    }
    return g_string_free(place, false);
}

void json_fail(const Json *value, const char *format, ...)
{
    JsonFile *file = value->file;
    if (file->failed)
        return;
    char cause[sizeof file->err->message];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    g_autofree char *place = json_place(value);
    error_write(file->err, "%s%s%s", place, *place ? ": " : "", cause);
    file->failed = true;
}

void json_fail_kind(const Json *value, const char *expected)
{
    const cJSON *node = value->node;
    if (!node)
        json_fail(value, "must be %s, not null", expected);
    else if (cJSON_IsString(node))
        json_fail(value, "must be %s, not \"%.60s\"", expected, node->valuestring);
    else if (cJSON_IsNumber(node))
        json_fail(value, "must be %s, not %s", expected, text_number(node->valuedouble).text);
    else if (cJSON_IsBool(node))
        json_fail(value, "must be %s, not %s", expected, cJSON_IsTrue(node) ? "true" : "false");
    else
        json_fail(value, "must be %s, not %s", expected,
                  cJSON_IsArray(node) ? "a list" : "an object");
}

// Whether there is a value to read; one of another type is a failure.
static bool holds(const Json *value, int types, const char *expected)
{
    if (!value->node || value->file->failed)
        return false;
    if (!(value->node->type & types))
        json_fail_kind(value, expected);
    return !value->file->failed;
}

Json json_get(const Json *object, const char *key)
{
    Json member = {object->file, object, key, 0, NULL};
    if (!holds(object, cJSON_Object, "an object"))
        return member;
    const cJSON *found = NULL;
    for (const cJSON *node = object->node->child; node; node = node->next) {
        if (*node->string != *key || strcmp(node->string, key) != 0)
            continue;
        if (found)
            json_fail(&member, "is given twice");
        found = node;
    }
    if (is_unparsed(found))
        parse_span(&member, span_of(found));
    else if (found && found->type != cJSON_NULL)
        member.node = found;
    return member;
}

Json json_need(const Json *object, const char *key)
{
    Json member = json_get(object, key);
    if (!member.node)
        json_fail(&member, "is missing");
    return member;
}

bool json_next(JsonCursor *cursor, Json *element)
{
    const Json *list = cursor->list;
    if (!holds(list, cJSON_Array, "a list"))
        return false;
    *element = (Json){list->file, list, NULL, cursor->count++, NULL};
    if (element->index == 0)
        cursor->trees_before = list->file->trees.count;
    keep_trees(list->file, cursor->trees_before);
    if (is_unparsed(list->node)) {
        if (!json_span_next(span_of(list->node), &cursor->entry))
            return false;
        parse_span(element, cursor->entry.value);
    } else {
        element->node = cursor->node = cursor->node ? cursor->node->next : list->node->child;
        if (!element->node)
            return false;
    }
    if (!element->node || element->node->type == cJSON_NULL)
        json_fail(element, "cannot be null");
    return !list->file->failed;
}

Json json_at(const Json *list, size_t index)
{
    JSON_EACH (element, list)
        if (element.index == index)
            return element;
    Json missing = {list->file, list, NULL, index, NULL};
    json_fail(&missing, "is missing");
    return missing;
}

size_t json_count(const Json *list)
{
    if (!holds(list, cJSON_Array, "a list"))
        return 0;
    if (!is_unparsed(list->node))
        return (size_t)cJSON_GetArraySize(list->node);
    size_t count = 0;
    for (JsonEntry entry = {0}; json_span_next(span_of(list->node), &entry);)
        count++;
    return count;
}

double json_number(Json value, double fallback)
{
    if (!holds(&value, cJSON_Number, "a number"))
        return fallback;
    if (isfinite(value.node->valuedouble))
        return value.node->valuedouble;
    json_fail(&value, "is beyond the limit of a finite number");
    return fallback;
}

int json_integer(Json value, int low, int high, int fallback)
{
    if (!holds(&value, cJSON_Number, "a whole number"))
        return fallback;
    double number = value.node->valuedouble;
    if (number >= low && number <= high && number == floor(number))
        return (int)number;
    json_fail(&value, "must be a whole number from %d to %d, not %s", low, high,
              text_number(number).text);
    return fallback;
}

bool json_bool(Json value, bool fallback)
{
    return holds(&value, cJSON_True | cJSON_False, "true or false") ? cJSON_IsTrue(value.node)
                                                                    : fallback;
}

const char *json_string(Json value, const char *fallback)
{
    return holds(&value, cJSON_String, "text in quotes") ? value.node->valuestring : fallback;
}

int json_choice(Json value, const char *const *names, int count, int fallback)
{
    if (!value.node)
        return fallback;
    for (int i = 0; i < count; i++)
        if (g_strcmp0(cJSON_GetStringValue(value.node), names[i]) == 0)
            return i;
    g_autoptr(GString) expected = g_string_new("");
    for (int i = 0; i < count; i++)
        g_string_append_printf(expected, "%s\"%s\"",
                               i == 0          ? ""
                               : i + 1 < count ? ", "
                                               : " or ",
                               names[i]);
    json_fail_kind(&value, expected->str);
    return fallback;
}
