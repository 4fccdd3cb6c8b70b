// sprite.h: a piece of art or of a page, or a line, at its place in space.
#ifndef DRAW_PLAYFIELD_SPRITE_H
#define DRAW_PLAYFIELD_SPRITE_H

#include "draw/playfield/art.h"
#include "draw/playfield/space.h"
#include "motion/range.h"

// From the back to the front. Within a layer, far is drawn before near.
typedef enum {
    LAYER_TRACK,
    LAYER_LIGHT,
    LAYER_RAILS,
    LAYER_MARKINGS,
    LAYER_HALOS,
    LAYER_NOTES,
    LAYER_OVER_NOTES,
    LAYER_FOOT,
    LAYER_BURSTS
} Layer;

// A cut across a sprite, in the eye's space.
typedef struct {
    Vec3 left, right;
    double v; // How far down the picture it lies, from 0 to 1.
    Colour colour;
} Edge;

typedef struct {
    Edge top, bottom;
    Range u; // How far across the picture its left and right lie.
    Art art;
    Fit fit;      // In place of the art, unless its picture is NULL.
    bool is_band; // Its first and last rows are not blended with the page's border.
    // If this is not 0, the sprite is a line between its edges' left ends, so many lane widths
    // wide and facing the eye, which stays smooth however thin it gets.
    double line_width;
    Layer layer;
    double z; // For ordering. Equals are drawn in the order added.
    bool additive;
    bool of_note;
    uint32_t note;
} Sprite;

// Puts its corners about the place's origin, in its x-y plane.
static inline void sprite_spread(Sprite *sprite, const Transform *place, Point size)
{
    Vec3 top = vec3_along(place->origin, place->y, size.y / 2);
    Vec3 bottom = vec3_along(place->origin, place->y, -size.y / 2);
    sprite->top.left = vec3_along(top, place->x, -size.x / 2);
    sprite->top.right = vec3_along(top, place->x, size.x / 2);
    sprite->bottom.left = vec3_along(bottom, place->x, -size.x / 2);
    sprite->bottom.right = vec3_along(bottom, place->x, size.x / 2);
}

static inline Sprite sprite_at(const Transform *place, Art art, Point size, Layer layer,
                               Colour colour)
{
    Sprite sprite = {.top = {.v = 0, .colour = colour},
                     .bottom = {.v = 1, .colour = colour},
                     .u = {0, 1},
                     .art = art,
                     .layer = layer,
                     .z = place->origin.z};
    sprite_spread(&sprite, place, size);
    return sprite;
}

#endif
