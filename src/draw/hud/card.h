// card.h: a few lines of the HUD on a dark plate, on which they can be read over any picture.
#ifndef DRAW_HUD_CARD_H
#define DRAW_HUD_CARD_H

#include "base/text.h"
#include "draw/hud/panel.h"

#define CARD_LINES 12

typedef struct {
    Face face;
    Colour colour;
    const char *text;  // NULL if it is in `printed`.
    char printed[512]; // More than a screen has room for.
    ShortText count;   // Set at the right-hand end, unless it is empty.
} CardLine;

// Start from a zeroed one.
typedef struct {
    CardLine lines[CARD_LINES];
    int count;
} Card;

// The text must last until the card is drawn. Empty text adds no line.
void card_add(Card *card, Face face, Colour colour, const char *text);
void card_print(Card *card, Face face, Colour colour, const char *format, ...) PRINTF_LIKE(4);
void card_count(Card *card, Colour colour, const char *label, uint32_t count);

double card_height(const Panel *panel, const Card *card);

// As wide as it needs to be, at the panel's side of the box.
void card_draw(const Panel *panel, const Card *card, Rect box);

#endif
