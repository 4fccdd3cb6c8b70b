// range.h: interval arithmetic, for bounding where notes can be without looking at them.
#ifndef MOTION_RANGE_H
#define MOTION_RANGE_H

#include <math.h>
#include <stdbool.h>

#include "base/array.h"

typedef struct {
    double low;
    double high;
} Range;

#define RANGE_EMPTY ((Range){INFINITY, -INFINITY})

static inline Range range_of(double value)
{
    return (Range){value, value};
}

static inline Range range_join(Range a, Range b)
{
    return (Range){a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
}

static inline Range range_between(double a, double b)
{
    return range_join(range_of(a), range_of(b));
}

static inline Range range_shift(Range range, double by)
{
    return (Range){range.low + by, range.high + by};
}

static inline Range range_scale(Range range, double by)
{
    return range_between(range.low * by, range.high * by);
}

static inline Range range_multiply(Range a, Range b)
{
    return range_join(range_scale(a, b.low), range_scale(a, b.high));
}

// A little wider than exact, to cover rounding in whatever sums led to a and b.
static inline Range range_subtract(Range a, Range b)
{
    const double rounding = 1e-14, margin = 1e-6;
    return (Range){a.low - b.high - (margin + rounding * (fabs(a.low) + fabs(b.high))),
                   a.high - b.low + (margin + rounding * (fabs(a.high) + fabs(b.low)))};
}

static inline bool range_meets(Range a, Range b)
{
    return a.low <= b.high && a.high >= b.low;
}

// The points at which a function may peak, with a tree to find the extremes among any run of them.
typedef struct {
    double x;
    double value;
} Extreme;

typedef struct {
    ARRAY(Extreme) points; // Push them in order of x, then call extremes_build.
    Range *tree;
} Extremes;

void extremes_build(Extremes *extremes);
void extremes_free(Extremes *extremes);

// Over the points with x.low < x <= x.high; RANGE_EMPTY if there are none.
Range extremes_within(const Extremes *extremes, Range x);

#endif
