// validate.h: the rules and limits of a chart that hold whatever file it came from.
#ifndef CHART_VALIDATE_H
#define CHART_VALIDATE_H

#include "chart/chart.h"

// Before the lists are sorted, so that an error's index is the one in the file.
bool validate_as_written(const Chart *chart, Error *err);

// The part of that which limits how many there are of each thing.
bool validate_counts(const Chart *chart, Error *err);

// After: no tape may run past the limit while the chart lasts.
bool validate_tape_lengths(const Chart *chart, Error *err);

#endif
