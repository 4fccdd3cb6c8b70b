// rating.h: how hard a chart is, as weighted notes a second. docs/library.md gives the method.
#ifndef LIBRARY_RATING_H
#define LIBRARY_RATING_H

#include "chart/chart.h"

// At rate 1; multiply it by any other. 0 with nothing to hit.
double rating_of_chart(const Chart *chart);

#endif
