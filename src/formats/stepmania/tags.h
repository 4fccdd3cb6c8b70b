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
    bool cut_short; // The file ended within it.
} Tag;

// Takes the next tag off the text. Comments and escapes are removed in place, so the tag's spans
// last as long as the text does.
bool tag_take(Bytes *rest, Tag *tag);

// The values as one trimmed string, colons and all. Free it with g_free.
char *tag_text(Span values);

#endif
