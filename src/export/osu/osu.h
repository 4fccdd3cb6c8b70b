// osu.h: writes a chart as an osu!mania beatmap.
#ifndef EXPORT_OSU_OSU_H
#define EXPORT_OSU_OSU_H

#include <glib.h>

#include "chart/chart.h"

// Media are named as the chart names them. Errors give the cause only.
bool osu_export(const Chart *chart, GString *out, Warnings *warnings, Error *err);

#endif
