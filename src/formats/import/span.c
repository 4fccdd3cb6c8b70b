#include "formats/import/span.h"

#define SEARCH_BYTES 256
#define LONGEST_NUMBER 400 // The greatest double, written out, has 309 digits.

// A piece at a time, or a file with only one kind of line end would be searched whole each time.
static const char *find_line_end(Span text)
{
    while (!span_is_empty(text)) {
        size_t size = MIN(span_length(text), SEARCH_BYTES);
        const char *feed = memchr(text.start, '\n', size);
        const char *carriage = memchr(text.start, '\r', feed ? (size_t)(feed - text.start) : size);
        if (carriage || feed)
            return carriage ? carriage : feed;
        text.start += size;
    }
    return text.end;
}

Span span_take_line(Span *rest, size_t *line)
{
    const char *at = rest->start;
    for (; at < rest->end && is_blank(*at); at++)
        *line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    Span text = {at, find_line_end((Span){at, rest->end})};
    rest->start = text.end;
    return span_trim(text);
}

// Returns how many bytes of the span the number at its start takes.
static size_t read_number(Span span, double *value)
{
    size_t length = MIN(span_length(span), LONGEST_NUMBER);
    if (length == 0 || span_digits(span, value))
        return length;
    char text[LONGEST_NUMBER + 1];
    memcpy(text, span.start, length);
    text[length] = '\0';
    text[strcspn(text, "xX")] = '\0'; // No game reads hexadecimal.
    char *end = NULL;
    *value = g_ascii_strtod(text, &end);
    return (size_t)(end - text);
}

bool span_number(Span span, double *value)
{
    span = span_trim(span);
    double number = 0;
    if (span_is_empty(span) || read_number(span, &number) != span_length(span))
        return false;
    *value = number;
    return true;
}

bool span_leading_number(Span span, double *value)
{
    double number = 0;
    if (read_number(span_trim(span), &number) == 0 || isnan(number))
        return false;
    *value = fabs(number) < FLT_MIN ? 0 : CLAMP(number, -FLT_MAX, FLT_MAX);
    return true;
}

void span_store(Span span, char **string)
{
    span = span_trim(span);
    g_free(*string);
    *string = g_strndup(span.start ? span.start : "", span_length(span));
}
