#include "draw/playfield/space.h"

#include <glib.h>

double radians_of(double degrees)
{
    return isfinite(degrees) ? fmod(degrees, 360) * (G_PI / 180) : 0;
}

static Vec3 transform_direction(const Transform *t, Vec3 direction)
{
    Transform turn = {.x = t->x, .y = t->y, .z = t->z};
    return transform_point(&turn, direction);
}

Transform transform_compose(const Transform *outer, const Transform *inner)
{
    return (Transform){transform_direction(outer, inner->x), transform_direction(outer, inner->y),
                       transform_direction(outer, inner->z), transform_point(outer, inner->origin)};
}

Transform transform_roll(double radians)
{
    double cosine = cos(radians), sine = sin(radians);
    return (Transform){.x = {cosine, sine, 0}, .y = {-sine, cosine, 0}, .z = {0, 0, 1}};
}

Transform transform_turn(double roll, double pitch, double yaw)
{
    Transform about_z = transform_roll(roll);
    Transform about_x = {
        .x = {1, 0, 0}, .y = {0, cos(pitch), sin(pitch)}, .z = {0, -sin(pitch), cos(pitch)}};
    Transform about_y = {
        .x = {cos(yaw), 0, -sin(yaw)}, .y = {0, 1, 0}, .z = {sin(yaw), 0, cos(yaw)}};
    Transform rolled_and_pitched = transform_compose(&about_x, &about_z);
    return transform_compose(&about_y, &rolled_and_pitched);
}

Transform transform_invert(const Transform *t)
{
    Transform inverse = {.x = {t->x.x, t->y.x, t->z.x},
                         .y = {t->x.y, t->y.y, t->z.y},
                         .z = {t->x.z, t->y.z, t->z.z}};
    inverse.origin = transform_direction(&inverse, vec3_along((Vec3){0}, t->origin, -1));
    return inverse;
}
