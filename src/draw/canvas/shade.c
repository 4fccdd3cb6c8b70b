#include "draw/canvas/shade.h"

#include <string.h>

#include "draw/canvas/surface.h"

// Four pixels at a time, in the compiler's portable vectors. As Halves, each pixel holds two
// channels with room to multiply them: red and blue, or green and a spare.
typedef uint32_t Four __attribute__((vector_size(16)));
typedef uint16_t Halves __attribute__((vector_size(16)));
typedef uint64_t Pairs __attribute__((vector_size(16)));

// Each use gets its own copy of the loop, with the branches that it does not take left out.
#define SPECIALISED static inline __attribute__((always_inline))

typedef enum { FROM_COLOUR, FROM_ATLAS, FROM_PICTURE } Source;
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

SPECIALISED uint16_t two_texels(const uint8_t *at)
{
    uint16_t both;
    memcpy(&both, at, sizeof both);
    return SDL_SwapLE16(both);
}

// For each pixel, the two texels above it and then the two below.
SPECIALISED Halves gather(const uint8_t *texels, const Values *at)
{
    Four index = ((at->v >> 16) * ATLAS_SIDE + (at->u >> 16)) % (ATLAS_SIDE * ATLAS_SIDE);
    const uint8_t *a = texels + index[0], *b = texels + index[1];
    const uint8_t *c = texels + index[2], *d = texels + index[3];
    return (Halves){
        two_texels(a), two_texels(a + ATLAS_SIDE), two_texels(b), two_texels(b + ATLAS_SIDE),
        two_texels(c), two_texels(c + ATLAS_SIDE), two_texels(d), two_texels(d + ATLAS_SIDE)};
}

// Bilinear, from 0 to 256.
SPECIALISED Four filter(Halves texels, const Values *at)
{
    Halves across = in_both_halves(at->u >> 8 & 255);
    Halves rows = ((texels & 255) * (256 - across) + (texels >> 8) * across) >> 8;
    Four down = at->v >> 8 & 255;
    Four weighted = (Four)(rows * (Halves)((256 - down) | down << 16));
    Four value = ((weighted & 0xffff) + (weighted >> 16)) >> 8;
    return value + (value >> 7);
}

SPECIALISED Halves blend(Halves under, Halves over, Halves alpha, Mix mix)
{
    if (mix == MIX_OVER)
        return ((under << 8) + (over - under) * alpha + 128) >> 8;
    Halves sum = under + ((over * alpha + 128) >> 8);
    return (sum | -(sum >> 8)) & 255;
}

SPECIALISED void shade_four(uint32_t *pixels, const void *image, int count, const Values *at,
                            Source source, Mix mix)
{
    Four opacity = at->alpha >> 16;
    if (source == FROM_ATLAS) {
        Halves texels = gather(image, at);
        if ((((Pairs)texels)[0] | ((Pairs)texels)[1]) == 0)
            return;
        opacity = (Four)((Halves)opacity * (Halves)filter(texels, at) >> 8);
    }
    Halves outer = (Halves)((at->red & 0xff0000) | at->blue >> 16);
    Halves middle = (Halves)(at->green >> 16);
    if (source == FROM_PICTURE) {
        Halves texels = (Halves)load(image, count);
        outer = (outer + 1) * (texels & 255) >> 8;
        middle = (middle + 1) * (texels >> 8) >> 8;
    }
    if (mix != MIX_REPLACE) {
        Halves under = (Halves)load(pixels, count);
        Halves alpha = in_both_halves(opacity + (opacity >> 7));
        outer = blend(under & 255, outer, alpha, mix);
        middle = blend(under >> 8, middle, alpha, mix);
    }
    store(pixels, count, (Four)(outer | middle << 8) | 0xff000000);
}

SPECIALISED Four four_along(Plane plane, Row row)
{
    Four steps = {0, plane.per_x, 2 * plane.per_x, 3 * plane.per_x};
    return steps +
           (plane.at_origin + plane.per_x * (uint32_t)row.from_x + plane.per_y * (uint32_t)row.y);
}

SPECIALISED void shade_row(const Shader *shader, Row row, Source source, Mix mix, bool is_even)
{
    const Plane *planes = shader->planes;
    const Fitted *picture = shader->quad->picture;
    uint32_t *pixels = surface_pixel(shader->surface, row.from_x, row.y);
    const void *image = shader->atlas->texels;
    if (source == FROM_PICTURE)
        image = surface_pixel(picture->surface, row.from_x - picture->x, row.y - picture->y);
    Values at = {four_along(planes[SHADE_RED], row),  four_along(planes[SHADE_GREEN], row),
                 four_along(planes[SHADE_BLUE], row), four_along(planes[SHADE_ALPHA], row),
                 four_along(planes[SHADE_U], row),    four_along(planes[SHADE_V], row)};
    int count = row.to_x - row.from_x;
    for (; count >= 4; count -= 4, pixels += 4) {
        shade_four(pixels, image, 4, &at, source, mix);
        if (source == FROM_PICTURE)
            image = (const uint32_t *)image + 4;
        at.u += 4 * planes[SHADE_U].per_x;
        at.v += 4 * planes[SHADE_V].per_x;
        if (is_even)
            continue;
        at.red += 4 * planes[SHADE_RED].per_x;
        at.green += 4 * planes[SHADE_GREEN].per_x;
        at.blue += 4 * planes[SHADE_BLUE].per_x;
        at.alpha += 4 * planes[SHADE_ALPHA].per_x;
    }
    if (count > 0)
        shade_four(pixels, image, count, &at, source, mix);
}

SPECIALISED void shade_each(const Shader *shader, const Row *rows, int count, Source source,
                            Mix mix)
{
    const Shader own = *shader; // A copy that stores to the pixels cannot alias.
    const Plane *planes = own.planes;
    bool is_even = (planes[SHADE_RED].per_x | planes[SHADE_GREEN].per_x | planes[SHADE_BLUE].per_x |
                    planes[SHADE_ALPHA].per_x) == 0;
    for (int i = 0; i < count; i++) {
        if (is_even)
            shade_row(&own, rows[i], source, mix, true);
        else
            shade_row(&own, rows[i], source, mix, false);
    }
}

static bool is_opaque(const Quad *quad)
{
    const Vertex *at = quad->corners;
    return (at[0].colour.a & at[1].colour.a & at[2].colour.a & at[3].colour.a) == 255;
}

void shade_rows(const Shader *shader, const Row *rows, int count)
{
    const Quad *quad = shader->quad;
    if (quad->picture && is_opaque(quad))
        shade_each(shader, rows, count, FROM_PICTURE, MIX_REPLACE);
    else if (quad->picture)
        shade_each(shader, rows, count, FROM_PICTURE, MIX_OVER);
    else if (quad->patch.w > 0 && quad->additive)
        shade_each(shader, rows, count, FROM_ATLAS, MIX_ADD);
    else if (quad->patch.w > 0)
        shade_each(shader, rows, count, FROM_ATLAS, MIX_OVER);
    else if (quad->additive)
        shade_each(shader, rows, count, FROM_COLOUR, MIX_ADD);
    else if (is_opaque(quad))
        shade_each(shader, rows, count, FROM_COLOUR, MIX_REPLACE);
    else
        shade_each(shader, rows, count, FROM_COLOUR, MIX_OVER);
}
