#include "motion/curve.h"

static double polynomial(const double *terms, int degree, double u)
{
    double sum = terms[degree];
    for (int power = degree - 1; power >= 0; power--)
        sum = sum * u + terms[power];
    return sum;
}

static void cubic_from_bezier(double *terms, double p0, double p1, double p2, double p3)
{
    terms[0] = p0;
    terms[1] = 3 * (p1 - p0);
    terms[2] = 3 * ((p2 - p1) - (p1 - p0));
    terms[3] = (p3 - p0) - 3 * (p2 - p1);
}

// Finds u in [low, high] where the cubic equals the target, given that it is monotonic there and
// crosses it. Newton's steps do the work; halving takes over whenever one leaves the bracket.
static double solve_cubic(const double *terms, double target, double low, double high, double u)
{
    bool rising = polynomial(terms, 3, high) >= polynomial(terms, 3, low);
    for (int step = 0; step < 100; step++) {
        double excess = polynomial(terms, 3, u) - target;
        if (excess == 0)
            break;
        if ((excess > 0) == rising)
            high = u;
        else
            low = u;
        double next = u - excess / (terms[1] + u * (2 * terms[2] + u * 3 * terms[3]));
        if (fabs(next - u) <= 1e-15)
            break;
        u = next > low && next < high ? next : (low + high) / 2;
        if (high - low <= 1e-15)
            break;
    }
    return u;
}

// The u in (0, 1) at which the cubic is level, in order. Returns how many there are.
static int level_points(const double *terms, double *found)
{
    double a = 3 * terms[3], b = 2 * terms[2], c = terms[1];
    double discriminant = b * b - 4 * a * c;
    if (discriminant < 0)
        return 0;
    // This form stays accurate as `a` nears 0.
    double q = -(b + copysign(sqrt(discriminant), b)) / 2;
    Range roots = range_between(a != 0 ? q / a : -1, q != 0 ? c / q : -1);
    int count = 0;
    if (roots.low > 0 && roots.low < 1)
        found[count++] = roots.low;
    if (roots.high > 0 && roots.high < 1)
        found[count++] = roots.high;
    return count;
}

// The integral can turn only at a piece's ends, or where the curve crosses zero.
static void add_turns(Extremes *turns, const CurvePiece *piece)
{
    ARRAY_PUSH(&turns->points, (Extreme){piece->start_x, piece->area[0]});
    double cuts[4] = {0};
    int last = 1 + level_points(piece->y, cuts + 1);
    cuts[last] = 1;
    for (int i = 0; i < last; i++) {
        if ((polynomial(piece->y, 3, cuts[i]) > 0) == (polynomial(piece->y, 3, cuts[i + 1]) > 0))
            continue;
        double u = solve_cubic(piece->y, 0, cuts[i], cuts[i + 1], (cuts[i] + cuts[i + 1]) / 2);
        ARRAY_PUSH(&turns->points, (Extreme){piece->start_x + polynomial(piece->x, 3, u),
                                             polynomial(piece->area, 6, u)});
    }
}

// The area is the integral of y(u) x'(u) du: a cubic times a quadratic, raised by one degree.
static void add_piece(ExactCurve *exact, CurvePiece piece)
{
    piece.area[0] = exact->end_area;
    for (int i = 0; i <= 3; i++)
        for (int j = 1; j <= 3; j++)
            piece.area[i + j] += piece.y[i] * j * piece.x[j] / (i + j);
    exact->end_area = polynomial(piece.area, 6, 1);
    add_turns(&exact->turns, &piece);
    ARRAY_PUSH(&exact->pieces, piece);
}

static CurvePiece piece_from_segment(const Point *p)
{
    CurvePiece piece = {.start_x = p[0].x, .width = p[3].x - p[0].x};
    cubic_from_bezier(piece.x, 0, p[1].x - p[0].x, p[2].x - p[0].x, piece.width);
    cubic_from_bezier(piece.y, p[0].y, p[1].y, p[2].y, p[3].y);
    return piece;
}

static CurvePiece piece_from_line(Point from, Point to)
{
    double width = to.x - from.x;
    return (CurvePiece){
        .start_x = from.x, .width = width, .x = {0, width}, .y = {from.y, to.y - from.y}};
}

void exact_curve_build(ExactCurve *exact, const Curve *curve)
{
    *exact = (ExactCurve){.first_y = 1, .end_y = 1};
    const Point *points = curve->points.items;
    if (curve->points.count == 0)
        return;
    for (size_t i = 0; i < curve_segment_count(curve); i++) {
        if (curve->form == CURVE_BEZIER)
            add_piece(exact, piece_from_segment(points + 4 * i));
        else if (points[i + 1].x > points[i].x)
            add_piece(exact, piece_from_line(points[i], points[i + 1]));
    }
    exact->first_y = points[0].y;
    exact->end_x = ARRAY_LAST(&curve->points).x;
    exact->end_y = ARRAY_LAST(&curve->points).y;
    ARRAY_PUSH(&exact->turns.points, (Extreme){exact->end_x, exact->end_area});
    ARRAY_SORT(&exact->turns.points, compare_leading_double);
    extremes_build(&exact->turns);
}

void exact_curve_free(ExactCurve *exact)
{
    ARRAY_FREE(&exact->pieces);
    extremes_free(&exact->turns);
}

// For 0 <= x < end_x.
static const CurvePiece *locate(const ExactCurve *exact, double x, double *u)
{
    const CurvePiece *piece = &exact->pieces.items[ARRAY_COUNT_UP_TO(&exact->pieces, x) - 1];
    double along = x - piece->start_x;
    *u = solve_cubic(piece->x, along, 0, 1, along / piece->width);
    return piece;
}

double exact_curve_value(const ExactCurve *exact, double x)
{
    if (x < 0)
        return exact->first_y;
    if (!(x < exact->end_x))
        return exact->end_y;
    double u = 0;
    const CurvePiece *piece = locate(exact, x, &u);
    return polynomial(piece->y, 3, u);
}

double exact_curve_integral(const ExactCurve *exact, double x)
{
    if (x < 0)
        return exact->first_y * x;
    if (!(x < exact->end_x))
        return exact->end_area + exact->end_y * (x - exact->end_x);
    double u = 0;
    const CurvePiece *piece = locate(exact, x, &u);
    return polynomial(piece->area, 6, u);
}

Range exact_curve_integral_range(const ExactCurve *exact, Range x)
{
    return range_join(
        range_between(exact_curve_integral(exact, x.low), exact_curve_integral(exact, x.high)),
        extremes_within(&exact->turns, x));
}
