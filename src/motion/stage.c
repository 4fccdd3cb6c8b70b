#include "motion/stage.h"

#include <glib.h>

#include "motion/keyframes.h"

#define MS_PER_SECOND 1000.0

PosePath *pose_path_new(const Channel channels[AXIS_COUNT])
{
    PosePath *path = NULL;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (channels[axis].kind == CHANNEL_NONE)
            continue;
        if (!path)
            path = g_new0(PosePath, 1);
        path->channels = channels;
        exact_curve_build(&path->curves[axis], &channels[axis].curve);
    }
    return path;
}

void pose_path_free(PosePath *path)
{
    for (int axis = 0; path && axis < AXIS_COUNT; axis++)
        exact_curve_free(&path->curves[axis]);
    g_free(path);
}

static Pose pose_at(const PosePath *path, double x, double integrate_to)
{
    Pose pose = {0};
    for (int axis = 0; path && axis < AXIS_COUNT; axis++) {
        const Channel *channel = &path->channels[axis];
        const ExactCurve *curve = &path->curves[axis];
        if (channel->kind == CHANNEL_KEYS)
            pose.axis[axis] = keyframes_value(channel->keys.items, channel->keys.count, x);
        else if (channel->kind == CHANNEL_VALUE)
            pose.axis[axis] = exact_curve_value(curve, x);
        else if (channel->kind == CHANNEL_VELOCITY)
            pose.axis[axis] =
                channel->start + exact_curve_integral(curve, integrate_to) / MS_PER_SECOND;
    }
    return pose;
}

Pose pose_path_at(const PosePath *path, double x)
{
    return pose_at(path, x, x);
}

Pose stage_pose(const PosePath *path, double ms)
{
    return pose_at(path, ms, fmax(ms, 0));
}

void stage_build(Stage *stage, const Chart *chart)
{
    *stage = (Stage){.camera = pose_path_new(chart->camera)};
    ARRAY_EACH (track, &chart->tracks)
        ARRAY_PUSH(&stage->tracks, pose_path_new(track->axes));
}

void stage_free(Stage *stage)
{
    g_clear_pointer(&stage->camera, pose_path_free);
    ARRAY_EACH (path, &stage->tracks)
        pose_path_free(*path);
    ARRAY_FREE(&stage->tracks);
}
