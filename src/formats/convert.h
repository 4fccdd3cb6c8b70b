// convert.h: saves any chart as a native file whose media still resolve.
#ifndef FORMATS_CONVERT_H
#define FORMATS_CONVERT_H

#include "chart/chart.h"

typedef enum { KEEP_EXISTING, REPLACE_EXISTING } Overwrite;

// Media on disk is named by its path from the new file. Media in an archive is copied out beside
// it, never over another file. Media that is missing is only a warning, added to the list.
bool convert_save(const Chart *chart, const char *path, Overwrite overwrite, Warnings *warnings,
                  Error *err);

#endif
