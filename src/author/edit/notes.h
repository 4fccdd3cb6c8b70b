// notes.h: placing, moving and deleting notes. A time that falls on a beat is written as one, and a
// note that is added or moved goes to its place in time among the file's notes.
#ifndef AUTHOR_EDIT_NOTES_H
#define AUTHOR_EDIT_NOTES_H

#include "author/edit/draft.h"
#include "author/selection.h"

typedef struct {
    double ms;
    double tail_ms; // No later than `ms` for none.
    int lane;
    NoteKind kind; // Whether it is a tap or a hold goes by the tail.
} NotePlan;

// It takes the place of any note that begins at that time in that lane.
void notes_place(Draft *draft, NotePlan plan);

// In a chart with no song, a deleted note's sound stays in the music; a cut one's goes with it.
void notes_delete(Draft *draft, const Selection *notes);
void notes_cut(Draft *draft, const Selection *notes);

// Deletes whatever begins where one of these does, and all but one of these that lie together.
// Fakes are left, since stacking them is an effect.
void notes_unstack(Draft *draft, const Selection *notes);

// Moves whole notes, with their drift and appearance. A sync goes along unless a note that stays
// shares it. Returns false, with nothing changed, if a note would leave the lanes.
bool notes_move(Draft *draft, const Selection *notes, double beats, int lanes);

// Moves the tails. A note gains one if it grows, and loses one that reaches its head.
void notes_resize(Draft *draft, const Selection *notes, double beats);

// NOTE_TAP and NOTE_HOLD both make judged notes, which are holds if they have tails.
void notes_set_kind(Draft *draft, const Selection *notes, NoteKind kind);
void notes_mirror(Draft *draft, const Selection *notes);

// Moves each end to the nearest line of the grid. A tail stays at least one line after its head.
void notes_resnap(Draft *draft, const Selection *notes, int division);

#endif
