// text.h: numbers and times as text.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <glib.h>
#include <stdbool.h>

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

// Appends the text as a quoted JSON string.
void text_append_json(GString *out, const char *text);

#endif
