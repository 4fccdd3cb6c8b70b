// samples.h: gives an imported chart its keysounds.
#ifndef FORMATS_IMPORT_SAMPLES_H
#define FORMATS_IMPORT_SAMPLES_H

#include "chart/chart.h"
#include "formats/import/span.h"

// Numbers file names as they are first played, so that the chart lists each once and none in vain.
// Zero it but for the chart.
typedef struct {
    Chart *chart;
    GHashTable *indexes;
} SampleNames;

// The name must not be blank. Past the limit on samples, chart_finish will refuse the chart.
SampleUse sample_names_use(SampleNames *samples, Span name, double percent);
void sample_names_free(SampleNames *samples);

// Adds a sound that plays by itself. Past the limit on those, chart_finish will refuse the chart.
void import_add_sound(Chart *chart, double ms, SampleUse use);

#endif
