// bars.h: where the bar lines fall, and where in its beat a moment lies.
#ifndef CHART_BARS_H
#define CHART_BARS_H

#include "chart/chart.h"

typedef ARRAY(double) BarTimes;

// Appends the bar lines from the song's start to its last note, in time order. A chart with no
// tempo has none, and a tempo gimmick that would pack them into a blur is thinned out.
void bars_list(const Chart *chart, BarTimes *times);

// The coarsest of 1, 2, 3, 4, 6, 8, 12 and 16 parts to the beat on which the moment falls,
// counted from the meter in force; 0 if it is on none.
int bars_beat_division(const Chart *chart, double ms);

#endif
