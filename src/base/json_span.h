// json_span.h: where values lie in JSON text. The text must have passed json_check_syntax.
// cJSON, Jansson, json-c and JSON-GLib keep no positions, and YAJL and libyaml cannot leap over a
// value or start within a text, which is what edits to a large chart need.
#ifndef BASE_JSON_SPAN_H
#define BASE_JSON_SPAN_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *start; // NULL for no value.
    const char *end;   // Just past the last byte.
} JsonSpan;

// An entry of a list or an object. A key's span includes its quotes.
typedef struct {
    JsonSpan key;
    JsonSpan value;
} JsonEntry;

JsonSpan json_span_root(const char *text, size_t size);

// Moves a zeroed entry to the container's first, and any other to the next. False at the end,
// with the entry unchanged.
bool json_span_next(JsonSpan container, JsonEntry *entry);

// The entry with this key; zeroed if there is none.
JsonEntry json_span_member(JsonSpan object, const char *key);

// Follows a place such as "notes[12].lane" for as long as it leads somewhere.
JsonSpan json_span_nearest(JsonSpan root, const char *place);

static inline size_t json_span_size(JsonSpan span)
{
    return (size_t)(span.end - span.start);
}

#endif
