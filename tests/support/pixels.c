#include "support/pixels.h"

#include "draw/canvas/surface.h"
#include "support/testing.h"

Canvas *test_canvas(int width_px, int height_px)
{
    Error err;
    Canvas *canvas = canvas_new_offscreen(width_px, height_px, &err);
    assert_ok(canvas, &err);
    canvas_begin(canvas);
    return canvas;
}

uint32_t test_pixel(const SDL_Surface *surface, int x, int y)
{
    return *surface_pixel(surface, x, y) & 0xffffff;
}

size_t test_differing_pixels(const SDL_Surface *a, const SDL_Surface *b, int tolerance)
{
    require(a->w == b->w && a->h == b->h);
    size_t count = 0;
    for (int y = 0; y < a->h; y++) {
        for (int x = 0; x < a->w; x++) {
            uint32_t first = test_pixel(a, x, y), second = test_pixel(b, x, y);
            bool differs = false;
            for (int shift = 0; first != second && shift < 24; shift += 8)
                differs |=
                    abs((int)(first >> shift & 255) - (int)(second >> shift & 255)) > tolerance;
            count += differs;
        }
    }
    return count;
}

Ink test_ink(const SDL_Surface *surface)
{
    Ink ink = {0};
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            double green = (test_pixel(surface, x, y) >> 8 & 255) / 255.0;
            if (green == 0)
                continue;
            ink.amount += green;
            ink.centre.x += green * (x + 0.5);
            ink.centre.y += green * (y + 0.5);
            SDL_UnionRect(&ink.bounds, &(SDL_Rect){x, y, 1, 1}, &ink.bounds);
        }
    }
    if (ink.amount > 0)
        ink.centre = (Point){ink.centre.x / ink.amount, ink.centre.y / ink.amount};
    return ink;
}
