#include "draw/canvas/atlas.h"

#include <string.h>

// Between patches, since a filter reads half a texel past a patch's edge.
#define GAP 1
#define SOLID_SIDE (2 * ATLAS_SOLID_AT)

typedef struct {
    uint64_t key;
    Patch patch;
} Entry;

guint atlas_hash_key(gconstpointer key)
{
    return (guint)((*(const uint64_t *)key * 0x9e3779b97f4a7c15U) >> 32);
}

static uint8_t *texel_at(const Atlas *atlas, int x, int y)
{
    return atlas->texels + (size_t)y * ATLAS_SIDE + x;
}

void atlas_init(Atlas *atlas)
{
    // The spare rows let a filter read the neighbours of the very last texel.
    *atlas = (Atlas){.texels = g_malloc0_n(ATLAS_SIDE + 2, ATLAS_SIDE),
                     .patches = g_hash_table_new_full(atlas_hash_key, g_int64_equal, g_free, NULL)};
    atlas_clear(atlas);
}

void atlas_free(Atlas *atlas)
{
    g_free(atlas->texels);
    g_hash_table_destroy(atlas->patches);
}

void atlas_clear(Atlas *atlas)
{
    memset(atlas->texels, 0, (size_t)atlas_rows_used(atlas) * ATLAS_SIDE);
    g_hash_table_remove_all(atlas->patches);
    for (int y = 0; y < SOLID_SIDE; y++)
        memset(texel_at(atlas, 0, y), 255, (size_t)SOLID_SIDE);
    atlas->shelf_x = GAP;
    atlas->shelf_y = SOLID_SIDE + GAP;
    atlas->shelf_height = 0;
    atlas->changed_from_y = 0;
}

const Patch *atlas_find(const Atlas *atlas, uint64_t key)
{
    const Entry *entry = g_hash_table_lookup(atlas->patches, &key);
    return entry ? &entry->patch : NULL;
}

static bool make_room(Atlas *atlas, int w, int h)
{
    bool new_shelf = atlas->shelf_x + w + GAP > ATLAS_SIDE;
    int y = new_shelf ? atlas_rows_used(atlas) : atlas->shelf_y;
    if (y + h + GAP > ATLAS_SIDE)
        return false;
    if (new_shelf) {
        atlas->shelf_x = GAP;
        atlas->shelf_y = y;
        atlas->shelf_height = 0;
    }
    atlas->shelf_height = MAX(atlas->shelf_height, h + GAP);
    return true;
}

const Patch *atlas_add(Atlas *atlas, uint64_t key, Mask mask)
{
    int w = MIN(mask.w, ATLAS_LARGEST_MASK), h = MIN(mask.h, ATLAS_LARGEST_MASK);
    if (!make_room(atlas, w + 2, h + 2))
        return NULL;
    Patch patch = {(int16_t)atlas->shelf_x, (int16_t)atlas->shelf_y,  (int16_t)(w + 2),
                   (int16_t)(h + 2),        (int16_t)(mask.left - 1), (int16_t)(mask.top - 1)};
    for (int y = 0; y < h; y++)
        memcpy(texel_at(atlas, patch.x + 1, patch.y + 1 + y),
               mask.coverage + (size_t)y * (size_t)mask.w, (size_t)w);
    atlas->shelf_x += patch.w + GAP;
    atlas->changed_from_y = MIN(atlas->changed_from_y, patch.y);

    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){key, patch};
    g_hash_table_add(atlas->patches, entry);
    return &entry->patch;
}

int atlas_rows_used(const Atlas *atlas)
{
    return atlas->shelf_y + atlas->shelf_height;
}
