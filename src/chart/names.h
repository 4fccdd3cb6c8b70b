// names.h: what a chart is called on the screen. JSON output has the names as they were read.
#ifndef CHART_NAMES_H
#define CHART_NAMES_H

#include "chart/chart.h"

// "Hard 9" for StepMania's "dance-single Hard 9", whose lanes say the rest. It is the chart's own.
const char *chart_shown_difficulty(const Chart *chart);

#endif
