// view.h: where the lanes are in space, and how space falls on the screen. Space is measured in
// lane widths: x right, y up the track, z towards the viewer. The flat view is the plane z = 0.
#ifndef DRAW_PLAYFIELD_VIEW_H
#define DRAW_PLAYFIELD_VIEW_H

#include "draw/playfield/space.h"
#include "play/appearance.h"
#include "play/columns.h"
#include "play/frame.h"

// How a look sets out its lanes.
typedef struct {
    Columns columns;
    double usual_width;         // In the units of a 720-high area, until the player changes it.
    double widths[LIMIT_LANES]; // By column, as multiples of that;
    double gaps[LIMIT_LANES];   // and the space to the right of each.
    double apron;               // From the line to the near edge, as a part of the area's height.
} TrackPlan;

typedef struct {
    Rect area;
    double unit;       // Logical units to one of a 720-high area's.
    double lane_width; // The usual lane's, in logical units like `line`,
    double lane_px;    // and in pixels.
    Point line;        // The middle of the judgement line in the flat view.
    double up;         // The screen's y for one step up the track: -1, or 1 in upscroll.

    double width;  // Of all the lanes.
    double length; // Of the track, from the line to position 1.
    double apron;  // From the line to the area's near edge.
    double eye;    // The eye's z.

    double widths[LIMIT_LANES], gaps[LIMIT_LANES]; // By lane, as in the plan.
    double middles[LIMIT_LANES];                   // Each lane's x in the flat view.
    int page_levels; // How many sizes pages come in: more than one only if anything can recede.

    // From each lane's own space, whose origin is its middle on the line, to the eye's.
    Transform lanes[LIMIT_LANES];
} View;

// The flat layout alone. Lanes fall on whole pixels at `scale` pixels to the logical unit.
View view_layout(Rect area, const TrackPlan *plan, const Appearance *appearance, double scale);

// Moves its lanes by the frame's stage and the player's tilt.
void view_stage(View *view, const Frame *frame, const Appearance *appearance);

// The lanes of the flat view, from edge to edge of the area, with room for the life bar.
Rect view_track(const View *view);

// The screen's x that the lanes span as the stage has them, from the line to `reach` up the track.
Range view_spread(const View *view, double reach);

// In lane widths: one unit of a 720-high area.
static inline double view_unit(const View *view)
{
    return view->unit / view->lane_width;
}

// As `length` is with no tilt.
static inline double view_flat_length(const View *view)
{
    return view->eye / 2;
}

// Its turns, and then its move.
Transform view_pose(const View *view, const Pose *pose);

// Nothing with a greater z is drawn.
static inline double view_near_plane(const View *view)
{
    return view->eye * 0.94;
}

// These two are for points beyond the near plane.
static inline double view_magnification(const View *view, Vec3 point)
{
    return view->eye / (view->eye - point.z);
}

static inline Point view_project(const View *view, Vec3 point)
{
    double scale = view->lane_width * view_magnification(view, point);
    return (Point){view->line.x + point.x * scale, view->line.y + point.y * scale * view->up};
}

#endif
