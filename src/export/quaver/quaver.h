// quaver.h: writes a chart as a Quaver map.
#ifndef EXPORT_QUAVER_QUAVER_H
#define EXPORT_QUAVER_QUAVER_H

#include <glib.h>

#include "chart/chart.h"

// Media are named as the chart names them. Errors give the cause only.
bool quaver_export(const Chart *chart, GString *out, Warnings *warnings, Error *err);

#endif
