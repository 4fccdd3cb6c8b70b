#include "draw/canvas/batch.h"

static SDL_Texture *atlas_texture(Batch *batch)
{
    if (!batch->atlas_texture) {
        batch->atlas_texture = SDL_CreateTexture(batch->renderer, SDL_PIXELFORMAT_ARGB8888,
                                                 SDL_TEXTUREACCESS_STATIC, ATLAS_SIDE, ATLAS_SIDE);
        SDL_SetTextureScaleMode(batch->atlas_texture, SDL_ScaleModeLinear);
        batch->atlas->changed_from_y = 0;
    }
    return batch->atlas_texture;
}

static void upload_atlas(Batch *batch)
{
    Atlas *atlas = batch->atlas;
    SDL_Rect rows = {0, atlas->changed_from_y, ATLAS_SIDE, 0};
    rows.h = atlas_rows_used(atlas) - rows.y;
    if (rows.h <= 0)
        return;
    size_t count = (size_t)rows.h * ATLAS_SIDE;
    const uint8_t *coverage = atlas->texels + (size_t)rows.y * ATLAS_SIDE;
    g_autofree uint32_t *white = g_new(uint32_t, count);
    for (size_t i = 0; i < count; i++)
        white[i] = (uint32_t)coverage[i] << 24 | 0xffffff;
    batch->failed |= SDL_UpdateTexture(batch->atlas_texture, &rows, white, ATLAS_SIDE * 4) != 0;
    atlas->changed_from_y = ATLAS_SIDE;
}

void batch_flush(Batch *batch)
{
    if (batch->count == 0)
        return;
    if (batch->texture == batch->atlas_texture) {
        upload_atlas(batch);
        SDL_SetTextureBlendMode(batch->texture,
                                batch->additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    }
    SDL_RenderSetClipRect(batch->renderer, &batch->clip);
    batch->failed |= SDL_RenderGeometry(batch->renderer, batch->texture, batch->vertices[0],
                                        4 * batch->count, batch->indexes[0], 6 * batch->count) != 0;
    batch->count = 0;
}

static SDL_FPoint texture_point(const Quad *quad, const Vertex *vertex)
{
    if (quad->page)
        return (SDL_FPoint){(float)clamp_unit((double)vertex->u / quad->page->surface->w),
                            (float)clamp_unit((double)vertex->v / quad->page->surface->h)};
    if (quad->patch.w == 0)
        return (SDL_FPoint){(float)ATLAS_SOLID_AT / ATLAS_SIDE, (float)ATLAS_SOLID_AT / ATLAS_SIDE};
    return (SDL_FPoint){((float)quad->patch.x + vertex->u) / ATLAS_SIDE,
                        ((float)quad->patch.y + vertex->v) / ATLAS_SIDE};
}

// A page is premultiplied, so its colour must be too. With no alpha it then only adds.
static SDL_Color vertex_colour(const Quad *quad, Colour colour)
{
    if (!quad->page)
        return (SDL_Color){colour.r, colour.g, colour.b, colour.a};
    Colour scaled = colour_mix((Colour){0}, colour, colour.a / 255.0);
    return (SDL_Color){scaled.r, scaled.g, scaled.b, quad->additive ? 0 : colour.a};
}

void batch_add(Batch *batch, SDL_Rect clip, const Quad *quad)
{
    SDL_Texture *texture = quad->page ? quad->page->texture : atlas_texture(batch);
    if (!texture) {
        batch->failed = true;
        return;
    }
    if (batch->count == BATCH_QUADS || texture != batch->texture ||
        quad->additive != batch->additive || !SDL_RectEquals(&clip, &batch->clip))
        batch_flush(batch);
    batch->texture = texture;
    batch->additive = quad->additive;
    batch->clip = clip;

    static const int TWO_TRIANGLES[6] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < 6; i++)
        batch->indexes[batch->count][i] = 4 * batch->count + TWO_TRIANGLES[i];
    for (int i = 0; i < 4; i++) {
        const Vertex *vertex = &quad->corners[i];
        batch->vertices[batch->count][i] = (SDL_Vertex){{vertex->x, vertex->y},
                                                        vertex_colour(quad, vertex->colour),
                                                        texture_point(quad, vertex)};
    }
    batch->count++;
}

void batch_reset(Batch *batch)
{
    g_clear_pointer(&batch->atlas_texture, SDL_DestroyTexture);
    batch->count = 0;
}
