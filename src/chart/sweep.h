// sweep.h: whether it matters that a chart's hold bodies are swept.
#ifndef CHART_SWEEP_H
#define CHART_SWEEP_H

#include "chart/chart.h"

// For a finished chart: whether its scroll turns back within some swept body. If not, it looks the
// same with joined ones, and needs no newer format.
bool sweep_changes_a_body(const Chart *chart);

#endif
