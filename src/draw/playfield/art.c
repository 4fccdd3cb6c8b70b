#include "draw/playfield/art.h"

#include "draw/canvas/surface.h"

// Keeps art apart from glyphs among the atlas's keys.
#define ART_KEY ((uint64_t)1 << 63)
#define WIDEST_ART_PX 512

static const struct {
    const char *name;
    Point size;
} ARTS[ART_COUNT] = {
    [ART_SOLID] = {NULL, {1, 1}},
    [ART_BAR] = {"bar", {1, 0.4}},
    [ART_BAR_SHINE] = {"bar-shine", {1, 0.4}},
    [ART_BAR_OUTLINE] = {"bar-outline", {1, 0.4}},
    [ART_BAR_HOLD] = {"bar-hold", {0.84, 0.2}},
    [ART_CIRCLE] = {"circle", {1, 1}},
    [ART_CIRCLE_SHINE] = {"circle-shine", {1, 1}},
    [ART_CIRCLE_OUTLINE] = {"circle-outline", {1, 1}},
    [ART_CIRCLE_HOLD] = {"circle-hold", {0.84, 0.44}},
    [ART_ARROW] = {"arrow", {1, 1}},
    [ART_ARROW_SHINE] = {"arrow-shine", {1, 1}},
    [ART_ARROW_OUTLINE] = {"arrow-outline", {1, 1}},
    [ART_ARROW_HOLD] = {"arrow-hold", {0.6, 0.34}},
    [ART_MINE] = {"mine", {0.72, 0.72}},
    [ART_MINE_CORE] = {"mine-core", {0.72, 0.72}},
    [ART_GLOW] = {"glow", {1, 1}},
    [ART_BEAM] = {"beam", {1, 1}},
    [ART_SPARK] = {"spark", {0.08, 0.32}},
    [ART_PILL] = {"pill", {0.44, 0.14}},
    [ART_TURNTABLE] = {"turntable", {0.8, 0.8}},
};

Point art_size(Art art)
{
    return ARTS[art].size;
}

static SDL_Surface *rasterise(Art art, int width_px)
{
    g_autofree char *path = g_strdup_printf("assets/art/%s.svg", ARTS[art].name);
    return picture_rasterise_asset(path, width_px);
}

static const Patch *load(Canvas *canvas, Art art, int width_px, uint64_t key)
{
    SDL_Surface *drawn = rasterise(art, width_px);
    Mask mask = {.w = width_px, .h = (int)ceil(width_px * ARTS[art].size.y / ARTS[art].size.x)};
    g_autofree uint8_t *coverage = g_malloc_n((size_t)mask.w, (size_t)mask.h);
    for (int y = 0; y < mask.h; y++)
        for (int x = 0; x < mask.w; x++)
            coverage[y * mask.w + x] =
                drawn ? surface_alpha(drawn, MIN(x, drawn->w - 1), MIN(y, drawn->h - 1)) : 128;
    SDL_FreeSurface(drawn);
    mask.coverage = coverage;
    return canvas_add_patch(canvas, key, mask);
}

ArtPatch art_patch(Canvas *canvas, Art art, double lane_px, int halvings)
{
    if (art == ART_SOLID)
        return (ArtPatch){0};
    Point size = ARTS[art].size;
    int width_px = (int)CLAMP(round(size.x * lane_px / (1 << halvings)), 4, WIDEST_ART_PX);
    uint64_t key = ART_KEY | (uint64_t)art << 16 | (uint64_t)width_px;
    const Patch *patch = canvas_find_patch(canvas, key);
    return (ArtPatch){patch ? *patch : *load(canvas, art, width_px, key),
                      {width_px, width_px * size.y / size.x}};
}
