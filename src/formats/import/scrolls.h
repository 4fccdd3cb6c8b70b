// scrolls.h: other games put no bounds on time or speed. This brings a scroll within ours.
#ifndef FORMATS_IMPORT_SCROLLS_H
#define FORMATS_IMPORT_SCROLLS_H

#include "chart/chart.h"

#define LONGEST_LEAP 1e9

// The scroll's lists must be in time order, and its notes lie between the two times. Entries that
// change nothing are dropped. Returns how many leaps were shortened.
size_t scroll_confine(Scroll *scroll, double first_ms, double last_ms);

#endif
