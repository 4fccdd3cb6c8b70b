// curve.h: a curve made ready to give its value and its exact integral anywhere.
#ifndef MOTION_CURVE_H
#define MOTION_CURVE_H

#include "chart/shape.h"
#include "motion/range.h"

// A stretch of the curve as polynomials in u, from 0 to 1, lowest power first.
typedef struct {
    double start_x;
    double width;
    double x[4]; // Measured from start_x.
    double y[4];
    double area[7]; // From the curve's x = 0.
} CurvePiece;

typedef struct {
    ARRAY(CurvePiece) pieces;
    double first_y;
    double end_x, end_y, end_area;
    Extremes turns; // The integral wherever it may turn round.
} ExactCurve;

// The curve must be valid. An absent one is the constant 1.
void exact_curve_build(ExactCurve *exact, const Curve *curve);
void exact_curve_free(ExactCurve *exact);

double exact_curve_value(const ExactCurve *exact, double x);

// From 0 to x, which may be negative.
double exact_curve_integral(const ExactCurve *exact, double x);

// The least and greatest integral for any x in the range.
Range exact_curve_integral_range(const ExactCurve *exact, Range x);

#endif
