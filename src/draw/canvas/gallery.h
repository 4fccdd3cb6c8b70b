// gallery.h: pictures, resized once to the size at which they are shown. Each is kept for as long
// as it is asked for in every frame.
#ifndef DRAW_CANVAS_GALLERY_H
#define DRAW_CANVAS_GALLERY_H

#include "base/array.h"
#include "draw/canvas/quad.h"
#include "draw/picture.h"

typedef struct {
    Picture *picture;
    Fitted fitted;
    bool used; // In this frame.
} Exhibit;

// Start from a zeroed one.
typedef struct {
    ARRAY(Exhibit) exhibits;
    Picture *backdrop; // The game's own, loaded when it is first wanted.
    bool backdrop_sought;
} Gallery;

// A NULL picture is the backdrop. The result lasts until the next call, and is NULL on failure.
Fitted *gallery_fit(Gallery *gallery, Picture *picture, SDL_Rect place);

void gallery_end_frame(Gallery *gallery);
void gallery_clear(Gallery *gallery);
void gallery_free(Gallery *gallery);

#endif
