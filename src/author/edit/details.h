// details.h: edits to what a chart says of its song.
#ifndef AUTHOR_EDIT_DETAILS_H
#define AUTHOR_EDIT_DETAILS_H

#include "author/edit/draft.h"

// The key is the format's own, such as "title" or "difficulty". Empty text removes it.
void details_set_text(Draft *draft, const char *key, const char *text);

// The commit refuses too few for the notes that there are.
void details_set_lanes(Draft *draft, int lanes);

// NAN removes it.
void details_set_preview(Draft *draft, double ms);

// Makes the picture the cover. One from elsewhere is copied beside the chart, never over a file.
bool details_set_cover(Draft *draft, const char *picture_path, Error *err);

// Takes the timing, titles, tags and preview point from the root of another chart of the song.
void details_match(Draft *draft, Node *other);

typedef struct {
    const char *name;
    int lanes;
    bool with_notes; // Those in lanes that it has. Timing, motion and details always go along.
} Difficulty;

// Writes a further chart of the song beside this one, and returns its path, to free with g_free.
// The draft is not changed. NULL on failure.
char *details_write_difficulty(const Draft *draft, Difficulty difficulty, Error *err);

#endif
