// plot.h: a graph's axes, grid and lines.
#ifndef SCREENS_EDITOR_MOTION_PLOT_H
#define SCREENS_EDITOR_MOTION_PLOT_H

#include "draw/widgets.h"
#include "motion/range.h"

#define GRAB_RADIUS 11.0
#define DRAG_THRESHOLD 3.0
#define NO_POINT SIZE_MAX
#define MOST_POINTS_DRAWN 600 // More would hide the line: zoom in to see them.

typedef struct {
    Rect rect;
    Range x, y;     // Neither is empty or a single value. y runs upwards.
    bool over_song; // x is song time, and its lines are the caller's to draw.
} Plot;

// What is left of the area beside the title and the axes' numbers.
Rect plot_rect_in(Rect area);

// The ground, the grid and its numbers. Drawing is then clipped to the plot until plot_end.
void plot_begin(Canvas *canvas, const Plot *plot, const char *title);
void plot_end(Canvas *canvas);

// Far-off values are brought near enough to be drawn.
Point plot_to_screen(const Plot *plot, Point value);
Point plot_from_screen(const Plot *plot, Point at);

// The 1, 2 or 5 times a power of ten that cuts the range into at most this many parts.
double plot_step(Range range, double parts);

// The range after so many notches of the wheel, with `centre` where it was.
Range plot_zoomed(Range range, double centre, double notches);

// The positions worth showing for a chart with this window.
Range plot_positions(Range window);
// Shades the positions that are on screen.
void plot_visible_band(Canvas *canvas, const Plot *plot, Range window);
void plot_playhead(Canvas *canvas, const Plot *plot, Point value);

// A line through values, which are given one by one. It must end with trace_end.
typedef struct {
    Canvas *canvas;
    const Plot *plot;
    Colour colour;
    Point points[128];
    size_t count;
} Trace;

void trace_add(Trace *trace, Point value);
void trace_end(Trace *trace);

#endif
