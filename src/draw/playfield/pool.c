#include "draw/playfield/pool.h"

#include "base/sort.h"
#include "draw/playfield/perspective.h"

#define POOL_SIZE (FRAME_DRAWN_NOTES * 20 + 4096)

void pool_init(SpritePool *pool)
{
    *pool = (SpritePool){.sprites = g_new(Sprite, POOL_SIZE), .order = g_new(uint32_t, POOL_SIZE)};
}

void pool_free(SpritePool *pool)
{
    g_free(pool->sprites);
    g_free(pool->order);
}

void pool_clear(SpritePool *pool)
{
    pool->count = 0;
}

void pool_add(SpritePool *pool, const Sprite *sprite)
{
    if (pool->count == POOL_SIZE || (sprite->top.colour.a == 0 && sprite->bottom.colour.a == 0))
        return;
    pool->order[pool->count] = (uint32_t)pool->count;
    pool->sprites[pool->count++] = *sprite;
}

static bool goes_after(const void *context, uint32_t a, uint32_t b)
{
    const Sprite *sprites = context;
    if (sprites[a].layer != sprites[b].layer)
        return sprites[a].layer > sprites[b].layer;
    return sprites[a].z != sprites[b].z ? sprites[a].z > sprites[b].z : a > b;
}

void pool_sort(SpritePool *pool)
{
    sort_indexes(pool->order, pool->count, goes_after, pool->sprites);
}

void pool_draw(const SpritePool *pool, Canvas *canvas, const View *view, Layer from, Layer to)
{
    for (size_t i = 0; i < pool->count; i++) {
        const Sprite *sprite = &pool->sprites[pool->order[i]];
        if (sprite->layer >= from && sprite->layer <= to)
            perspective_draw(canvas, view, sprite);
    }
}

int32_t pool_note_at(const SpritePool *pool, const View *view, Point point)
{
    for (size_t i = pool->count; i > 0; i--) {
        const Sprite *sprite = &pool->sprites[pool->order[i - 1]];
        if (sprite->of_note && perspective_covers(view, sprite, point))
            return (int32_t)sprite->note;
    }
    return NO_NOTE;
}
