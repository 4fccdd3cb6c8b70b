// page.h: a picture in colour, resized to the size at which it is shown, for quads to sample. It
// is to a picture what a patch of the atlas is to a shape.
#ifndef DRAW_CANVAS_PAGE_H
#define DRAW_CANVAS_PAGE_H

#include <SDL_render.h>

#include "draw/picture.h"

// Clear texels round all but a cover. They smooth a sprite's edge at any position and angle.
#define PAGE_BORDER 2
// Within the border: every GPU has textures of 4,096.
#define PAGE_LONGEST_SIDE (4096 - 2 * PAGE_BORDER)

typedef enum {
    FIT_COVER,   // Cropped to the size.
    FIT_STRETCH, // All of it.
    FIT_GREY,    // The same without its colours, to be given others.
} FitStyle;

typedef struct {
    Picture *picture;
    int w, h;
    int copies; // So many, each of that size, one under another.
    FitStyle style;
} Fit;

// For what is seen from afar or aslant, and would sparkle at its full size.
static inline Fit fit_halved(Fit fit, int halvings)
{
    fit.w = ((fit.w - 1) >> halvings) + 1;
    fit.h = ((fit.h - 1) >> halvings) + 1;
    return fit;
}

// The columns of a row outside which it is clear.
typedef struct {
    int from, to;
} InkedSpan;

typedef struct {
    SDL_Surface *surface; // SDL_PIXELFORMAT_ARGB8888, premultiplied.
    SDL_Texture *texture; // NULL without a GPU.
    InkedSpan *inked;     // By row. NULL if all is opaque.
} Page;

// The renderer may be NULL. On failure there is nothing to free.
bool page_make(Page *page, Fit fit, SDL_Renderer *renderer);
void page_free(Page *page);

#endif
