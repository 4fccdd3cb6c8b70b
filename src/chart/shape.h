// shape.h: curves and keyframes as authored. motion/ evaluates them.
#ifndef CHART_SHAPE_H
#define CHART_SHAPE_H

#include "base/array.h"
#include "base/error.h"

typedef struct {
    double x;
    double y;
} Point;

typedef enum {
    CURVE_LINES,  // Points joined by straight lines; a single point is a constant.
    CURVE_BEZIER, // Four points to a segment.
} CurveForm;

typedef struct {
    CurveForm form;
    ARRAY(Point) points; // Empty when the curve is absent.
} Curve;

typedef enum { EASE_LINEAR, EASE_IN, EASE_OUT, EASE_IN_OUT, EASE_COUNT } Ease;
extern const char *const EASE_NAMES[EASE_COUNT];

typedef struct {
    double ms;
    double value;
    Ease ease; // Shapes the way to the next keyframe.
} Keyframe;

typedef ARRAY(Keyframe) Keyframes;

size_t curve_segment_count(const Curve *curve);

// Whether x never turns back within the segment, by its derivative.
bool bezier_runs_forward(const Point segment[4]);

// On failure the message begins with the place within the curve, as in "[2]: ...".
bool curve_validate(const Curve *curve, Error *err);

Curve curve_copy(const Curve *curve);

#endif
