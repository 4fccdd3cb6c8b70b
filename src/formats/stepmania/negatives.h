// negatives.h: .sm files have no warps, so their authors ran time backwards to get them.
#ifndef FORMATS_STEPMANIA_NEGATIVES_H
#define FORMATS_STEPMANIA_NEGATIVES_H

#include "formats/stepmania/lists.h"

// Rewrites the BPMs and stops as positive ones, and adds the warps that have the same effect.
void negatives_to_warps(StepList *lists, double *offset_s);

#endif
