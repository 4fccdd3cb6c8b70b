// corners.h: the parts of the HUD that are written beside the track.
#ifndef DRAW_HUD_CORNERS_H
#define DRAW_HUD_CORNERS_H

#include "draw/hud/card.h"
#include "draw/playfield/painter.h"

void corners_song(Card *card, const Painter *painter);
void corners_counts(Card *card, const Painter *painter);
void corners_speed(Card *card, const Painter *painter);
void corners_score(Card *card, const Painter *painter);
void corners_accuracy(Card *card, const Painter *painter);
void corners_best(Card *card, const Painter *painter);
void corners_clock(Card *card, const Painter *painter);

#endif
