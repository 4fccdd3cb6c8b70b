#include "draw/playfield/view.h"

#include <glib.h>

#define STANDARD_HEIGHT 720.0
#define NARROWEST_AREA 560.0 // Any narrower, and everything shrinks.
#define FOUR_LANE_WIDTH 88.0
#define HUD_MARGIN 150.0
#define TRACK_MARGIN 18.0
#define EYE_DISTANCE 2.0  // In track lengths.
#define FARTHEST_MOVE 1e6 // Far out of sight, and small enough to square.

// A leaning track is drawn longer, or its far end would sink to the middle of the screen.
static double tilt_stretch(double degrees)
{
    double lean = sin(radians_of(degrees)), rise = cos(radians_of(degrees));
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
    double shift = appearance->track_shift * fmax(0, area.w / 2 - half - TRACK_MARGIN * view.unit);
    view.line.x = round((rect_centre(area).x + shift - half) * scale) / scale + half;
    view.width = lanes;
    view.line.y = round((area.y + (appearance->upscroll ? apron : area.h - apron)) * scale) / scale;
    view.apron = apron / view.lane_width;
    view.length = (area.h - apron) / view.lane_width;
    view.eye = EYE_DISTANCE * view.length;
    return view;
}

Rect view_track(const View *view)
{
    double half = view->width * view->lane_width / 2 + TRACK_MARGIN * view->unit;
    return (Rect){view->line.x - half, view->area.y, 2 * half, view->area.h};
}

static double bounded(double distance)
{
    return fmin(fmax(distance, -FARTHEST_MOVE), FARTHEST_MOVE);
}

Transform view_pose(const View *view, const Pose *pose)
{
    const double *axis = pose->axis;
    Transform result = transform_turn(radians_of(axis[AXIS_ROLL]), radians_of(axis[AXIS_PITCH]),
                                      radians_of(axis[AXIS_YAW]));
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
    double camera = radians_of(frame->camera.axis[AXIS_PITCH]), most = fmax(0, sin(camera));
    for (size_t i = 0; i < frame->track_count; i++)
        most = fmax(most, sin(camera - radians_of(frame->tracks[i].pose.axis[AXIS_PITCH])));
    return asin(most) * (180 / G_PI);
}

View view_build(Rect area, const Frame *frame, const Appearance *appearance, double scale)
{
    int lanes = frame->lanes;
    View view = view_layout(area, lanes, appearance, scale);
    for (int lane = 0; lane < lanes; lane++) {
        view.lanes[lane] = TRANSFORM_IDENTITY;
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
