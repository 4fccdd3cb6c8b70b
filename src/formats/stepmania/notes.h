// notes.h: reads the rows of a StepMania chart.
#ifndef FORMATS_STEPMANIA_NOTES_H
#define FORMATS_STEPMANIA_NOTES_H

#include "chart/chart.h"
#include "formats/import/span.h"

// How many lanes a chart of this type has; 0 if it is not one that can be played.
int step_lanes(Span type, Span data);

// Adds the notes, with beats in place of their times, and warns of what is approximated.
bool step_notes_read(Span data, Chart *chart, Error *err);

#endif
