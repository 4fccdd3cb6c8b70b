#include "base/error.h"

#include <glib.h>
#include <stdarg.h>
#include <stdio.h>

// Messages quote users' text and may be cut short, and both can leave broken UTF-8.
static void store(Error *err, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_strlcpy(err->message, valid, sizeof err->message);
    const char *end = NULL;
    g_utf8_validate(err->message, -1, &end);
    err->message[end - err->message] = '\0';
}

void error_write(Error *err, const char *format, ...)
{
    char text[sizeof err->message];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    store(err, text);
}

void error_write_prefix(Error *err, const char *format, ...)
{
    char prefix[sizeof err->message];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(prefix, sizeof prefix, format, arguments);
    va_end(arguments);
    error_write(err, "%s: %s", prefix, err->message);
}
