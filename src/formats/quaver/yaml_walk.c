#include "formats/quaver/yaml_walk.h"

#include <glib.h>
#include <math.h>
#include <stdarg.h>

#include "base/json_syntax.h"

static size_t walk_line(const YamlWalk *walk)
{
    return walk->previous.start_mark.line + 1;
}

size_t walk_line_ahead(const YamlWalk *walk)
{
    return walk->event.start_mark.line + 1;
}

void walk_fail(YamlWalk *walk, const char *format, ...)
{
    if (walk->failed)
        return;
    walk->failed = true;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    error_write(walk->err, "line %zu: %s", walk_line(walk), cause);
}

static bool opens(yaml_event_type_t type)
{
    return type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
}

static bool closes(yaml_event_type_t type)
{
    return type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT;
}

static void fail_syntax(YamlWalk *walk)
{
    const yaml_parser_t *parser = &walk->parser;
    const char *problem = parser->problem ? parser->problem : "over the limit of free memory";
    walk->failed = true;
    if (parser->error == YAML_READER_ERROR)
        error_write(walk->err, "byte %zu: %s", parser->problem_offset + 1, problem);
    else
        error_write(walk->err, "line %zu, column %zu: %s", parser->problem_mark.line + 1,
                    parser->problem_mark.column + 1, problem);
}

static void advance(YamlWalk *walk)
{
    if (walk->failed)
        return;
    yaml_event_delete(&walk->previous);
    walk->previous = walk->event;
    walk->depth += opens(walk->previous.type) - closes(walk->previous.type);
    if (!yaml_parser_parse(&walk->parser, &walk->event))
        fail_syntax(walk);
    else if (walk->depth > JSON_DEPTH_LIMIT)
        walk_fail(walk, "is nested past the depth limit of %d", JSON_DEPTH_LIMIT);
}

static void check_values(YamlWalk *walk, size_t count)
{
    if (count > JSON_VALUE_LIMIT)
        walk_fail(walk, "is over the limit of %d values", JSON_VALUE_LIMIT);
}

static void take(YamlWalk *walk)
{
    walk->values += !closes(walk->event.type);
    check_values(walk, walk->values);
    advance(walk);
}

// By the punctuation that announces them. libyaml would take seconds to reach the limit.
static size_t estimate_values(Bytes text)
{
    size_t marks = 0, commas = 0;
    for (const char *at = text.data; at < text.data + text.size; at++) {
        marks += (*at == ':' || *at == '-') && is_blank(at[1]);
        commas += *at == ',';
    }
    return MAX(marks, commas);
}

void walk_open(YamlWalk *walk, Bytes text, Error *err)
{
    *walk = (YamlWalk){.err = err};
    if (!yaml_parser_initialize(&walk->parser))
        g_error("out of memory");
    yaml_parser_set_input_string(&walk->parser, (const unsigned char *)text.data, text.size);
    if (text.size > JSON_VALUE_LIMIT)
        check_values(walk, estimate_values(text));
    do
        advance(walk);
    while (!walk->failed && (walk->event.type == YAML_STREAM_START_EVENT ||
                             walk->event.type == YAML_DOCUMENT_START_EVENT));
    if (walk->event.type == YAML_STREAM_END_EVENT)
        walk_fail(walk, "the file is empty");
}

bool walk_close(YamlWalk *walk)
{
    yaml_event_delete(&walk->previous);
    yaml_event_delete(&walk->event);
    yaml_parser_delete(&walk->parser);
    return !walk->failed;
}

Span walk_text(YamlWalk *walk)
{
    take(walk);
    const yaml_event_t *taken = &walk->previous;
    if (opens(taken->type))
        walk_fail(walk, "expected a single value, not a list or a map");
    if (taken->type == YAML_ALIAS_EVENT)
        tally_add(&walk->aliases, walk_line(walk));
    if (walk->failed || taken->type != YAML_SCALAR_EVENT)
        return (Span){0};
    const char *start = (const char *)taken->data.scalar.value;
    return (Span){start, start + taken->data.scalar.length};
}

Span walk_scalar(YamlWalk *walk)
{
    Span text = walk_text(walk);
    bool is_null = (span_is(text, "~") || span_is(text, "null")) &&
                   walk->previous.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    return is_null ? (Span){0} : text;
}

double walk_number(YamlWalk *walk)
{
    Span text = walk_scalar(walk);
    double value = 0;
    if (span_is_empty(text) || span_number(text, &value))
        return value;
    if (span_is(text, ".nan"))
        return NAN;
    if (span_is(text, ".inf") || span_is(text, "+.inf") || span_is(text, "-.inf"))
        return *text.start == '-' ? -INFINITY : INFINITY;
    walk_fail(walk, "\"%.40s\" is not a number", text.start);
    return 0;
}

bool walk_bool(YamlWalk *walk)
{
    Span text = walk_scalar(walk);
    return span_is(text, "true") || span_is(text, "yes") || span_is(text, "y") ||
           span_is(text, "on");
}

void walk_skip(YamlWalk *walk)
{
    int depth = walk->depth;
    do {
        if (walk->event.type == YAML_MAPPING_START_EVENT) {
            WALK_MAP (key, walk) {
                (void)key;
                walk_skip(walk);
            }
        } else {
            take(walk);
        }
    } while (!walk->failed && walk->depth > depth);
}

bool walk_enter(YamlWalk *walk, yaml_event_type_t start)
{
    if (walk->event.type == start) {
        take(walk);
        return true;
    }
    bool is_null = !opens(walk->event.type) && span_is_empty(walk_scalar(walk));
    if (!is_null)
        walk_fail(walk, "expected %s",
                  start == YAML_MAPPING_START_EVENT ? "\"Key: value\" lines" : "a list");
    return false;
}

bool walk_has_item(YamlWalk *walk)
{
    while (!walk->failed && walk->event.type == YAML_ALIAS_EVENT)
        walk_text(walk);
    return walk_has_more(walk);
}

bool walk_has_more(YamlWalk *walk)
{
    if (!closes(walk->event.type))
        return !walk->failed;
    advance(walk);
    return false;
}

Span walk_key(YamlWalk *walk)
{
    walk->values--; // Keys do not count towards the limit.
    return walk_text(walk);
}
