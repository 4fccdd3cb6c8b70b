// pictures.h: a skin's judgements and digits, which stand upright on the screen.
#ifndef DRAW_HUD_PICTURES_H
#define DRAW_HUD_PICTURES_H

#include "draw/playfield/painter.h"

// Each is centred on a point in logical units. The look must have the reels.
void hud_picture_grade(Canvas *canvas, const Painter *painter, Grade grade, Point at,
                       double age_ms);
// The digits are drawn taller by `swell`.
void hud_picture_number(Canvas *canvas, const Painter *painter, const char *digits, Point at,
                        double swell);

#endif
