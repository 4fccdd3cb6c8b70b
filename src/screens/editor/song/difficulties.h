// difficulties.h: the song's other charts, and the dialog that makes a further one.
#ifndef SCREENS_EDITOR_SONG_DIFFICULTIES_H
#define SCREENS_EDITOR_SONG_DIFFICULTIES_H

#include "screens/editor/desk.h"

typedef struct {
    char *path, *name;
    int lanes;
    size_t notes;
} OtherChart;

// Start from a zeroed one.
typedef struct {
    bool listed; // Clear it to have the folder read again.
    ARRAY(OtherChart) others;
    List list;

    bool asking;
    Form form;
    TextField name;
    double lanes;
    bool with_notes;

    char *wanted; // The chart to turn to, for the editor to take.
} Difficulties;

void difficulties_free(Difficulties *difficulties);
void difficulties_frame(Difficulties *difficulties, Desk *desk, Rect area);
// Call it last in a frame.
void difficulties_modal(Difficulties *difficulties, Desk *desk);

#endif
