// page.h: the editor's Song page: titles, the cover, the preview point and further difficulties.
#ifndef SCREENS_EDITOR_SONG_PAGE_H
#define SCREENS_EDITOR_SONG_PAGE_H

#include "screens/editor/song/difficulties.h"
#include "screens/shared/picker.h"

// Start from a zeroed one.
typedef struct {
    Form form;
    Picker cover_picker;
    Difficulties difficulties;
} SongPage;

void song_page_free(SongPage *page);
void song_page_frame(SongPage *page, Desk *desk, Rect area);
// Call it last in a frame.
void song_page_modals(SongPage *page, Desk *desk);

void song_page_set_cover(SongPage *page, Desk *desk, const char *picture_path);

#endif
