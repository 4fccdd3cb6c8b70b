// native_write.h: writes any chart in Notefall's own format, for people to read and edit.
#ifndef FORMATS_NATIVE_WRITE_H
#define FORMATS_NATIVE_WRITE_H

#include <glib.h>

#include "chart/chart.h"

// Appends a finished chart, one note to a line. Reading the text back gives the very same numbers.
void native_write(const Chart *chart, GString *out);

#endif
