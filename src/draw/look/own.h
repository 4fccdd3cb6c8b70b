// own.h: the game's own looks: bars, circles and arrows.
#ifndef DRAW_LOOK_OWN_H
#define DRAW_LOOK_OWN_H

#include "draw/look/look.h"

TrackPlan own_plan(Columns columns, const Appearance *appearance);

// Each sets all that it concerns.
void own_dress_stage(Look *look, const View *view);
void own_dress_lane(LaneLook *lane, const Seat *seat);

#endif
