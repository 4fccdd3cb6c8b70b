// note_list.h: what edits of many kinds do to the list of notes, each in one pass over it.
#ifndef AUTHOR_EDIT_NOTE_LIST_H
#define AUTHOR_EDIT_NOTE_LIST_H

#include "author/edit/draft.h"
#include "author/model/moment.h"
#include "author/selection.h"

#define SAME_NOTE_MS 2.0 // Other games round their notes to whole ms.

// Gives the note as it is to be written. `read` is the same note in the draft's chart.
typedef Node *NoteRewrite(Draft *draft, Node *note, const Note *read, const void *context);

// The notes keep their places in the list.
void note_list_rewrite(Draft *draft, const Selection *notes, NoteRewrite *rewrite,
                       const void *context);

// The same, but each goes to the place of its new time.
void note_list_move(Draft *draft, const Selection *notes, NoteRewrite *rewrite,
                    const void *context);

// Takes out some notes, and puts others in the places of their times.
void note_list_exchange(Draft *draft, const Selection *removed, const Nodes *added);

// Adds new notes, in place of any that begin where they do. A plain one takes over their sound.
void note_list_add(Draft *draft, const Nodes *notes);

// With every moment in it shifted, or every one but its syncs.
Node *note_shifted(NodePool *pool, Node *note, MomentShift shift, bool with_syncs);

// How a note names this entry of "templates" or "scrolls": by name if it has one, since that
// outlasts a change of order.
Node *note_reference(const Draft *draft, const char *list, size_t index);

#endif
