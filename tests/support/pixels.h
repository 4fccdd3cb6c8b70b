// pixels.h: looks at what was drawn. Surfaces are SDL_PIXELFORMAT_RGB888.
#ifndef SUPPORT_PIXELS_H
#define SUPPORT_PIXELS_H

#include "draw/canvas.h"

// An offscreen canvas, begun and black.
Canvas *test_canvas(int width_px, int height_px);

// 0xRRGGBB.
uint32_t test_pixel(const SDL_Surface *surface, int x, int y);

// How many pixels differ by more than the tolerance in some channel.
size_t test_differing_pixels(const SDL_Surface *a, const SDL_Surface *b, int tolerance);

// The green in a surface, as if it were weight.
typedef struct {
    double amount; // In fully lit pixels.
    Point centre;
    SDL_Rect bounds;
} Ink;

Ink test_ink(const SDL_Surface *surface);

#endif
