// geometry.h: points and rectangles on screen. x runs right and y down.
#ifndef DRAW_GEOMETRY_H
#define DRAW_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

#include "chart/shape.h" // Point

typedef struct {
    double x, y, w, h;
} Rect;

static inline double lerp(double from, double to, double amount)
{
    return from + (to - from) * amount;
}

// NaN gives 0.
static inline double clamp_unit(double value)
{
    return value > 0 ? (value < 1 ? value : 1) : 0;
}

static inline bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline Rect rect_around(Point centre, double w, double h)
{
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

// Negative amounts grow it.
static inline Rect rect_inset(Rect rect, double x, double y)
{
    return (Rect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

static inline Rect rect_intersect(Rect a, Rect b)
{
    double x = fmax(a.x, b.x), y = fmax(a.y, b.y);
    return (Rect){x, y, fmax(0, fmin(a.x + a.w, b.x + b.w) - x),
                  fmax(0, fmin(a.y + a.h, b.y + b.h) - y)};
}

// For layout: each takes a strip off one side of *rect and returns it.
static inline Rect rect_cut_left(Rect *rect, double w)
{
    rect->x += w;
    rect->w -= w;
    return (Rect){rect->x - w, rect->y, w, rect->h};
}

static inline Rect rect_cut_right(Rect *rect, double w)
{
    rect->w -= w;
    return (Rect){rect->x + rect->w, rect->y, w, rect->h};
}

static inline Rect rect_cut_top(Rect *rect, double h)
{
    rect->y += h;
    rect->h -= h;
    return (Rect){rect->x, rect->y - h, rect->w, h};
}

static inline Rect rect_cut_bottom(Rect *rect, double h)
{
    rect->h -= h;
    return (Rect){rect->x, rect->y + rect->h, rect->w, h};
}

#endif
