// sprites.h: the pool from which each frame takes its sprites. It is allocated once, with room for
// FRAME_DRAWN_NOTES of the costliest kind of note, and emptied at the start of a frame.
#ifndef DRAW_PLAYFIELD_SPRITES_H
#define DRAW_PLAYFIELD_SPRITES_H

#include "draw/playfield/art.h"
#include "draw/playfield/view.h"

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

typedef struct {
    Sprite *sprites;
    uint32_t *order;
    size_t count;
} SpritePool;

void sprites_init(SpritePool *pool);
void sprites_free(SpritePool *pool);
void sprites_clear(SpritePool *pool);
void sprites_add(SpritePool *pool, const Sprite *sprite);

// The art, of this size, about the place's origin in its x-y plane.
Sprite sprite_at(const Transform *place, Art art, Point size, Layer layer, Colour colour);

void sprites_draw(SpritePool *pool, Canvas *canvas, const View *view);

// Among those last drawn: the note of the topmost sprite that has one, or NO_NOTE.
int32_t sprites_note_at(const SpritePool *pool, const View *view, Point point);

#endif
