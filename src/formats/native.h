// native.h: reads Notefall's own chart format.
#ifndef FORMATS_NATIVE_H
#define FORMATS_NATIVE_H

#include "formats/native/written.h"

// Reads NUL-terminated text into a finished chart. On failure there is nothing to free, and the
// error names the place but not the file.
bool native_read(const char *text, size_t size, Chart *chart, Error *err);

// As native_read, and replaces what `written` held with an item for each note.
bool native_read_as_written(const char *text, size_t size, Chart *chart, WrittenNotes *written,
                            Error *err);

// Reads the "notes" of the text over those of the chart that have these indexes, one for each. The
// chart must be finished again.
bool native_reread_notes(const char *text, size_t size, const uint32_t *indexes, Chart *chart,
                         WrittenNotes *written, Error *err);

#endif
