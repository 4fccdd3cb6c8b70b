// perspective.h: takes a sprite from space to the screen. Triangles are shaded with no regard to
// depth, so a sprite that recedes is cut into pieces too shallow for that to show.
#ifndef DRAW_PLAYFIELD_PERSPECTIVE_H
#define DRAW_PLAYFIELD_PERSPECTIVE_H

#include "draw/playfield/sprite.h"
#include "draw/playfield/view.h"

void perspective_draw(Canvas *canvas, const View *view, const Sprite *sprite);
bool perspective_covers(const View *view, const Sprite *sprite, Point point);

#endif
