// quad.h: the one primitive that everything on screen is made of, in pixels.
#ifndef DRAW_CANVAS_QUAD_H
#define DRAW_CANVAS_QUAD_H

#include "draw/canvas/atlas.h"
#include "draw/canvas/page.h"
#include "draw/colour.h"

typedef struct {
    float x, y;
    float u, v; // Texels from the corner of the patch or the page.
    Colour colour;
} Vertex;

// The triangles 0 1 2 and 0 2 3, each of which may be empty.
typedef struct {
    Vertex corners[4];
    Patch patch;
    const Page *page; // In place of the patch, or NULL.
    bool additive;
} Quad;

#endif
