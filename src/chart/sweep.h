// sweep.h: which hold bodies cover all the tape between their ends, and do not just join them.
#ifndef CHART_SWEEP_H
#define CHART_SWEEP_H

#include "chart/chart.h"

static inline bool note_rides_tape_alone(const Note *note)
{
    return note->head.template_index == NO_TEMPLATE && note->tail.template_index == NO_TEMPLATE &&
           note->head.nudge == 0 && note->tail.nudge == 0 && note->drift_count == 0;
}

static inline bool chart_sweeps_note(const Chart *chart, const Note *note)
{
    return chart->swept_holds && note->has_tail && note_rides_tape_alone(note);
}

// For a finished chart: whether its scroll turns back within some swept body. If not, it looks the
// same with joined ones, and needs no newer format.
bool sweep_changes_a_body(const Chart *chart);

#endif
