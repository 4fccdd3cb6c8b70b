// corners.h: the part of the HUD that lies around the track: song, speed, counts, score, progress.
#ifndef DRAW_PLAYFIELD_CORNERS_H
#define DRAW_PLAYFIELD_CORNERS_H

#include "draw/playfield/painter.h"

void corners_draw(Canvas *canvas, const Painter *painter);

// Loads every glyph that play can bring up, so that none is first wanted in mid-song.
void corners_prepare(Canvas *canvas, const Painter *painter);

#endif
