// skin.h: the shape and colour that the player's settings give to a lane or a note.
#ifndef DRAW_PLAYFIELD_SKIN_H
#define DRAW_PLAYFIELD_SKIN_H

#include "draw/playfield.h"
#include "draw/playfield/art.h"
#include "draw/playfield/view.h"

typedef struct {
    Art face, shine, outline;
    Art hold;       // A tail cap whose last row is the body's cross-section.
    Transform turn; // Points an arrow the lane's way.
} LaneSkin;

LaneSkin skin_of_lane(const Appearance *appearance, int lane, int lanes);

Colour skin_lane_colour(const Appearance *appearance, int lane, int lanes);
Colour skin_note_colour(const Scene *scene, const FrameNote *note);

#endif
