// osu.h: an osu!mania skin as a look.
#ifndef DRAW_LOOK_OSU_H
#define DRAW_LOOK_OSU_H

#include "draw/look/look.h"

TrackPlan osu_plan(const Skin *skin, Columns columns, const Appearance *appearance);

// Each replaces what the skin has, and leaves the rest as the game's own look set it.
void osu_dress_stage(Look *look, const View *view, const Skin *skin);
void osu_dress_lane(LaneLook *lane, const Seat *seat);

#endif
