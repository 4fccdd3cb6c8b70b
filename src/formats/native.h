// native.h: reads Notefall's own chart format.
#ifndef FORMATS_NATIVE_H
#define FORMATS_NATIVE_H

#include "chart/chart.h"

// Reads NUL-terminated text into a finished chart. On failure there is nothing to free, and the
// error names the place but not the file.
bool native_read(const char *text, size_t size, Chart *chart, Error *err);

#endif
