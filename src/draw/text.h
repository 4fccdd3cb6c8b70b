// text.h: UTF-8 text in Inter, with the system's other fonts for the characters that it lacks.
// Right-to-left scripts are joined and put in reading order.
#ifndef DRAW_TEXT_H
#define DRAW_TEXT_H

#include "draw/canvas.h"

typedef enum { WEIGHT_REGULAR, WEIGHT_MEDIUM, WEIGHT_BOLD, WEIGHT_BLACK, WEIGHT_COUNT } Weight;
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

// Only size and colour must be set: (TextStyle){.size = TYPE_BODY, .colour = THEME_TEXT}.
typedef struct {
    double size;
    Colour colour;
    Weight weight;
    Align align;
    bool tabular;    // Gives all digits one width, so that a changing number stands still.
    double tracking; // Space added between letters, as a part of the size.
    double swell;    // Grows it by this part, for animation: each new `size` costs new glyphs.
} TextStyle;

#define TEXT_LINE_HEIGHT 1.4 // Times the size.

double text_width(Canvas *canvas, const char *text, TextStyle style);

// One line. at.x is its left, middle or right, and at.y the middle of its capital letters.
// Returns its width.
double text_draw(Canvas *canvas, const char *text, Point at, TextStyle style);

// One line, centred in the box's height and cut short with an ellipsis if it is too wide.
// Returns its width.
double text_draw_in(Canvas *canvas, const char *text, Rect box, TextStyle style);

// Lines from the top of the box, broken at newlines and spaces, or else anywhere. If the box is
// too low, the last line ends in an ellipsis. Returns the height used.
double text_draw_wrapped(Canvas *canvas, const char *text, Rect box, TextStyle style);
double text_wrapped_height(Canvas *canvas, const char *text, double width, TextStyle style);

#endif
