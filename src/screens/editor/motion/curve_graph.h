// curve_graph.h: a template's curve with its points and handles, as the mouse and keys work it.
#ifndef SCREENS_EDITOR_MOTION_CURVE_GRAPH_H
#define SCREENS_EDITOR_MOTION_CURVE_GRAPH_H

#include "motion/curve.h"
#include "screens/editor/desk.h"
#include "screens/editor/motion/plot.h"

typedef enum { DRAG_NONE, DRAG_POINT, DRAG_VIEW } GraphDrag;

// Start from a zeroed one, and load it.
typedef struct {
    Curve curve; // A copy, never without points.
    ExactCurve exact;
    Axis axis; // AXIS_Y for the speed curve.
    ChannelKind kind;
    size_t chosen; // A point's index, or NO_POINT.
    bool snap_off;

    Plot plot;
    bool zoomed; // The view is the author's own, and is not fitted to the curve.

    GraphDrag drag;
    Curve before_drag;
    Point grabbed_at; // On screen.
    bool moved;
} CurveGraph;

typedef enum {
    GRAPH_UNCHANGED,
    GRAPH_DRAGGING, // The curve has changed, and will again.
    GRAPH_DROPPED,  // That has ended.
    GRAPH_MOVED,
    GRAPH_ADDED,
    GRAPH_REMOVED,
} GraphChange;

// Loading a new version of the same curve keeps the view and the chosen point.
void curve_graph_load(CurveGraph *graph, const Template *template, Axis axis, bool same_curve);
void curve_graph_free(CurveGraph *graph);
void curve_graph_fit(CurveGraph *graph);

GraphChange curve_graph_follow_mouse(CurveGraph *graph, Desk *desk, Rect area);
GraphChange curve_graph_follow_keys(CurveGraph *graph, Ui *ui);

// Adds a point half way from the chosen one to the next, or else past the end.
GraphChange curve_graph_add_point(CurveGraph *graph);
GraphChange curve_graph_remove_point(CurveGraph *graph);

// The point or handle under the mouse, or NO_POINT.
size_t curve_graph_point_at(const CurveGraph *graph, Point at);

#endif
