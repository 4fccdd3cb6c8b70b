// span.h: borrowed stretches of text, for readers that cut a file up without copying it.
#ifndef FORMATS_IMPORT_SPAN_H
#define FORMATS_IMPORT_SPAN_H

#include <float.h>
#include <glib.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

typedef struct {
    const char *start; // NULL once span_take has used the span up.
    const char *end;
} Span;

static inline Span span_of(const char *text)
{
    return (Span){text, text + strlen(text)};
}

static inline size_t span_length(Span span)
{
    return (size_t)(span.end - span.start);
}

static inline bool span_is_empty(Span span)
{
    return span.start == span.end;
}

static inline bool is_blank(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

static inline Span span_trim(Span span)
{
    while (span.start < span.end && is_blank(*span.start))
        span.start++;
    while (span.start < span.end && is_blank(span.end[-1]))
        span.end--;
    return span;
}

// Cuts off the part before the next separator, or all that is left.
static inline Span span_take(Span *rest, char separator)
{
    Span part = {rest->start, rest->start};
    while (part.end < rest->end && *part.end != separator)
        part.end++;
    *rest = part.end < rest->end ? (Span){part.end + 1, rest->end} : (Span){0};
    return part;
}

// Cuts off the next line that is not blank, trimmed; empty at the end. Adds the line ends that
// come before it to *line.
Span span_take_line(Span *rest, size_t *line);

// In any letter case.
static inline bool span_is(Span span, const char *word)
{
    size_t length = strlen(word);
    return span.start && span_length(span) == length &&
           (memcmp(span.start, word, length) == 0 ||
            g_ascii_strncasecmp(span.start, word, length) == 0);
}

// Most numbers in a chart are small whole ones, and strtod would take most of the loading time.
static inline bool span_digits(Span span, double *value)
{
    if (span_is_empty(span) || span_length(span) > DBL_DIG)
        return false;
    gint64 number = 0;
    for (const char *at = span.start; at < span.end; at++) {
        if (*at < '0' || *at > '9')
            return false;
        number = 10 * number + (*at - '0');
    }
    *value = (double)number;
    return true;
}

// One decimal number and nothing else but blanks. "NaN" and "Infinity" count as numbers.
bool span_number(Span span, double *value);

static inline bool span_finite(Span span, double *value)
{
    double number = 0;
    if (!span_digits(span, &number) && !(span_number(span, &number) && isfinite(number)))
        return false;
    *value = number;
    return true;
}

// The number that the span begins with, whatever follows it. It is held to the range of a single
// float, within which every product of a few stays finite.
bool span_leading_number(Span span, double *value);

// Frees the old string, and puts a trimmed copy in its place.
void span_store(Span span, char **string);

#endif
