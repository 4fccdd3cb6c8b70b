// vectors.h: what the rasteriser's inner loops share.
#ifndef DRAW_CANVAS_VECTORS_H
#define DRAW_CANVAS_VECTORS_H

#include <string.h>

#include "draw/canvas/quad.h"
#include "draw/canvas/surface.h"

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

// Four pixels at a time, in the compiler's portable vectors. As Halves, each pixel holds two
// channels with room to multiply them: red and blue, or green and alpha.
typedef uint32_t Four __attribute__((vector_size(16)));
typedef uint16_t Halves __attribute__((vector_size(16)));
typedef uint64_t Pairs __attribute__((vector_size(16)));

// Each use gets its own copy of the loop, with the branches that it does not take left out.
#define SPECIALISED static inline __attribute__((always_inline))

typedef enum { MIX_OVER, MIX_ADD, MIX_REPLACE } Mix;

typedef struct {
    Four red, green, blue, alpha, u, v;
} Values;

SPECIALISED Four load(const uint32_t *from, int count)
{
    Four four;
    if (count < 4)
        return (Four){from[0], from[count > 1], from[count - 1], 0};
    memcpy(&four, from, sizeof four);
    return four;
}

SPECIALISED void store(uint32_t *to, int count, Four four)
{
    if (count >= 4) {
        memcpy(to, &four, sizeof four);
        return;
    }
    to[0] = four[0];
    if (count > 1)
        to[1] = four[1];
    if (count > 2)
        to[2] = four[2];
}

SPECIALISED Halves in_both_halves(Four low)
{
    return (Halves)(low | low << 16);
}

SPECIALISED Four four_along(Plane plane, Row row)
{
    Four steps = {0, plane.per_x, 2 * plane.per_x, 3 * plane.per_x};
    return steps +
           (plane.at_origin + plane.per_x * (uint32_t)row.from_x + plane.per_y * (uint32_t)row.y);
}

SPECIALISED Values values_along(const Plane *planes, Row row)
{
    return (Values){four_along(planes[SHADE_RED], row),  four_along(planes[SHADE_GREEN], row),
                    four_along(planes[SHADE_BLUE], row), four_along(planes[SHADE_ALPHA], row),
                    four_along(planes[SHADE_U], row),    four_along(planes[SHADE_V], row)};
}

// Moves on by four pixels. An even colour is the same all along a row.
SPECIALISED void values_step(Values *at, const Plane *planes, bool is_even)
{
    at->u += 4 * planes[SHADE_U].per_x;
    at->v += 4 * planes[SHADE_V].per_x;
    if (is_even)
        return;
    at->red += 4 * planes[SHADE_RED].per_x;
    at->green += 4 * planes[SHADE_GREEN].per_x;
    at->blue += 4 * planes[SHADE_BLUE].per_x;
    at->alpha += 4 * planes[SHADE_ALPHA].per_x;
}

static inline bool has_even_colour(const Plane *planes)
{
    return (planes[SHADE_RED].per_x | planes[SHADE_GREEN].per_x | planes[SHADE_BLUE].per_x |
            planes[SHADE_ALPHA].per_x) == 0;
}

static inline bool is_opaque(const Quad *quad)
{
    const Vertex *at = quad->corners;
    return (at[0].colour.a & at[1].colour.a & at[2].colour.a & at[3].colour.a) == 255;
}

#endif
