// hud.h: all that is written or drawn around the notes. It is a table of parts, each of which the
// player can switch off: to add one, give it a ScreenPart, a row in hud.c and a setting.
#ifndef DRAW_HUD_H
#define DRAW_HUD_H

#include "draw/playfield/painter.h"

// Before the notes are drawn, and after.
void hud_draw_under(Canvas *canvas, const Painter *painter);
void hud_draw_over(Canvas *canvas, const Painter *painter);

// Loads every glyph that play can bring up, so that none is first wanted in mid-song.
void hud_prepare(Canvas *canvas, const Painter *painter);

#endif
