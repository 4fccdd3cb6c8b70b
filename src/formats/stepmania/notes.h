// notes.h: reads the rows of a StepMania chart.
#ifndef FORMATS_STEPMANIA_NOTES_H
#define FORMATS_STEPMANIA_NOTES_H

#include "chart/chart.h"
#include "formats/stepmania/tags.h"

typedef ARRAY(Span) StepKeysounds; // The files of #KEYSOUNDS.

// How many lanes a chart of this type has; 0 if it is not one that can be played.
int step_lanes(Span type, Span data);

// Adds the notes and sounds of `data`, which is a part of the tag, with beats in place of their
// times. Warns of what is approximated.
bool step_notes_read(const Tag *tag, Span data, const StepKeysounds *keysounds, Chart *chart,
                     Error *err);

#endif
