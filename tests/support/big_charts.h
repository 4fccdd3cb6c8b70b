// big_charts.h: chart files of any size in every format, for the limits and for timing.
#ifndef SUPPORT_BIG_CHARTS_H
#define SUPPORT_BIG_CHARTS_H

#include <glib.h>

#include "base/file.h"

typedef enum {
    BIG_NOTES,
    BIG_SPEEDS,
    BIG_SCROLLS,
    BIG_TEMPLATES,
    BIG_SEGMENTS,
    BIG_VALUES,
    BIG_DEPTH,
    BIG_TIME, // The count is a note's time in seconds.
    BIG_TAPE, // The count is a leap's length in billions. Importers shorten those.
    BIG_KIND_COUNT
} BigKind;

typedef struct {
    const char *name;    // What there is too much of.
    size_t count;        // Just past the limit.
    const char *refusal; // What the message must hold, besides "limit".
} BigLimit;

extern const BigLimit BIG_LIMITS[BIG_KIND_COUNT];

#define BIG_FORMAT_COUNT 7
extern const char *const BIG_EXTENSIONS[BIG_FORMAT_COUNT];

// A chart with this many of one thing. Its data is NULL if the format has no such thing.
Bytes test_big_chart(const char *extension, BigKind kind, size_t count);

typedef struct {
    const char *name;
    Bytes content;
} ZipMember;

void test_write_zip(const char *path, const ZipMember *members, size_t count);

#endif
