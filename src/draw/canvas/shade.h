// shade.h: colours the rows of pixels that raster.c finds a shape to cover.
#ifndef DRAW_CANVAS_SHADE_H
#define DRAW_CANVAS_SHADE_H

#include "draw/canvas/quad.h"

#define SHADE_ONE 65536

enum { SHADE_RED, SHADE_GREEN, SHADE_BLUE, SHADE_ALPHA, SHADE_U, SHADE_V, SHADE_COUNT };

// A value that changes evenly over the surface, in units of 1 / SHADE_ONE. The sums wrap, so a
// step may be negative, and only the values within the shape need be in range.
typedef struct {
    uint32_t at_origin, per_x, per_y;
} Plane;

typedef struct {
    int y, from_x, to_x;
} Row;

typedef struct {
    SDL_Surface *surface;
    const Atlas *atlas;
    const Quad *quad;
    Plane planes[SHADE_COUNT]; // U and V give the upper left of the four texels to blend.
} Shader;

void shade_rows(const Shader *shader, const Row *rows, int count);

#endif
