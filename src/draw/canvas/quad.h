// quad.h: the one primitive that everything on screen is made of, in pixels.
#ifndef DRAW_CANVAS_QUAD_H
#define DRAW_CANVAS_QUAD_H

#include <SDL_render.h>

#include "draw/canvas/atlas.h"
#include "draw/colour.h"

typedef struct {
    float x, y;
    float u, v; // Texels from the patch's corner.
    Colour colour;
} Vertex;

// A picture at exactly the size and place at which it is shown.
typedef struct {
    SDL_Surface *surface;
    SDL_Texture *texture; // Made when a GPU first needs it.
    int x, y;
} Fitted;

// The triangles 0 1 2 and 0 2 3, each of which may be empty.
typedef struct {
    Vertex corners[4];
    Patch patch;
    Fitted *picture; // In place of the patch, or NULL.
    bool additive;
} Quad;

#endif
