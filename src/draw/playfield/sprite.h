// sprite.h: a piece of art, or a line, at its place in space.
#ifndef DRAW_PLAYFIELD_SPRITE_H
#define DRAW_PLAYFIELD_SPRITE_H

#include "draw/playfield/art.h"
#include "draw/playfield/space.h"

// From the back to the front. Within a layer, far is drawn before near.
typedef enum {
    LAYER_TRACK,
    LAYER_LIGHT,
    LAYER_MARKINGS,
    LAYER_HALOS,
    LAYER_NOTES,
    LAYER_BURSTS
} Layer;

// A cut across a sprite, in the eye's space.
typedef struct {
    Vec3 left, right;
    double v; // How far down the art it lies, from 0 to 1.
    Colour colour;
} Edge;

typedef struct {
    Edge top, bottom;
    Art art;
    // If this is not 0, the sprite is a line between its edges' left ends, so many lane widths
    // wide and facing the eye, which stays smooth however thin it gets.
    double line_width;
    Layer layer;
    double z; // For ordering. Equals are drawn in the order added.
    bool additive;
    bool of_note;
    uint32_t note;
} Sprite;

// The art, of this size, about the place's origin in its x-y plane.
static inline Sprite sprite_at(const Transform *place, Art art, Point size, Layer layer,
                               Colour colour)
{
    Vec3 top = vec3_along(place->origin, place->y, size.y / 2);
    Vec3 bottom = vec3_along(place->origin, place->y, -size.y / 2);
    double half = size.x / 2;
    return (Sprite){
        .top = {vec3_along(top, place->x, -half), vec3_along(top, place->x, half), 0, colour},
        .bottom = {vec3_along(bottom, place->x, -half), vec3_along(bottom, place->x, half), 1,
                   colour},
        .art = art,
        .layer = layer,
        .z = place->origin.z};
}

#endif
