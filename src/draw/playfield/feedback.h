// feedback.h: the part of the HUD that lies on the track. All but the keys' labels stays put
// whatever the stage does.
#ifndef DRAW_PLAYFIELD_FEEDBACK_H
#define DRAW_PLAYFIELD_FEEDBACK_H

#include "draw/playfield/painter.h"

void feedback_draw_combo(Canvas *canvas, const Painter *painter);
// The last judgement, and the bar of recent errors.
void feedback_draw_hits(Canvas *canvas, const Painter *painter);
void feedback_draw_keys(Canvas *canvas, const Painter *painter);

// Loads every glyph that play can bring up, so that none is first wanted in mid-song.
void feedback_prepare(Canvas *canvas, const Painter *painter);

#endif
