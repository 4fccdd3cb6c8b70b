#include "draw/playfield/view.h"

#include <glib.h>

#define STANDARD_HEIGHT 720.0
#define NARROWEST_AREA 560.0 // Any narrower, and everything shrinks.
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

static double plan_width(const TrackPlan *plan)
{
    double width = 0;
    for (int column = 0; column < plan->columns.layout.lanes; column++)
        width += plan->widths[column] + plan->gaps[column];
    return width;
}

// Every edge falls on a whole pixel.
static void set_out_lanes(View *view, const TrackPlan *plan)
{
    int lanes = plan->columns.layout.lanes;
    for (int column = 0; column < lanes; column++) {
        int lane = plan->columns.lane_in[column];
        view->widths[lane] = fmax(1, round(plan->widths[column] * view->lane_px)) / view->lane_px;
        view->gaps[lane] = round(plan->gaps[column] * view->lane_px) / view->lane_px;
        view->middles[lane] = view->width + view->widths[lane] / 2;
        view->width += view->widths[lane] + view->gaps[lane];
    }
    for (int lane = 0; lane < lanes; lane++) {
        view->middles[lane] -= view->width / 2;
        view->lanes[lane] = TRANSFORM_IDENTITY;
        view->lanes[lane].origin.x = view->middles[lane];
    }
}

View view_layout(Rect area, const TrackPlan *plan, const Appearance *appearance, double scale)
{
    View view = {.area = area, .up = appearance->upscroll ? 1 : -1, .page_levels = 1};
    view.unit = fmin(area.h / STANDARD_HEIGHT, area.w / NARROWEST_AREA);
    double widest = (area.w - 2 * fmin(HUD_MARGIN * view.unit, 0.16 * area.w)) / plan_width(plan);
    double width =
        fmin(fmin(plan->usual_width * view.unit, widest) * appearance->lane_width, widest);
    view.lane_px = fmax(1, round(width * scale));
    view.lane_width = view.lane_px / scale;
    set_out_lanes(&view, plan);

    double half = view.lane_width * view.width / 2, apron = area.h * plan->apron;
    double shift = appearance->track_shift * fmax(0, area.w / 2 - half - TRACK_MARGIN * view.unit);
    view.line.x = round((rect_centre(area).x + shift - half) * scale) / scale + half;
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

Range view_spread(const View *view, double reach)
{
    Range x = RANGE_EMPTY;
    for (int lane = 0; lane < LIMIT_LANES && view->widths[lane] > 0; lane++) {
        for (int corner = 0; corner < 4; corner++) {
            Vec3 own = {(corner % 2 - 0.5) * view->widths[lane], corner < 2 ? 0 : reach, 0};
            Vec3 seen = transform_point(&view->lanes[lane], own);
            if (seen.z < view_near_plane(view))
                x = range_join(x, range_of(view_project(view, seen).x));
        }
    }
    return x;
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

static void place_track(View *view, const FrameTrack *track)
{
    if (track->lanes == 0)
        return;
    int first = g_bit_nth_lsf(track->lanes, -1), last = g_bit_nth_msf(track->lanes, -1);
    Range across = RANGE_EMPTY;
    for (int lane = first; lane <= last; lane++) {
        double x = view->middles[lane], half = view->widths[lane] / 2;
        if (track->lanes >> lane & 1)
            across = range_join(across, (Range){x - half, x + half});
    }
    double middle = (across.low + across.high) / 2;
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

void view_stage(View *view, const Frame *frame, const Appearance *appearance)
{
    int lanes = frame->lanes;
    bool staged = frame->has_stage && !appearance->reduce_motion;
    // The player's tilt gives way to the stage's, or the two together could turn a track edge-on.
    double tilt = fmax(0, appearance->tilt_degrees - (staged ? stage_lean_degrees(frame) : 0));
    if (tilt > 0)
        view->length *= tilt_stretch(tilt);
    for (size_t i = 0; staged && i < frame->track_count; i++)
        place_track(view, &frame->tracks[i]);
    if (tilt > 0)
        move_all_lanes(view, lanes, view_pose(view, &(Pose){.axis[AXIS_PITCH] = -tilt}));
    if (staged) {
        Transform camera = view_pose(view, &frame->camera);
        move_all_lanes(view, lanes, transform_invert(&camera));
    }
}
