// space.h: points, turns and moves in three dimensions.
#ifndef DRAW_PLAYFIELD_SPACE_H
#define DRAW_PLAYFIELD_SPACE_H

#include "draw/geometry.h"

typedef struct {
    double x, y, z;
} Vec3;

// Places one space in another: its axes and its origin as the other sees them.
typedef struct {
    Vec3 x, y, z, origin;
} Transform;

#define TRANSFORM_IDENTITY ((Transform){.x = {1, 0, 0}, .y = {0, 1, 0}, .z = {0, 0, 1}})

// Within one turn, and 0 for what is not finite.
double radians_of(double degrees);

// A turn about z.
Transform transform_roll(double radians);

// About z, then x, then y, each by the right-hand rule and in radians.
Transform transform_turn(double roll, double pitch, double yaw);

// The transform that applies `inner` and then `outer`.
Transform transform_compose(const Transform *outer, const Transform *inner);

// For a turn and a move, with no stretch.
Transform transform_invert(const Transform *t);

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

// By so much along its own x and y.
static inline Transform transform_moved(const Transform *t, Point by)
{
    Transform moved = *t;
    moved.origin = vec3_along(vec3_along(t->origin, t->x, by.x), t->y, by.y);
    return moved;
}

static inline Vec3 transform_point(const Transform *t, Vec3 point)
{
    return vec3_along(vec3_along(vec3_along(t->origin, t->x, point.x), t->y, point.y), t->z,
                      point.z);
}

#endif
