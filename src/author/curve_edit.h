// curve_edit.h: changes to a curve. Each takes a valid curve with at least one point and leaves it
// valid, whatever is asked. An index is into curve->points.
#ifndef AUTHOR_CURVE_EDIT_H
#define AUTHOR_CURVE_EDIT_H

#include "chart/shape.h"

// Whether the point is a Bézier handle, and so not on the curve.
bool curve_is_handle(const Curve *curve, size_t index);

// Moves the point as near to `to` as it may go. A point on the curve takes its handles along.
void curve_move_point(Curve *curve, size_t index, Point to);

// Adds a point on the curve at x, keeping the shape; past the end that is a new segment. Returns
// the index of the point at x.
size_t curve_insert_point(Curve *curve, double x);

// Joins the segments on either side of the point, or drops the last one. A handle is laid on the
// straight line instead. Returns false for the point at x = 0, which stays.
bool curve_remove_point(Curve *curve, size_t index);

// To Bézier segments, with the same shape but for steps, which get 1 ms of width; or to lines
// between the segments' ends.
void curve_set_form(Curve *curve, CurveForm form);

// The nearest multiple of the step, as the short decimal that a person would write.
double snap_to(double value, double step);

#endif
