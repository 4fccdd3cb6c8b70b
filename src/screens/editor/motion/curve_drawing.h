// curve_drawing.h: pictures of a template's curve, and of what it does to a note.
#ifndef SCREENS_EDITOR_MOTION_CURVE_DRAWING_H
#define SCREENS_EDITOR_MOTION_CURVE_DRAWING_H

#include "screens/editor/motion/curve_graph.h"

// The note that the graphs follow.
typedef struct {
    double x; // Where on the curve it is now, or NAN.
    double offset;
    double scale; // K
} Rider;

void curve_draw_graph(const CurveGraph *graph, const Desk *desk, Rider rider);
void curve_draw_result(const CurveGraph *graph, const Desk *desk, Rect area, Rider rider);

// The line alone, across the whole of the plot.
void curve_draw_line(Canvas *canvas, const Plot *plot, const Curve *curve, Colour colour);
// The ranges that it shows.
Plot curve_result_plot(const CurveGraph *graph, Range window, Rider rider);

#endif
