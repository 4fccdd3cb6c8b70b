// surface.h: the pixels of a surface that has 32 bits to each.
#ifndef DRAW_CANVAS_SURFACE_H
#define DRAW_CANVAS_SURFACE_H

#include <SDL_surface.h>
#include <stddef.h>

static inline uint32_t *surface_pixel(const SDL_Surface *surface, int x, int y)
{
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4) + x;
}

// For SDL_PIXELFORMAT_ARGB8888.
static inline uint8_t surface_alpha(const SDL_Surface *surface, int x, int y)
{
    return (uint8_t)(*surface_pixel(surface, x, y) >> 24);
}

#endif
