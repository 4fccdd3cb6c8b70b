#include "author/curve_edit.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "chart/limits.h"

#define LEAST_WIDTH_MS 1.0
#define PRECISION 0.001 // Of what is worked out rather than asked for; it keeps files readable.

double snap_to(double value, double step)
{
    return round(round(value / step) * step * 1e6) / 1e6 + 0.0;
}

static double within(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

static Point tidy(Point point)
{
    return (Point){within(snap_to(point.x, PRECISION), 0, LIMIT_TAPE),
                   within(snap_to(point.y, PRECISION), -LIMIT_TAPE, LIMIT_TAPE)};
}

static Point between(Point a, Point b, double u)
{
    return (Point){a.x + (b.x - a.x) * u, a.y + (b.y - a.y) * u};
}

// Handles that lie within their segment can never make x turn back.
static void mend_segment(Point *segment)
{
    if (bezier_runs_forward(segment))
        return;
    for (int i = 1; i <= 2; i++)
        segment[i].x = within(segment[i].x, segment[0].x, segment[3].x);
}

static void straighten_handle(Point *segment, size_t handle)
{
    segment[handle] = tidy(between(segment[0], segment[3], (double)handle / 3));
    mend_segment(segment);
}

static void splice(Curve *curve, size_t at, size_t removed, const Point *added, size_t count)
{
    size_t after = curve->points.count - at - removed;
    ARRAY_RESERVE(&curve->points, at + count + after);
    Point *points = curve->points.items;
    memmove(points + at + count, points + at + removed, after * sizeof(Point));
    for (size_t i = 0; i < count; i++)
        points[at + i] = added[i];
    curve->points.count = at + count + after;
}

static void append_straight_segment(Curve *curve, Point from, Point to)
{
    Point segment[4] = {from, from, to, to};
    straighten_handle(segment, 1);
    straighten_handle(segment, 2);
    splice(curve, curve->points.count, 0, segment, 4);
}

bool curve_is_handle(const Curve *curve, size_t index)
{
    return curve->form == CURVE_BEZIER && (index % 4 == 1 || index % 4 == 2);
}

// `end` is 0 or 3. The handles keep their share of the width, and the nearer one its height.
static void move_segment_end(Point *segment, int end, Point to)
{
    Point *near = &segment[end == 0 ? 1 : 2];
    double fixed_x = segment[3 - end].x, stretch = (to.x - fixed_x) / (segment[end].x - fixed_x);
    if (to.y != segment[end].y)
        near->y = tidy((Point){0, near->y + to.y - segment[end].y}).y;
    for (int i = 1; i <= 2 && to.x != segment[end].x; i++)
        segment[i].x = tidy((Point){fixed_x + (segment[i].x - fixed_x) * stretch, 0}).x;
    segment[end] = to;
    mend_segment(segment);
}

static void move_joint(Curve *curve, size_t index, Point to)
{
    size_t joint = (index + 1) / 4;
    Point *before = joint > 0 ? curve->points.items + 4 * (joint - 1) : NULL;
    Point *after = 4 * joint < curve->points.count ? curve->points.items + 4 * joint : NULL;
    double x = curve->points.items[index].x;
    to.x = before ? within(to.x, fmin(before[0].x + LEAST_WIDTH_MS, x),
                           after ? fmax(after[3].x - LEAST_WIDTH_MS, x) : LIMIT_TAPE)
                  : 0;
    if (before)
        move_segment_end(before, 3, to);
    if (after)
        move_segment_end(after, 0, to);
}

void curve_move_point(Curve *curve, size_t index, Point to)
{
    Point *points = curve->points.items;
    to.y = within(to.y, -LIMIT_TAPE, LIMIT_TAPE);
    if (curve->form == CURVE_LINES) {
        double high = index + 1 < curve->points.count ? points[index + 1].x : LIMIT_TAPE;
        points[index] = (Point){index > 0 ? within(to.x, points[index - 1].x, high) : 0, to.y};
    } else if (curve_is_handle(curve, index)) {
        Point *segment = points + index / 4 * 4;
        double x = points[index].x;
        points[index] = (Point){within(to.x, fmin(segment[0].x, x), fmax(segment[3].x, x)), to.y};
        mend_segment(segment);
    } else {
        move_joint(curve, index, to);
    }
}

// De Casteljau's construction: the two halves, as segments.
static void split_at(const Point *segment, double u, Point halves[8])
{
    Point middle = between(segment[1], segment[2], u);
    halves[0] = segment[0];
    halves[1] = between(segment[0], segment[1], u);
    halves[2] = between(halves[1], middle, u);
    halves[7] = segment[3];
    halves[6] = between(segment[2], segment[3], u);
    halves[5] = between(middle, halves[6], u);
    halves[3] = halves[4] = between(halves[2], halves[5], u);
}

static void split_segment(Curve *curve, size_t first, double x)
{
    Point halves[8];
    double low = 0, high = 1;
    for (int i = 0; i < 52; i++) {
        double u = (low + high) / 2;
        split_at(curve->points.items + first, u, halves);
        *(halves[3].x < x ? &low : &high) = u;
    }
    for (int i = 1; i < 7; i++)
        halves[i] = tidy(halves[i]);
    halves[3].x = halves[4].x = x;
    mend_segment(halves);
    mend_segment(halves + 4);
    splice(curve, first, 4, halves, 8);
}

size_t curve_insert_point(Curve *curve, double x)
{
    x = within(x, 0, LIMIT_TAPE);
    const Point *points = curve->points.items;
    size_t count = curve->points.count, next = 0;
    while (next < count && (curve_is_handle(curve, next) || points[next].x < x))
        next++;
    if (next < count && points[next].x == x)
        return next;
    if (curve->form == CURVE_BEZIER && next < count) {
        split_segment(curve, next - 3, x);
        return next;
    }
    Point last = points[next - 1], added = {x, last.y};
    if (curve->form == CURVE_BEZIER) {
        append_straight_segment(curve, last, added);
        return count + 3;
    }
    if (next < count)
        added.y = tidy(between(last, points[next], (x - last.x) / (points[next].x - last.x))).y;
    splice(curve, next, 0, &added, 1);
    return next;
}

bool curve_remove_point(Curve *curve, size_t index)
{
    if (index == 0)
        return false;
    size_t count = curve->points.count, joint = (index + 1) / 4;
    if (curve->form == CURVE_LINES) {
        splice(curve, index, 1, NULL, 0);
    } else if (curve_is_handle(curve, index)) {
        straighten_handle(curve->points.items + index / 4 * 4, index % 4);
    } else if (4 * joint < count) {
        splice(curve, 4 * joint - 2, 4, NULL, 0);
        mend_segment(curve->points.items + 4 * (joint - 1));
    } else if (count > 4) {
        curve->points.count -= 4;
    } else {
        curve->form = CURVE_LINES;
        curve->points.count = 1;
    }
    return true;
}

void curve_set_form(Curve *curve, CurveForm form)
{
    if (form == curve->form)
        return;
    Curve changed = {.form = form};
    Point last = curve->points.items[0];
    if (form == CURVE_LINES)
        ARRAY_PUSH(&changed.points, last);
    for (size_t i = 1; i < curve->points.count; i++) {
        Point point = curve->points.items[i];
        if (form == CURVE_LINES && i % 4 == 3)
            ARRAY_PUSH(&changed.points, point);
        if (point.x <= last.x)
            point.x = last.x + LEAST_WIDTH_MS;
        if (form == CURVE_BEZIER && point.x <= LIMIT_TAPE) {
            append_straight_segment(&changed, last, point);
            last = point;
        }
    }
    if (changed.points.count == 0)
        append_straight_segment(&changed, last, (Point){500, last.y});
    ARRAY_FREE(&curve->points);
    *curve = changed;
}
