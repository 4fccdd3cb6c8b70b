// timing.h: edits to the tempo, the meters and the bookmarks. Whatever is written in beats follows
// the tempo. An index is into the chart's list.
#ifndef AUTHOR_EDIT_TIMING_H
#define AUTHOR_EDIT_TIMING_H

#include "author/edit/draft.h"

// The index of the tempo in force; 0 in a chart that has none, which these edits give one.
size_t timing_tempo_at(const Chart *chart, double ms);
// Its BPM. Unlike tempo_bpm_at, this holds at a start that rounding has put a hair early.
double timing_bpm_at(const Chart *chart, double ms);
// The first tempo starts at beat 0.
double timing_start_ms(const Tempo *tempo, size_t index);

void timing_set_bpm(Draft *draft, size_t index, double bpm);
// A change of tempo from this time on. At or before beat 0, it sets the first.
void timing_add_tempo(Draft *draft, double ms, double bpm);
// The first stays.
void timing_remove_tempo(Draft *draft, size_t index);

// Moves a tempo's start and every beat after it. The first moves beat 0; a later one stretches the
// tempo before it, and is left alone if nothing of that would remain.
void timing_nudge(Draft *draft, size_t index, double by_ms);

// Multiplies every tempo, by 2 or 0.5 say, and every beat with it, so that nothing moves in time.
void timing_scale(Draft *draft, double factor);

// Bars of this many beats from this time on, in place of a meter that starts there.
void timing_set_meter(Draft *draft, double ms, double beats);
void timing_remove_meter(Draft *draft, size_t index);

// Adds one to Chart.bookmarks, or removes the one that is there.
void timing_toggle_bookmark(Draft *draft, double ms);

#endif
