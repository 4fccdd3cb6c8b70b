// cursor.h: walks the lines of an .osu or .osb that hold data, and knows which section each is in.
#ifndef FORMATS_OSU_CURSOR_H
#define FORMATS_OSU_CURSOR_H

#include "base/file.h"
#include "formats/import/span.h"

typedef enum {
    SECTION_GENERAL,
    SECTION_METADATA,
    SECTION_DIFFICULTY,
    SECTION_EVENTS,
    SECTION_TIMING,
    SECTION_NOTES,
    SECTION_OTHER,
} OsuSection;

extern const char *const OSU_SECTIONS[SECTION_OTHER];

typedef struct {
    Span rest;
    size_t line;
    OsuSection section;
    unsigned sections_seen; // A bit for each.
} OsuCursor;

OsuCursor osu_cursor(Bytes text);
bool osu_cursor_next(OsuCursor *cursor, Span *line);

Span osu_without_comment(Span line);

// Cuts off a field that names a file, and may be quoted so as to hold commas.
Span osu_take_file(Span *fields);

#endif
