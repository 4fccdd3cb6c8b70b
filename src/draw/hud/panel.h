// panel.h: the HUD's lettering.
#ifndef DRAW_HUD_PANEL_H
#define DRAW_HUD_PANEL_H

#include "draw/text.h"
#include "play/frame.h"

typedef enum {
    FACE_COMBO,
    FACE_GRADE,
    FACE_ERROR,
    FACE_SCORE, // From here on they are for the cards beside the track.
    FACE_HEADING,
    FACE_DETAIL,
    FACE_LABEL,
    FACE_ACCURACY,
    FACE_COUNTER,
    FACE_COUNT
} Face;

// A part of the HUD, whose lengths are all multiplied by `unit`.
typedef struct {
    Canvas *canvas;
    const Frame *frame;
    double unit;
    Align align;
} Panel;

TextStyle panel_style(const Panel *panel, Face face, Colour colour);

// With a shadow, since anything may lie behind it.
void panel_write(const Panel *panel, const char *text, Point at, TextStyle style);

// With a dark edge all round, for what notes pass under.
void panel_write_edged(const Panel *panel, const char *text, Point at, TextStyle style);

// Loads the glyphs that the face may come to need in mid-song, and draws nothing.
void panel_prepare(const Panel *panel, Face face);

#endif
