// difficulties.h: the song's other charts, and the dialog that makes a further one.
#ifndef SCREENS_EDITOR_SONG_DIFFICULTIES_H
#define SCREENS_EDITOR_SONG_DIFFICULTIES_H

#include "author/siblings.h"
#include "screens/editor/desk.h"

// Start from a zeroed one.
typedef struct {
    bool listed; // Clear it to have the folder read again.
    Siblings others;
    bool was_native; // When it was listed. A native copy has other siblings.
    List list;

    bool asking;
    Form form;
    TextField name;
    double lanes;
    bool with_notes;

    char *wanted; // The chart to turn to, for the editor to take.
    size_t wanted_index;
} Difficulties;

void difficulties_free(Difficulties *difficulties);
void difficulties_frame(Difficulties *difficulties, Desk *desk, Rect area);
// Call it last in a frame.
void difficulties_modal(Difficulties *difficulties, Desk *desk);

#endif
