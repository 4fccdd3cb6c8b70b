// error.h: how bad input is reported. A function that can fail returns false and fills an Error.
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct {
    char message[1024]; // "file: place: cause", once every caller has added what it knows.
} Error;

void error_write(Error *err, const char *format, ...) PRINTF_LIKE(2);
void error_write_prefix(Error *err, const char *format, ...) PRINTF_LIKE(2);

// Both yield false, for `return error_set(...)`. They are macros so that analysers see as much.
#define error_set(...) (error_write(__VA_ARGS__), error_failure())
// Puts "<text>: " before the message.
#define error_prefix(...) (error_write_prefix(__VA_ARGS__), error_failure())

static inline bool error_failure(void)
{
    return false;
}

#endif
