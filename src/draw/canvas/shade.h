// shade.h: colours the rows of pixels that raster.c finds a shape to cover.
#ifndef DRAW_CANVAS_SHADE_H
#define DRAW_CANVAS_SHADE_H

#include "draw/canvas/vectors.h"

// For a quad with no page, and for one with.
void shade_rows(const Shader *shader, const Row *rows, int count);
void shade_page_rows(const Shader *shader, const Row *rows, int count);

#endif
