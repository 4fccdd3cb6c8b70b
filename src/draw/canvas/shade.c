#include "draw/canvas/shade.h"

typedef enum { FROM_COLOUR, FROM_ATLAS } Source;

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

SPECIALISED void shade_four(uint32_t *pixels, const uint8_t *image, int count, const Values *at,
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
    if (mix != MIX_REPLACE) {
        Halves under = (Halves)load(pixels, count);
        Halves alpha = in_both_halves(opacity + (opacity >> 7));
        outer = blend(under & 255, outer, alpha, mix);
        middle = blend(under >> 8, middle, alpha, mix);
    }
    store(pixels, count, (Four)(outer | middle << 8) | 0xff000000);
}

SPECIALISED void shade_row(const Shader *shader, Row row, Source source, Mix mix, bool is_even)
{
    uint32_t *pixels = surface_pixel(shader->surface, row.from_x, row.y);
    const uint8_t *image = shader->atlas->texels;
    Values at = values_along(shader->planes, row);
    int count = row.to_x - row.from_x;
    for (; count >= 4; count -= 4, pixels += 4) {
        shade_four(pixels, image, 4, &at, source, mix);
        values_step(&at, shader->planes, is_even);
    }
    if (count > 0)
        shade_four(pixels, image, count, &at, source, mix);
}

SPECIALISED void shade_each(const Shader *shader, const Row *rows, int count, Source source,
                            Mix mix)
{
    const Shader own = *shader; // A copy that stores to the pixels cannot alias.
    bool is_even = has_even_colour(own.planes);
    for (int i = 0; i < count; i++) {
        if (is_even)
            shade_row(&own, rows[i], source, mix, true);
        else
            shade_row(&own, rows[i], source, mix, false);
    }
}

void shade_rows(const Shader *shader, const Row *rows, int count)
{
    const Quad *quad = shader->quad;
    if (quad->patch.w > 0 && quad->additive)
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
