// json.h: reads JSON through cJSON, with types checked and errors that name the place.
//
// The first failure is kept, as "notes[12].lane: must be a number, not text". After it getters give
// their fallbacks and lists end, so a reader need only ask json_close how it went:
//
//     JsonFile file;
//     Json root = json_open(&file, text, size, err);
//     double rate = json_number(json_get(&root, "rate"), 1);
//     Json events = json_need(&root, "events");
//     JSON_EACH (event, &events)
//         use(json_integer(json_at(&event, 1), 0, 17, 0));
//     return json_close(&file);
//
// A long list is parsed an element at a time, and what is never asked for is never parsed, so
// memory does not grow with the file. An element, and all that came from it, lasts for one turn of
// its loop.
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <cJSON.h>
#include <glib.h>

#include "base/array.h"
#include "base/error.h"
#include "base/json_span.h"

typedef struct {
    Error *err;
    bool failed;
    ARRAY(cJSON *) trees; // What is parsed at present, oldest first.
} JsonFile;

// A value and the way to it. It points at its parent, which must outlive it.
typedef struct Json {
    JsonFile *file;
    const struct Json *parent;
    const char *key; // NULL in a list.
    size_t index;
    const cJSON *node; // NULL if it is absent or null. A long list's node has no children.
} Json;

// The text is NUL-terminated and must last until json_close, which is always needed.
Json json_open(JsonFile *file, const char *text, size_t size, Error *err);
bool json_close(JsonFile *file);

// A member of an object, by its exact key. An absent object has absent members; one that is
// given twice fails, and for json_need so does one that is missing.
Json json_get(const Json *object, const char *key);
Json json_need(const Json *object, const char *key);

// An element of a short list, which fails if it is missing or null. To walk a list, use JSON_EACH.
Json json_at(const Json *list, size_t index);
size_t json_count(const Json *list);

// Each gives the fallback for an absent value, and fails on one of another kind.
double json_number(Json value, double fallback); // Always finite.
int json_integer(Json value, int low, int high, int fallback);
bool json_bool(Json value, bool fallback);
const char *json_string(Json value, const char *fallback);
int json_choice(Json value, const char *const *names, int count, int fallback);

void json_fail(const Json *value, const char *format, ...) PRINTF_LIKE(2);

// Fails with "must be <expected>, not <what it is>".
void json_fail_kind(const Json *value, const char *expected);

// As in "notes[12].lane"; empty for the root. Free it with g_free.
char *json_place(const Json *value);

typedef struct {
    const Json *list;
    const cJSON *node;
    JsonEntry entry;
    size_t count;
    size_t trees_before;
} JsonCursor;

bool json_next(JsonCursor *cursor, Json *element);

// An absent list is empty, and a null element fails.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define JSON_EACH(element, of)                                                                     \
    for (JsonCursor element##_cursor = {.list = (of)}; element##_cursor.list;                      \
         element##_cursor.list = NULL)                                                             \
        for (Json element; json_next(&element##_cursor, &element);)
// NOLINTEND(bugprone-macro-parentheses)

#endif
