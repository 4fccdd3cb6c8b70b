// measure.h: timing and reporting for `make bench`.
#ifndef SUPPORT_MEASURE_H
#define SUPPORT_MEASURE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

// Sorts the samples. The fraction is 0.5 for the median.
double measure_percentile(double *samples, size_t count, double fraction);

// Calls the work a number of times, and returns the median of how long it took.
double measure_median_ms(void (*work)(void *data), void *data, size_t times);

// One line of the report: what was measured, whether it met its target, and the figure with its
// target and baseline.
void measure_report(const char *what, bool met, const char *format, ...) PRINTF_LIKE(3);

// For ten times the input. Caches add a little; quadratic work gives 100.
#define GROWTH_ALLOWED 13
void measure_report_growth(const char *what, void (*work)(void *), void *small, void *large);

#endif
