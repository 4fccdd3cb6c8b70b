// shade_page.c: rows that show a page. Pages are made at the size at which they are shown, so in a
// flat view a row of pixels is a row of texels, which is many times quicker to read.
#include "draw/canvas/shade.h"

typedef enum {
    READ_EXACT,   // A texel to each pixel.
    READ_SHIFTED, // The same, moved by a part of one.
    READ_FREELY,
} Reading;

// Four premultiplied pixels.
typedef struct {
    Halves outer, middle;
} Texels;

SPECIALISED Texels unpack(Four pixels)
{
    return (Texels){(Halves)pixels & 255, (Halves)pixels >> 8};
}

// The share is from 0 to 255, of 256.
SPECIALISED Texels between(Texels from, Texels to, Halves share)
{
    return (Texels){((from.outer << 8) + (to.outer - from.outer) * share + 128) >> 8,
                    ((from.middle << 8) + (to.middle - from.middle) * share + 128) >> 8};
}

SPECIALISED int held_within(int32_t texel, int size)
{
    return CLAMP(texel, 0, size - 1);
}

// The four texels round each pixel: upper left and right, then lower.
SPECIALISED void gather(const SDL_Surface *page, const Values *at, Four around[4])
{
    for (int i = 0; i < 4; i++) {
        int32_t u = (int32_t)at->u[i] >> 16, v = (int32_t)at->v[i] >> 16;
        const uint32_t *upper = surface_pixel(page, 0, held_within(v, page->h));
        const uint32_t *lower = surface_pixel(page, 0, held_within(v + 1, page->h));
        int left = held_within(u, page->w), right = held_within(u + 1, page->w);
        around[0][i] = upper[left];
        around[1][i] = upper[right];
        around[2][i] = lower[left];
        around[3][i] = lower[right];
    }
}

SPECIALISED Texels sample(const SDL_Surface *page, const uint32_t *texel, int count,
                          const Values *at, Reading reading)
{
    if (reading == READ_EXACT)
        return unpack(load(texel, count));
    Four around[4];
    if (reading == READ_SHIFTED) {
        for (int i = 0; i < 4; i++)
            around[i] = load(texel + (ptrdiff_t)(i / 2) * page->w + i % 2, count);
    } else {
        gather(page, at, around);
    }
    Halves across = in_both_halves(at->u >> 8 & 255), down = in_both_halves(at->v >> 8 & 255);
    return between(between(unpack(around[0]), unpack(around[1]), across),
                   between(unpack(around[2]), unpack(around[3]), across), down);
}

// The colour that texels are multiplied by: premultiplied too, and from 0 to 256.
SPECIALISED Texels tint_of(const Values *at)
{
    Four opacity = at->alpha >> 16;
    Halves alpha = in_both_halves(opacity + (opacity >> 7));
    Halves outer = (Halves)((at->red & 0xff0000) | at->blue >> 16) * alpha >> 8;
    Halves middle = (Halves)(0xff0000 | at->green >> 16) * alpha >> 8;
    return (Texels){outer + (outer >> 7), middle + (middle >> 7)};
}

SPECIALISED void put(uint32_t *pixels, int count, Texels over, Texels tint, Mix mix)
{
    over = (Texels){(over.outer * tint.outer + 128) >> 8, (over.middle * tint.middle + 128) >> 8};
    if (mix != MIX_REPLACE) {
        Texels under = unpack(load(pixels, count));
        Four alpha = (Four)over.middle >> 16;
        if (mix == MIX_OVER)
            under = between(under, (Texels){0}, in_both_halves(alpha + (alpha >> 7)));
        over = (Texels){over.outer + under.outer, over.middle + under.middle};
        over = (Texels){(over.outer | -(over.outer >> 8)) & 255,
                        (over.middle | -(over.middle >> 8)) & 255};
    }
    store(pixels, count, (Four)(over.outer | over.middle << 8) | 0xff000000);
}

SPECIALISED void shade_row(const Shader *shader, Row row, Reading reading, Mix mix, bool is_even)
{
    const SDL_Surface page = *shader->quad->page->surface;
    uint32_t *pixels = surface_pixel(shader->surface, row.from_x, row.y);
    Values at = values_along(shader->planes, row);
    const uint32_t *texel = page.pixels;
    if (reading != READ_FREELY)
        texel = surface_pixel(&page, (int)(at.u[0] >> 16), (int)(at.v[0] >> 16));
    Texels tint = tint_of(&at);
    int count = row.to_x - row.from_x;
    for (; count >= 4; count -= 4, pixels += 4) {
        put(pixels, 4, sample(&page, texel, 4, &at, reading), tint, mix);
        if (reading == READ_FREELY)
            values_step(&at, shader->planes, is_even);
        else
            texel += 4;
        tint = is_even ? tint : tint_of(&at);
    }
    if (count > 0)
        put(pixels, count, sample(&page, texel, count, &at, reading), tint, mix);
}

static int32_t value_at(Plane plane, int x, int y)
{
    return (int32_t)(plane.at_origin + plane.per_x * (uint32_t)x + plane.per_y * (uint32_t)y);
}

// Most of a skin's larger pictures is clear.
static Row without_clear_ends(const Shader *shader, Row row)
{
    const Page *page = shader->quad->page;
    Plane u = shader->planes[SHADE_U], v = shader->planes[SHADE_V];
    if (!page->inked || v.per_x != 0 || (int32_t)u.per_x <= 0)
        return row;
    int32_t y = value_at(v, row.from_x, row.y) >> 16;
    InkedSpan upper = page->inked[held_within(y, page->surface->h)];
    InkedSpan lower = page->inked[held_within(y + 1, page->surface->h)];
    int from = upper.to == 0   ? lower.from
               : lower.to == 0 ? upper.from
                               : MIN(upper.from, lower.from);
    int64_t start = value_at(u, row.from_x, row.y), length = row.to_x - row.from_x;
    int64_t first = ((int64_t)(from - 1) * SHADE_ONE - start) / u.per_x;
    int64_t end = ((int64_t)MAX(upper.to, lower.to) * SHADE_ONE - start) / u.per_x + 1;
    return (Row){row.y, row.from_x + (int)CLAMP(first, 0, length),
                 row.from_x + (int)CLAMP(end, 0, length)};
}

static Reading reading_for(const Shader *shader, Row row)
{
    const SDL_Surface *page = shader->quad->page->surface;
    const Plane *planes = shader->planes;
    int32_t u = value_at(planes[SHADE_U], row.from_x, row.y);
    int32_t v = value_at(planes[SHADE_V], row.from_x, row.y);
    int shift = ((u | v) & 0xff00) != 0;
    // The step may be out by its rounding.
    bool is_in_step = planes[SHADE_U].per_x - (SHADE_ONE - 2) <= 4 && planes[SHADE_V].per_x == 0;
    bool is_inside = u >= 0 && v >= 0 && (u >> 16) + row.to_x - row.from_x + shift <= page->w &&
                     (v >> 16) + shift < page->h;
    if (!is_in_step || !is_inside || !has_even_colour(planes))
        return READ_FREELY;
    return shift ? READ_SHIFTED : READ_EXACT;
}

SPECIALISED void shade_each(const Shader *shader, const Row *rows, int count, Mix mix)
{
    const Shader own = *shader; // A copy that stores to the pixels cannot alias.
    for (int i = 0; i < count; i++) {
        Row row = without_clear_ends(&own, rows[i]);
        Reading reading = reading_for(&own, row);
        if (reading == READ_EXACT)
            shade_row(&own, row, READ_EXACT, mix, true);
        else if (reading == READ_SHIFTED)
            shade_row(&own, row, READ_SHIFTED, mix, true);
        else
            shade_row(&own, row, READ_FREELY, mix, false);
    }
}

void shade_page_rows(const Shader *shader, const Row *rows, int count)
{
    const Quad *quad = shader->quad;
    if (quad->additive)
        shade_each(shader, rows, count, MIX_ADD);
    else if (is_opaque(quad) && !quad->page->inked)
        shade_each(shader, rows, count, MIX_REPLACE);
    else
        shade_each(shader, rows, count, MIX_OVER);
}
