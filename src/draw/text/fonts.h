// fonts.h: finds the font that has each character, and draws its glyphs.
#ifndef DRAW_TEXT_FONTS_H
#define DRAW_TEXT_FONTS_H

#include <hb.h>

#include "draw/canvas/atlas.h"
#include "draw/text.h"

// Lengths from fonts_shaper are in this many parts of the size, and the same at every size, so
// that a layout scales exactly.
#define FONT_UNITS 4096

// Small glyphs come in several versions, each moved a part of a pixel further right.
static inline int fonts_phases(int size_px)
{
    return size_px <= 36 ? 3 : 1;
}

typedef struct Fonts Fonts;
typedef uint16_t FontId;

Fonts *fonts_open(Error *err);
void fonts_close(Fonts *fonts);

// Inter if it is there and has the character, or else the system's best that has.
FontId fonts_choose(Fonts *fonts, Weight weight, gunichar character);
hb_font_t *fonts_shaper(const Fonts *fonts, FontId font);

// Measured from the pen on the baseline. It is valid until the next call.
Mask fonts_render(Fonts *fonts, FontId font, uint32_t glyph, int size_px, int phase);

#endif
