// painter.h: what the parts of the playfield share while they fill the sprite pool.
#ifndef DRAW_PLAYFIELD_PAINTER_H
#define DRAW_PLAYFIELD_PAINTER_H

#include "draw/look/look.h"
#include "draw/playfield/pool.h"
#include "draw/scene.h"

// Working space, by a note's place in the frame.
typedef struct {
    uint32_t far_to_near[FRAME_DRAWN_NOTES];
    Range uncovered[FRAME_DRAWN_NOTES]; // The positions at which its body can be seen.
} NoteOrder;

typedef struct {
    const Scene *scene;
    const Frame *frame;
    const View *view;
    const Look *look;
    SpritePool *pool;
    NoteOrder *order;
    Range shown; // The positions at which anything can be seen,
    Range solid; // and those at which it has not begun to fade.
} Painter;

// In this order, they add a flat view's sprites from the back to the front.
void paint_track(const Painter *painter);
void paint_notes(const Painter *painter);
void paint_bursts(const Painter *painter);
void paint_key_marks(const Painter *painter);

// For paint_notes: the bodies of all holds, in the painter's order.
void paint_bodies(const Painter *painter);

// Adds a lane's coats for a role. With a note, they are dimmed by its state and can be picked.
void paint_outfit(const Painter *painter, int lane, Role role, const Transform *place, Cue cue,
                  double opacity, const FrameNote *note);

Colour painter_note_colour(const Painter *painter, const FrameNote *note);

// A colour of a note, as its state changes it.
Colour painter_in_state(const FrameNote *note, Colour colour, bool is_picture);

// A hold that is kept past its end does not turn inside out.
double painter_tail_pos(const Painter *painter, const FrameNote *note);

static inline double painter_opacity(const Painter *painter, double pos)
{
    Range shown = painter->shown, solid = painter->solid;
    if (pos > solid.high)
        return clamp_unit((shown.high - pos) / (shown.high - solid.high));
    return pos < solid.low ? clamp_unit((pos - shown.low) / (solid.low - shown.low)) : 1;
}

// A lane's own space, moved by so many lane widths.
static inline Transform painter_place(const Painter *painter, int lane, double x, double y)
{
    return transform_moved(&painter->view->lanes[lane], (Point){x, y});
}

#endif
