// validate.h: the rules and limits of a chart that hold whatever file it came from.
#ifndef CHART_VALIDATE_H
#define CHART_VALIDATE_H

#include "chart/chart.h"

// Before the lists are sorted, so that an error's index is the one in the file.
bool validate_all_but_notes(const Chart *chart, Error *err);
bool validate_note(const Chart *chart, size_t index, Error *err);

// The part of the first which limits how many there are of each thing.
bool validate_counts(const Chart *chart, Error *err);

// After: no tape may run past the limit while the chart lasts.
bool validate_tape_lengths(const Chart *chart, Error *err);

#endif
