// stage.h: where the camera and the tracks are at any song time.
#ifndef MOTION_STAGE_H
#define MOTION_STAGE_H

#include "chart/chart.h"
#include "motion/curve.h"

// x and z in lane widths, y in track lengths, angles in degrees.
typedef struct {
    double axis[AXIS_COUNT];
} Pose;

// The six channels of a template, a track or the camera, ready to be read.
typedef struct {
    const Channel *channels; // Borrowed from the chart.
    ExactCurve curves[AXIS_COUNT];
} PosePath;

typedef struct {
    PosePath *camera; // NULL where every channel is absent.
    ARRAY(PosePath *) tracks;
} Stage;

// NULL if all the channels are absent; the other two calls accept that.
PosePath *pose_path_new(const Channel channels[AXIS_COUNT]);
void pose_path_free(PosePath *path);

// A template's path: curves run on before 0 as they began, so its speeds keep integrating.
Pose pose_path_at(const PosePath *path, double x);

void stage_build(Stage *stage, const Chart *chart);
void stage_free(Stage *stage);

// The camera's or a track's path: before song time 0, a velocity channel rests at its start.
Pose stage_pose(const PosePath *path, double ms);

#endif
