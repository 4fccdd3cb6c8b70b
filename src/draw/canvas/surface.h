// surface.h: the pixels of a surface that has 32 bits to each.
#ifndef DRAW_CANVAS_SURFACE_H
#define DRAW_CANVAS_SURFACE_H

#include <SDL_surface.h>
#include <stddef.h>

// Clear, and SDL_PIXELFORMAT_ARGB8888. NULL if there is no room.
static inline SDL_Surface *surface_new(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
}

static inline uint32_t *surface_pixel(const SDL_Surface *surface, int x, int y)
{
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4) + x;
}

// For SDL_PIXELFORMAT_ARGB8888.
static inline uint8_t surface_alpha(const SDL_Surface *surface, int x, int y)
{
    return (uint8_t)(*surface_pixel(surface, x, y) >> 24);
}

// The columns of a premultiplied row outside which it is clear. They are equal if all of it is.
static inline void surface_inked_span(const SDL_Surface *surface, int y, int *from, int *to)
{
    const uint32_t *row = surface_pixel(surface, 0, y);
    for (*to = surface->w; *to > 0 && row[*to - 1] == 0;)
        --*to;
    for (*from = 0; *from < *to && row[*from] == 0;)
        ++*from;
}

#endif
