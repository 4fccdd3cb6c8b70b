// tags.h: cuts a StepMania file into its #NAME:value:value; tags.
#ifndef FORMATS_STEPMANIA_TAGS_H
#define FORMATS_STEPMANIA_TAGS_H

#include "base/file.h"
#include "formats/import/span.h"

// Stands between a tag's values, where the file has a colon that is not escaped.
#define TAG_SEPARATOR '\0'

typedef struct {
    Span name;
    Span values;
    size_t line;    // On which its values begin.
    bool cut_short; // The file ended within it.
} Tag;

// What is left of a file, and the line that it begins on.
typedef struct {
    char *at;
    char *end;
    size_t line;
} TagText;

// Takes the next tag off the text. Comments and escapes are removed in place, so the tag's spans
// last as long as the text does.
bool tag_take(TagText *rest, Tag *tag);

// The line of a place in the tag's values. It counts from their start, so use it sparingly.
size_t tag_line_at(const Tag *tag, const char *at);

// The values as one trimmed string, colons and all. Free it with g_free.
char *tag_text(Span values);

#endif
