// pixels.h: the canvas as the rest of draw/ sees it, in pixels.
#ifndef DRAW_CANVAS_PIXELS_H
#define DRAW_CANVAS_PIXELS_H

#include "draw/canvas.h"
#include "draw/canvas/quad.h"
#include "draw/text/line.h"

// Quads that are out of sight, or not finite, are dropped.
void canvas_quad(Canvas *canvas, const Quad *quad);

// In logical units.
typedef struct {
    Point at;
    double width;
    Colour colour;
} LineEnd;

void canvas_tapered_line(Canvas *canvas, LineEnd from, LineEnd to);

// Adding a patch may clear the atlas, so use each before asking for the next.
const Patch *canvas_find_patch(const Canvas *canvas, uint64_t key);
const Patch *canvas_add_patch(Canvas *canvas, uint64_t key, Mask mask);

// Kept for as long as it is asked for in every frame. NULL if there is nothing to show.
const Page *canvas_page(Canvas *canvas, Fit fit);

bool canvas_shows(const Canvas *canvas, SDL_Rect pixels); // Any of it, within the clip.
SDL_Rect canvas_snap(const Canvas *canvas, Rect rect);
Fonts *canvas_fonts(const Canvas *canvas);
Setter *canvas_setter(const Canvas *canvas);

#endif
