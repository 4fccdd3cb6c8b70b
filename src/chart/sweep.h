// sweep.h: whether it matters that a chart's hold bodies are swept.
#ifndef CHART_SWEEP_H
#define CHART_SWEEP_H

#include "chart/chart.h"

// Whether the note has no template, nudge or drift.
bool note_rides_tape_alone(const Note *note);

// For a finished chart: whether its scroll turns back within some swept body. If not, it looks the
// same with joined ones, and needs no newer format.
bool sweep_changes_a_body(const Chart *chart);

#endif
