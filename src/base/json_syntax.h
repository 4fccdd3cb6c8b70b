// json_syntax.h: what must be known about JSON text before cJSON sees it. cJSON has no limits,
// gives no reason when it fails, and lets through text that it then reads wrongly.
#ifndef BASE_JSON_SYNTAX_H
#define BASE_JSON_SYNTAX_H

#include <stddef.h>

#include "base/error.h"

#define JSON_VALUE_LIMIT 12000000
#define JSON_DEPTH_LIMIT 64

// Accepts NUL-terminated text that is strict UTF-8 JSON within the limits, with or without a byte
// order mark. The error begins "line 3, column 14: ".
bool json_check_syntax(const char *text, size_t size, Error *err);

// Where the JSON begins, past any byte order mark.
const char *json_skip_mark(const char *text);

static inline const char *json_skip_space(const char *at)
{
    while (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')
        at++;
    return at;
}

#endif
