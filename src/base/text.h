// text.h: numbers, times and bytes as text.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <glib.h>
#include <stdbool.h>

#include "base/file.h"

// Returned by value, so that it can be used within a call: printf("%s", text_number(x).text).
typedef struct {
    char text[40];
} ShortText;

// The shortest decimal that reads back as exactly this finite number.
ShortText text_number(double value);

// "1:05" and "1:05.250".
ShortText text_clock(double ms);
ShortText text_clock_exact(double ms);

// "1,234,567".
ShortText text_grouped(size_t number);

// "98.76%" for a fraction, rounded down so that 100% means it.
ShortText text_percent(double fraction);

// Accepts only a whole string that is one finite decimal number.
bool text_parse_number(const char *text, double *value);

typedef enum { CHARSET_UTF8, CHARSET_SHIFT_JIS } Charset;

// The bytes as UTF-8 with no NUL inside, to free with bytes_free. Whatever is not text in the
// charset becomes TEXT_REPLACEMENT.
Bytes text_decode(const char *data, size_t size, Charset charset);
#define TEXT_REPLACEMENT "\xef\xbf\xbd"

// Fails if NUL-terminated bytes begin with either of the marks of UTF-16.
bool text_refuse_utf16(const char *data, Error *err);

// The line, from 1, of a place in the text.
size_t text_line_at(const char *text, const char *at);

// Appends the text as a quoted JSON string.
void text_append_json(GString *out, const char *text);

#endif
