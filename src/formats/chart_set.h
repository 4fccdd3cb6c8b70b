// chart_set.h: what comes of reading a file.
#ifndef FORMATS_CHART_SET_H
#define FORMATS_CHART_SET_H

#include "chart/chart.h"

typedef ARRAY(Chart) ChartSet;

typedef enum {
    READ_OK,
    READ_OTHER_MODE, // A sound file of its game or program, but with nothing to play on lanes.
    READ_BROKEN,
} ReadResult;

static inline void chart_set_free(ChartSet *charts)
{
    ARRAY_EACH (chart, charts)
        chart_free(chart);
    ARRAY_FREE(charts);
}

#endif
