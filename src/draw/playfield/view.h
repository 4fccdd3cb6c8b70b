// view.h: where the lanes are in space, and how space falls on the screen. Space is measured in
// lane widths: x right, y up the track, z towards the viewer. The flat view is the plane z = 0.
#ifndef DRAW_PLAYFIELD_VIEW_H
#define DRAW_PLAYFIELD_VIEW_H

#include "draw/geometry.h"
#include "play/appearance.h"
#include "play/frame.h"

typedef struct {
    double x, y, z;
} Vec3;

// Places one space in another: its axes and its origin as the other sees them.
typedef struct {
    Vec3 x, y, z, origin;
} Transform;

typedef struct {
    Rect area;
    double unit;       // Logical units to one of a 720-high area's.
    double lane_width; // In logical units, like `line`.
    Point line;        // The middle of the judgement line in the flat view.
    double up;         // The screen's y for one step up the track: -1, or 1 in upscroll.

    double length; // Of the track, from the line to position 1.
    double apron;  // From the line to the area's near edge.
    double eye;    // The eye's z.

    // From each lane's own space, whose origin is its middle on the line, to the eye's.
    Transform lanes[LIMIT_LANES];
} View;

// The flat layout alone. Lanes fall on whole pixels at `scale` pixels to the logical unit.
View view_layout(Rect area, int lanes, const Appearance *appearance, double scale);

// The same with the lanes placed by the frame's stage and the player's tilt.
View view_build(Rect area, const Frame *frame, const Appearance *appearance, double scale);

// Within one turn, and 0 for what is not finite.
double view_radians(double degrees);

// Roll, then pitch, then yaw, then the move.
Transform view_pose(const View *view, const Pose *pose);

// A turn about z.
Transform transform_roll(double radians);

// The transform that applies `inner` and then `outer`.
Transform transform_compose(const Transform *outer, const Transform *inner);

static inline Vec3 vec3_along(Vec3 from, Vec3 direction, double distance)
{
    return (Vec3){from.x + direction.x * distance, from.y + direction.y * distance,
                  from.z + direction.z * distance};
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, double amount)
{
    return (Vec3){lerp(from.x, to.x, amount), lerp(from.y, to.y, amount),
                  lerp(from.z, to.z, amount)};
}

static inline Vec3 transform_point(const Transform *t, Vec3 point)
{
    return vec3_along(vec3_along(vec3_along(t->origin, t->x, point.x), t->y, point.y), t->z,
                      point.z);
}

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
