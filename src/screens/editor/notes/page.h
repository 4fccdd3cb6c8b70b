// page.h: the editor's Notes page: its panel, and what the mouse and the keys do on the grid.
#ifndef SCREENS_EDITOR_NOTES_PAGE_H
#define SCREENS_EDITOR_NOTES_PAGE_H

#include "screens/editor/notes/keyboard.h"
#include "screens/editor/notes/pointer.h"

// Start from a zeroed one.
typedef struct {
    NoteTool tool;
    bool metronome;
    Pointer pointer;
    Keyboard keyboard;
} NotesPage;

bool notes_page_event(NotesPage *page, Desk *desk, const SDL_Event *event, double stamp_ms);

// Takes the room that it needs off the top of *panel.
void notes_page_panel(NotesPage *page, const Grid *grid, Desk *desk, Rect *panel);
// Call it between grid_draw_begin and grid_draw_end.
void notes_page_over_grid(NotesPage *page, const Grid *grid, Desk *desk);

#endif
