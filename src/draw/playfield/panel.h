// panel.h: the HUD's lettering.
#ifndef DRAW_PLAYFIELD_PANEL_H
#define DRAW_PLAYFIELD_PANEL_H

#include "draw/text.h"
#include "play/frame.h"

#define PANEL_DIGITS "0123456789"

typedef enum {
    FACE_COMBO,
    FACE_GRADE,
    FACE_ERROR,
    FACE_SCORE,
    FACE_HEADING,
    FACE_DETAIL,
    FACE_LABEL,
    FACE_ACCURACY,
    FACE_COUNTER,
    FACE_COUNT
} Face;

extern const char *const GRADE_WORDS[GRADE_COUNT];

// A part of the HUD, whose lengths are all multiplied by `unit`.
typedef struct {
    Canvas *canvas;
    const Frame *frame;
    double unit;
    Align align;
} Panel;

TextStyle panel_style(const Panel *panel, Face face, Colour colour);

// With a shadow, since anything may lie behind it.
void panel_write(const Panel *panel, const char *text, Rect box, TextStyle style);

// With a dark edge all round, for small type on a picture, or what notes pass under.
void panel_write_edged(const Panel *panel, const char *text, Rect box, TextStyle style);

// Loads the text's glyphs, and draws nothing.
void panel_prepare(const Panel *panel, Face face, const char *text);

#endif
