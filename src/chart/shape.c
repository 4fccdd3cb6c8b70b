#include "chart/shape.h"

#include <glib.h>
#include <math.h>

#include "chart/limits.h"

const char *const EASE_NAMES[EASE_COUNT] = {"linear", "in", "out", "in-out"};

size_t curve_segment_count(const Curve *curve)
{
    size_t count = curve->points.count;
    return curve->form == CURVE_BEZIER ? count / 4 : count - (count > 0);
}

bool bezier_runs_forward(const Point segment[4])
{
    // x' / 3 = a(1-u)^2 + 2b u(1-u) + c u^2, which stays >= 0 just when this holds.
    double a = segment[1].x - segment[0].x;
    double b = segment[2].x - segment[1].x;
    double c = segment[3].x - segment[2].x;
    // A derivative that only touches 0 is legal, and must not be lost to rounding.
    double rounding = 1e-12 * (fabs(segment[0].x) + fabs(segment[3].x));
    return a >= 0 && c >= 0 && b + sqrt(a * c) >= -rounding;
}

static bool validate_lines(const Point *points, size_t count, Error *err)
{
    for (size_t i = 1; i < count; i++)
        if (points[i].x < points[i - 1].x)
            return error_set(err, "[%zu]: x turns back, from %g to %g", i, points[i - 1].x,
                             points[i].x);
    return true;
}

static bool validate_segments(const Point *points, size_t count, Error *err)
{
    if (count % 4 != 0)
        return error_set(err, "[%zu]: a segment needs four points", count / 4);
    for (size_t i = 0; i < count / 4; i++) {
        const Point *segment = points + 4 * i;
        if (i > 0 && (segment[0].x != segment[-1].x || segment[0].y != segment[-1].y))
            return error_set(err,
                             "[%zu]: must start where the segment before it ends, at "
                             "[%.15g, %.15g], not at [%.15g, %.15g]",
                             i, segment[-1].x, segment[-1].y, segment[0].x, segment[0].y);
        if (!(segment[3].x > segment[0].x))
            return error_set(err, "[%zu]: must end at a greater x than its start, %g", i,
                             segment[0].x);
        if (!bezier_runs_forward(segment))
            return error_set(err, "[%zu]: x turns back within the segment; move its handles in", i);
    }
    return true;
}

bool curve_validate(const Curve *curve, Error *err)
{
    const Point *points = curve->points.items;
    size_t count = curve->points.count;
    if (count == 0)
        return true;
    for (size_t i = 0; i < count; i++)
        if (!(fabs(points[i].x) <= LIMIT_TAPE && fabs(points[i].y) <= LIMIT_TAPE))
            return error_set(err, "[%zu]: is beyond the size limit of 1e15",
                             curve->form == CURVE_BEZIER ? i / 4 : i);
    if (points[0].x != 0)
        return error_set(err, "[0]: a curve must start at x = 0, not %g", points[0].x);
    return curve->form == CURVE_BEZIER ? validate_segments(points, count, err)
                                       : validate_lines(points, count, err);
}

Curve curve_copy(const Curve *curve)
{
    size_t count = curve->points.count;
    return (Curve){curve->form,
                   {g_memdup2(curve->points.items, count * sizeof(Point)), count, count}};
}
