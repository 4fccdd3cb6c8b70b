// changes.h: the list of a chart's changes of tempo and meter, with the buttons to add and remove
// them.
#ifndef SCREENS_EDITOR_TIMING_CHANGES_H
#define SCREENS_EDITOR_TIMING_CHANGES_H

#include "screens/editor/grid/grid.h"

typedef struct {
    double ms;
    size_t index; // Into the chart's tempo points, or its meters.
    bool is_meter;
} TimingChange;

typedef enum { ADDED_NOTHING, ADDED_TEMPO, ADDED_METER } AddedChange;

// Start from a zeroed one, and free `all`.
typedef struct {
    ARRAY(TimingChange) all; // By time.
    unsigned revision;
    double followed_ms; // Where the playhead was when the list last followed it.
    List list;
} TimingChanges;

AddedChange timing_changes_frame(TimingChanges *changes, const Grid *grid, Desk *desk, Rect area);

#endif
