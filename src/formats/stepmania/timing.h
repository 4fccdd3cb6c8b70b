// timing.h: the timing tags of a StepMania song or chart, and what they do to its notes.
#ifndef FORMATS_STEPMANIA_TIMING_H
#define FORMATS_STEPMANIA_TIMING_H

#include "formats/import/import.h"
#include "formats/stepmania/lists.h"
#include "formats/stepmania/tags.h"

#define ROWS_PER_BEAT 48

typedef struct {
    StepList lists[LIST_COUNT];
    double offset_s;
    bool has_offset;
    bool has_tempo;   // Known once it is settled.
    bool has_entries; // In any timing tag, even one that is of no use here.
    Tally skipped;
} StepTiming;

// False if the tag has nothing to do with timing.
bool step_timing_read(StepTiming *timing, const Tag *tag, bool is_ssc);
size_t step_timing_count(const StepTiming *timing);
void step_timing_free(StepTiming *timing);

// Once all is read: puts the entries in order and on rows, and leaves only those that count.
void step_timing_settle_ssc(StepTiming *timing, double version);
void step_timing_settle_sm(StepTiming *timing);

// Takes a chart whose notes have beats in place of times, and gives it times, fakes, its scroll,
// its tempo and its bar lines.
void step_timing_apply(const StepTiming *timing, double offset_s, Chart *chart);

double step_row_beat(double beat);

// Counts something at this place in a tag. Places must come in the file's order.
void step_tally(Tally *tally, const Tag *tag, const char *at, const char *name);

#endif
