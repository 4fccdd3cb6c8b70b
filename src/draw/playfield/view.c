#include "draw/playfield/view.h"

#include <glib.h>

#define STANDARD_HEIGHT 720.0
#define NARROWEST_AREA 560.0 // Any narrower, and everything shrinks.
#define FOUR_LANE_WIDTH 88.0
#define HUD_MARGIN 150.0
#define EYE_DISTANCE 2.0  // In track lengths.
#define FARTHEST_MOVE 1e6 // Far out of sight, and small enough to square.

static const Transform IDENTITY = {.x = {1, 0, 0}, .y = {0, 1, 0}, .z = {0, 0, 1}};

double view_radians(double degrees)
{
    return isfinite(degrees) ? fmod(degrees, 360) * (G_PI / 180) : 0;
}

// A leaning track is drawn longer, or its far end would sink to the middle of the screen.
static double tilt_stretch(double degrees)
{
    double lean = sin(view_radians(degrees)), rise = cos(view_radians(degrees));
    double far_end_height = 1 - 0.3 * lean;
    return EYE_DISTANCE * far_end_height / (EYE_DISTANCE * rise - far_end_height * lean);
}

View view_layout(Rect area, int lanes, const Appearance *appearance, double scale)
{
    View view = {.area = area, .up = appearance->upscroll ? 1 : -1};
    view.unit = fmin(area.h / STANDARD_HEIGHT, area.w / NARROWEST_AREA);
    double standard = FOUR_LANE_WIDTH * view.unit * fmin(1, pow(4.0 / lanes, 0.38));
    double room = area.w - 2 * fmin(HUD_MARGIN * view.unit, 0.16 * area.w);
    double width = fmin(fmin(standard, room / lanes) * appearance->lane_width, room / lanes);
    view.lane_width = fmax(1, round(width * scale)) / scale;

    double half = view.lane_width * lanes / 2, apron = area.h * appearance->hit_position;
    view.line.x = round((rect_centre(area).x - half) * scale) / scale + half;
    view.line.y = round((area.y + (appearance->upscroll ? apron : area.h - apron)) * scale) / scale;
    view.apron = apron / view.lane_width;
    view.length = (area.h - apron) / view.lane_width;
    view.eye = EYE_DISTANCE * view.length;
    return view;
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

static Transform transform_invert(const Transform *t)
{
    Transform inverse = {.x = {t->x.x, t->y.x, t->z.x},
                         .y = {t->x.y, t->y.y, t->z.y},
                         .z = {t->x.z, t->y.z, t->z.z}};
    inverse.origin = transform_direction(&inverse, vec3_along((Vec3){0}, t->origin, -1));
    return inverse;
}

static double bounded(double distance)
{
    return fmin(fmax(distance, -FARTHEST_MOVE), FARTHEST_MOVE);
}

Transform view_pose(const View *view, const Pose *pose)
{
    const double *axis = pose->axis;
    double roll = view_radians(axis[AXIS_ROLL]), pitch = view_radians(axis[AXIS_PITCH]);
    double yaw = view_radians(axis[AXIS_YAW]);
    Transform about_z = transform_roll(roll), about_x = IDENTITY, about_y = IDENTITY;
    about_x.y = (Vec3){0, cos(pitch), sin(pitch)};
    about_x.z = (Vec3){0, -sin(pitch), cos(pitch)};
    about_y.z = (Vec3){sin(yaw), 0, cos(yaw)};
    about_y.x = (Vec3){cos(yaw), 0, -sin(yaw)};

    Transform rolled_and_pitched = transform_compose(&about_x, &about_z);
    Transform result = transform_compose(&about_y, &rolled_and_pitched);
    result.origin =
        (Vec3){bounded(axis[AXIS_X]), bounded(axis[AXIS_Y] * view->length), bounded(axis[AXIS_Z])};
    return result;
}

static void place_track(View *view, const FrameTrack *track, int lanes)
{
    if (track->lanes == 0)
        return;
    int first = g_bit_nth_lsf(track->lanes, -1), last = g_bit_nth_msf(track->lanes, -1);
    double middle = (first + last + 1 - lanes) / 2.0;
    Transform moved = view_pose(view, &track->pose);
    moved.origin.x += middle;
    for (int lane = first; lane <= last; lane++) {
        if (track->lanes >> lane & 1) {
            view->lanes[lane].origin.x -= middle;
            view->lanes[lane] = transform_compose(&moved, &view->lanes[lane]);
        }
    }
}

static void move_all_lanes(View *view, int lanes, Transform by)
{
    for (int lane = 0; lane < lanes; lane++)
        view->lanes[lane] = transform_compose(&by, &view->lanes[lane]);
}

// How far the stage itself leans a track away, at the most.
static double stage_lean_degrees(const Frame *frame)
{
    double camera = view_radians(frame->camera.axis[AXIS_PITCH]), most = fmax(0, sin(camera));
    for (size_t i = 0; i < frame->track_count; i++)
        most = fmax(most, sin(camera - view_radians(frame->tracks[i].pose.axis[AXIS_PITCH])));
    return asin(most) * (180 / G_PI);
}

View view_build(Rect area, const Frame *frame, const Appearance *appearance, double scale)
{
    int lanes = frame->lanes;
    View view = view_layout(area, lanes, appearance, scale);
    for (int lane = 0; lane < lanes; lane++) {
        view.lanes[lane] = IDENTITY;
        view.lanes[lane].origin.x = lane - (lanes - 1) / 2.0;
    }
    bool staged = frame->has_stage && !appearance->reduce_motion;
    // The player's tilt gives way to the stage's, or the two together could turn a track edge-on.
    double tilt = fmax(0, appearance->tilt_degrees - (staged ? stage_lean_degrees(frame) : 0));
    if (tilt > 0)
        view.length *= tilt_stretch(tilt);
    for (size_t i = 0; staged && i < frame->track_count; i++)
        place_track(&view, &frame->tracks[i], lanes);
    if (tilt > 0)
        move_all_lanes(&view, lanes, view_pose(&view, &(Pose){.axis[AXIS_PITCH] = -tilt}));
    if (staged) {
        Transform camera = view_pose(&view, &frame->camera);
        move_all_lanes(&view, lanes, transform_invert(&camera));
    }
    return view;
}
