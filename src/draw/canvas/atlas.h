// atlas.h: the one texture that all art and glyphs are drawn from. It holds coverage only: colour
// comes from the vertices, so one shape serves every lane and palette.
#ifndef DRAW_CANVAS_ATLAS_H
#define DRAW_CANVAS_ATLAS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define ATLAS_SIDE 2048
#define ATLAS_LARGEST_MASK 1024

// A part of the atlas. Its outermost texels are clear, which is what makes a filtered sprite's
// edge smooth at any position and angle. A zeroed patch stands for solid colour.
typedef struct {
    int16_t x, y, w, h;
    int16_t left, top; // From a glyph's pen position to the patch's corner.
} Patch;

typedef struct {
    const uint8_t *coverage; // w by h, with no padding.
    int w, h;
    int left, top;
} Mask;

typedef struct {
    uint8_t *texels;
    GHashTable *patches;
    int shelf_x, shelf_y, shelf_height; // Patches are put side by side in rows.
    int changed_from_y;                 // ATLAS_SIDE if the GPU's copy is up to date.
} Atlas;

// A texel in the middle of a solid block, so that plain shapes need no change of texture.
#define ATLAS_SOLID_AT 2

void atlas_init(Atlas *atlas);
void atlas_free(Atlas *atlas);
void atlas_clear(Atlas *atlas);

// Patches stay valid until the atlas is cleared. atlas_add returns NULL if it is full.
const Patch *atlas_find(const Atlas *atlas, uint64_t key);
const Patch *atlas_add(Atlas *atlas, uint64_t key, Mask mask);

int atlas_rows_used(const Atlas *atlas);

// For tables of 64-bit keys made of packed fields, all of which must count.
guint atlas_hash_key(gconstpointer key);

#endif
