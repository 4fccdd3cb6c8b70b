// hud.h: the words and numbers over the playfield. They stay put whatever the stage does.
#ifndef DRAW_PLAYFIELD_HUD_H
#define DRAW_PLAYFIELD_HUD_H

#include "draw/playfield/painter.h"

void hud_draw(Canvas *canvas, const Painter *painter);

// Loads every glyph that play can bring up, so that none is first wanted in mid-song.
void hud_prepare(Canvas *canvas, const View *view, int lanes);

#endif
