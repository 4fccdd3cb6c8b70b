#include "draw/playfield/pool.h"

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

static bool goes_after(const Sprite *sprites, uint32_t a, uint32_t b)
{
    if (sprites[a].layer != sprites[b].layer)
        return sprites[a].layer > sprites[b].layer;
    return sprites[a].z != sprites[b].z ? sprites[a].z > sprites[b].z : a > b;
}

static bool is_in_order(const SpritePool *pool)
{
    for (uint32_t i = 1; i < pool->count; i++)
        if (goes_after(pool->sprites, i - 1, i))
            return false;
    return true;
}

// Shell's sort, because qsort allocates. The flat view is added in order, and needs none.
void pool_sort(SpritePool *pool)
{
    if (is_in_order(pool))
        return;
    for (size_t gap = pool->count; gap > 1;) {
        gap = gap / 3 + (gap % 3 > 0);
        for (size_t i = gap; i < pool->count; i++) {
            uint32_t moved = pool->order[i];
            size_t at = i;
            for (; at >= gap && goes_after(pool->sprites, pool->order[at - gap], moved); at -= gap)
                pool->order[at] = pool->order[at - gap];
            pool->order[at] = moved;
        }
    }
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
