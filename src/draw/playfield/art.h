// art.h: the shapes in assets/art/. Each is an SVG file of which only the opacity counts, drawn
// into the atlas at the size at which it is shown.
#ifndef DRAW_PLAYFIELD_ART_H
#define DRAW_PLAYFIELD_ART_H

#include "draw/canvas/pixels.h"

typedef enum {
    ART_SOLID,
    ART_BAR,
    ART_BAR_SHINE,
    ART_BAR_OUTLINE,
    ART_BAR_HOLD,
    ART_CIRCLE,
    ART_CIRCLE_SHINE,
    ART_CIRCLE_OUTLINE,
    ART_CIRCLE_HOLD,
    ART_ARROW,
    ART_ARROW_SHINE,
    ART_ARROW_OUTLINE,
    ART_ARROW_HOLD,
    ART_MINE,
    ART_MINE_CORE,
    ART_GLOW,
    ART_BEAM,
    ART_SPARK,
    ART_PILL,
    ART_TURNTABLE,
    ART_COUNT
} Art;

// Its own width and height, in lane widths.
Point art_size(Art art);

typedef struct {
    Patch patch;
    Point extent; // In texels, from the patch's (1, 1).
} ArtPatch;

// Art that is seen from afar or aslant would sparkle, so it also comes at half size, and so on.
#define ART_DETAIL_LEVELS 3

// If the file is missing, it is a plain box, so that the game can still be played.
ArtPatch art_patch(Canvas *canvas, Art art, double lane_px, int halvings);

#endif
