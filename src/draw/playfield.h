// playfield.h: the whole picture of play: background, track, notes and HUD. It is a pure function
// of a Scene; a Playfield holds only the sprite pool, and with it what was last drawn.
#ifndef DRAW_PLAYFIELD_H
#define DRAW_PLAYFIELD_H

#include "draw/canvas.h"
#include "draw/scene.h"

typedef struct Playfield Playfield;

Playfield *playfield_new(void);
void playfield_free(Playfield *playfield);

void playfield_draw(Playfield *playfield, Canvas *canvas, const Scene *scene);

// These tell of the last scene drawn. The topmost note's index, or NO_NOTE.
int32_t playfield_note_at(const Playfield *playfield, Point point);
// The strip of the area that the track has when it stands still, which nothing else should cover.
Rect playfield_track(const Playfield *playfield);
// The x that its lanes span where the stage has taken them.
Range playfield_spread(const Playfield *playfield);
size_t playfield_sprite_count(const Playfield *playfield);

#endif
