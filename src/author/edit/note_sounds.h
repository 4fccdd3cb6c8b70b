// note_sounds.h: in a chart with no song the notes' sounds are the music, which editing the notes
// must neither thin out nor double. In any other chart these do nothing.
#ifndef AUTHOR_EDIT_NOTE_SOUNDS_H
#define AUTHOR_EDIT_NOTE_SOUNDS_H

#include "author/edit/draft.h"
#include "author/selection.h"

static inline bool note_sounds_are_music(const Chart *chart)
{
    return !*chart->audio && chart->samples.count > 0;
}

// For notes that are about to go: their sounds play on by themselves.
void note_sounds_leave(Draft *draft, const Selection *notes);

// For notes that are about to come: the same sounds at their times no longer do.
void note_sounds_take_back(Draft *draft, const Nodes *notes);

#endif
