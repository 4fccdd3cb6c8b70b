// groups.h: turns a Quaver map's timing points and scroll groups into scrolls and tempo.
#ifndef FORMATS_QUAVER_GROUPS_H
#define FORMATS_QUAVER_GROUPS_H

#include "formats/import/beats.h"
#include "formats/import/import.h"

#define DEFAULT_GROUP 0
#define GLOBAL_GROUP 1

typedef struct {
    double ms;
    double bpm;
    double beats_per_bar; // 0 hides the bar lines.
} QuaPoint;

typedef struct {
    char *name;
    bool defined; // A note may name a group that the file lacks.
    double initial_speed;
    TimedValues speeds;
    TimedValues zooms;
} QuaGroup;

typedef struct {
    ARRAY(QuaPoint) points;
    ARRAY(QuaGroup) groups;
    bool bpm_is_ignored;
} QuaTiming;

// Each note's scroll_index comes as a group's index, and leaves as a scroll's.
bool qua_timing_export(QuaTiming *timing, Chart *chart, Error *err);
void qua_timing_free(QuaTiming *timing);

#endif
