// gallery.h: the pages in use. Each is made once, and kept for as long as it is asked for in every
// frame.
#ifndef DRAW_CANVAS_GALLERY_H
#define DRAW_CANVAS_GALLERY_H

#include <glib.h>

#include "draw/canvas/page.h"

typedef struct {
    GHashTable *exhibits;
    Picture *backdrop; // The game's own, loaded when it is first wanted.
    bool backdrop_sought;
} Gallery;

void gallery_init(Gallery *gallery);

// A NULL picture is the backdrop. The result lasts until the frame ends, and is NULL on failure.
const Page *gallery_page(Gallery *gallery, Fit fit, SDL_Renderer *renderer);

void gallery_end_frame(Gallery *gallery);
void gallery_clear(Gallery *gallery);
void gallery_free(Gallery *gallery);

#endif
