// playfield.h: the whole picture of play: background, track, notes and HUD. It is a pure function
// of a Scene; a Playfield holds only the sprite pool, and with it what was last drawn.
#ifndef DRAW_PLAYFIELD_H
#define DRAW_PLAYFIELD_H

#include "draw/canvas.h"
#include "play/appearance.h"
#include "play/frame.h"

typedef struct {
    Frame *frame; // Drawing cuts its notes down to the FRAME_DRAWN_NOTES nearest in time.
    Appearance appearance;
    Picture *background; // NULL for the game's own.
    Rect area;           // Of any size: everything scales to it, and is clipped to it.
    bool hide_hud;
    const char *const *key_labels; // One for each lane, shown under the receptors; or NULL.
    const uint32_t *selected;      // Indexes of notes to outline, in any order.
    size_t selected_count;
} Scene;

typedef struct Playfield Playfield;

Playfield *playfield_new(void);
void playfield_free(Playfield *playfield);

void playfield_draw(Playfield *playfield, Canvas *canvas, const Scene *scene);

// These tell of the last scene drawn. The topmost note's index, or NO_NOTE.
int32_t playfield_note_at(const Playfield *playfield, Point point);
// The strip of the area that the track has when it stands still, which nothing else should cover.
Rect playfield_track(const Playfield *playfield);
size_t playfield_sprite_count(const Playfield *playfield);

#endif
