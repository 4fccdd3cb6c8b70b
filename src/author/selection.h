// selection.h: a set of notes, and ways to move among them.
#ifndef AUTHOR_SELECTION_H
#define AUTHOR_SELECTION_H

#include "chart/chart.h"
#include "motion/range.h"

typedef ARRAY(uint32_t) Selection; // Indexes of notes, in rising order.

bool selection_has(const Selection *selection, uint32_t note);
void selection_add(Selection *selection, uint32_t note);
void selection_remove(Selection *selection, uint32_t note);

// Becomes the notes whose heads lie in the range, ends included.
void selection_set_range(Selection *selection, const Chart *chart, Range ms);

// The earliest and the latest note of a selection that is not empty.
uint32_t selection_first(const Selection *selection, const Chart *chart);
uint32_t selection_last(const Selection *selection, const Chart *chart);

// Puts indexes that were pushed in any order, perhaps twice, as a selection has them.
void selection_sort(Selection *selection);

// For each note of a chart, its index in the next version or NO_NOTE. Empty if none has moved.
typedef ARRAY(int32_t) NoteMoves;

// Keeps the same notes selected in that version.
void selection_carry_over(Selection *selection, const NoteMoves *moves);

// The place in time_order of the first note that is not before this time and lane.
size_t note_rank(const Chart *chart, double ms, int lane);

// These give NO_NOTE if there is no such note. A step is 1 or -1, in order of time and lane.
int32_t note_carried_over(int32_t note, const NoteMoves *moves);
int32_t note_stepped(const Chart *chart, uint32_t note, int step);
int32_t note_first_from(const Chart *chart, double ms);

#endif
