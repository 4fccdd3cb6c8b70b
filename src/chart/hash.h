// hash.h: names a chart by what is judged, so that editing motion or titles keeps its scores.
#ifndef CHART_HASH_H
#define CHART_HASH_H

#include "chart/chart.h"

typedef struct {
    char hex[33];
} ChartHash;

ChartHash chart_hash(const Chart *chart);

#endif
