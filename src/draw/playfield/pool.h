// pool.h: the pool from which each frame takes its sprites. It is allocated once, with room for
// FRAME_DRAWN_NOTES of the costliest kind of note, and emptied at the start of a frame.
#ifndef DRAW_PLAYFIELD_POOL_H
#define DRAW_PLAYFIELD_POOL_H

#include "draw/playfield/sprite.h"
#include "draw/playfield/view.h"

typedef struct {
    Sprite *sprites;
    uint32_t *order;
    size_t count;
} SpritePool;

void pool_init(SpritePool *pool);
void pool_free(SpritePool *pool);
void pool_clear(SpritePool *pool);
void pool_add(SpritePool *pool, const Sprite *sprite);

// Once they are all added. Drawing then takes a span of layers, both ends included.
void pool_sort(SpritePool *pool);
void pool_draw(const SpritePool *pool, Canvas *canvas, const View *view, Layer from, Layer to);

// Among those last drawn: the note of the topmost sprite that has one, or NO_NOTE.
int32_t pool_note_at(const SpritePool *pool, const View *view, Point point);

#endif
