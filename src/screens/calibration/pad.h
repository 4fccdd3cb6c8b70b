// pad.h: what the player looks at during each step of calibration.
#ifndef SCREENS_CALIBRATION_PAD_H
#define SCREENS_CALIBRATION_PAD_H

#include "draw/widgets.h"
#include "play/calibration.h"
#include "store/settings.h"

// One on each beat. They move as they do in play, at the player's own speed and direction.
void pad_draw_notes(Canvas *canvas, Rect area, const Settings *settings, int beats, double song_ms);

// It never moves, so that only the ear can follow the beat.
void pad_draw_speaker(Canvas *canvas, Point centre, Colour colour);

// Each tap is a dot, from the first at the top, with those that were left out as rings.
void pad_draw_taps(Canvas *canvas, Rect area, const CalibrationResult *result);

#endif
