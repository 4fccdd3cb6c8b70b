// fonts.h: finds the font that has each character, and gives its measures and its shape.
#ifndef DRAW_TEXT_FONTS_H
#define DRAW_TEXT_FONTS_H

#include "draw/canvas/atlas.h"
#include "draw/text.h"

// Small glyphs come in several versions, each moved a part of a pixel further right.
static inline int fonts_phases(int size_px)
{
    return size_px <= 36 ? 3 : 1;
}

typedef struct Fonts Fonts;

Fonts *fonts_open(Error *err);
void fonts_close(Fonts *fonts);

// As parts of the size, and the same at every size, so that a layout scales exactly.
double fonts_advance(Fonts *fonts, Weight weight, gunichar character);
double fonts_kerning(Fonts *fonts, Weight weight, gunichar first, gunichar second);

// Measured from the pen on the baseline. It is valid until the next call.
Mask fonts_render(Fonts *fonts, Weight weight, gunichar character, int size_px, int phase);

#endif
