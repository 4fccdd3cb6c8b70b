// scene.h: all that the picture of play depends on.
#ifndef DRAW_SCENE_H
#define DRAW_SCENE_H

#include "draw/geometry.h"
#include "draw/skin.h"
#include "play/appearance.h"
#include "play/frame.h"

typedef struct {
    Frame *frame; // Drawing cuts its notes down to the FRAME_DRAWN_NOTES nearest in time.
    Appearance appearance;
    const Skin *skin;    // NULL for the game's own look.
    Picture *background; // NULL for the game's own.
    Rect area;           // Of any size: everything scales to it, and is clipped to it.
    bool hide_hud;
    const Run *best;               // To show the difference from; NULL, or with no chart, for none.
    const char *const *key_labels; // One for each lane, shown under the receptors; or NULL.
    const uint32_t *selected;      // Indexes of notes to outline, in any order.
    size_t selected_count;
} Scene;

#endif
