// raster.h: draws quads where there is no GPU. SDL's own software renderer snaps vertices to whole
// pixels and does not filter, so notes would judder and edges would be jagged.
#ifndef DRAW_CANVAS_RASTER_H
#define DRAW_CANVAS_RASTER_H

#include "draw/canvas/quad.h"

bool raster_supports(const SDL_Surface *surface);

// Gives what SDL_RenderGeometry gives on a GPU. The clip must lie within the surface.
void raster_quad(SDL_Surface *surface, SDL_Rect clip, const Atlas *atlas, const Quad *quad);

#endif
