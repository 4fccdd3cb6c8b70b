// line.h: sets a line of text as glyphs. FriBidi puts it in reading order, and HarfBuzz joins and
// kerns it. They are called directly, since Pango and Raqm allocate for every line.
#ifndef DRAW_TEXT_LINE_H
#define DRAW_TEXT_LINE_H

#include "base/array.h"
#include "draw/text/fonts.h"

#define LINE_CHARACTERS 1024 // The rest of a longer text is not read.

// Lengths are parts of the size.
typedef struct {
    FontId font;
    uint32_t id;
    Point at; // From the line's left end, on the baseline.
} Glyph;

typedef struct {
    ARRAY(Glyph) glyphs;
    double width;
    int length;                              // In characters.
    double widths[LINE_CHARACTERS];          // A cluster's is all on its first character.
    const char *starts[LINE_CHARACTERS + 1]; // Of each in the text, and then the end.
} SetLine;

typedef struct Setter Setter;

Setter *setter_new(Fonts *fonts);
void setter_free(Setter *setter);

// The text up to `end`, or all of it if that is NULL, and then `suffix` unless it is 0. The result
// lasts until the next call. Only the first sight of a font, a script or a right-to-left line
// allocates.
const SetLine *setter_set(Setter *setter, const char *text, const char *end, gunichar suffix,
                          const TextStyle *style);

#endif
