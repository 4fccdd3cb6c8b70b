// timing_points.h: tempo and meter as osu! and Quaver have them: points that each start a bar.
// A tempo change within a bar is a point with no bar line, and the next bar gets another.
#ifndef EXPORT_TIMING_POINTS_H
#define EXPORT_TIMING_POINTS_H

#include "chart/chart.h"

typedef struct {
    double ms;
    double bpm;
    int beats_per_bar; // 0 if no bar line is to be drawn here, or before the next point.
    double next_ms;    // When the next point is needed; INFINITY if never.
} TimingPoint;

// Beat 0, or the last bar before it that is no later than `latest_ms`, any meter or any note.
double timing_points_start_ms(const Chart *chart, double latest_ms);

// What a point at this time must say.
TimingPoint timing_point_at(const Chart *chart, double ms);

#endif
