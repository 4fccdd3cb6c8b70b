// presets.h: speed curves to start a template from.
#ifndef AUTHOR_PRESETS_H
#define AUTHOR_PRESETS_H

#include "chart/shape.h"

typedef struct {
    const char *name;
    const char *summary;
    CurveForm form;
    size_t count;
    Point points[8];
} Preset;

#define PRESET_COUNT 5
extern const Preset PRESETS[PRESET_COUNT];

// It borrows the preset's points, and is only to be read.
Curve preset_curve(const Preset *preset);

#endif
