// stars.h: how hard a chart is, on osu!mania's scale (its version 20241007).
#ifndef LIBRARY_STARS_H
#define LIBRARY_STARS_H

#include "chart/chart.h"

// Stars do not grow in proportion to the rate, so each rate takes a pass over the notes.
double stars_of_chart(const Chart *chart, double rate);

#endif
