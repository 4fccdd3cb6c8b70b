// pages.h: the editor's four pages, each of which lays its panels out beside the playfield.
#ifndef SCREENS_EDITOR_PAGES_H
#define SCREENS_EDITOR_PAGES_H

#include "screens/editor/findings.h"
#include "screens/editor/grid/waveform.h"
#include "screens/editor/motion/page.h"
#include "screens/editor/notes/page.h"
#include "screens/editor/song/page.h"
#include "screens/editor/timing/page.h"

typedef enum { PAGE_NOTES, PAGE_TIMING, PAGE_MOTION, PAGE_SONG, PAGE_COUNT } Page;

typedef struct {
    Page shown;
    Grid grid;
    Waveform *waveform; // NULL until the grid is first shown.
    NotesPage notes;
    TimingPage timing;
    MotionPage motion;
    SongPage song;
} Pages;

void pages_init(Pages *pages, Page first);
void pages_free(Pages *pages);

bool pages_show_grid(const Pages *pages);
bool pages_want_metronome(const Pages *pages);

bool pages_event(Pages *pages, Desk *desk, const SDL_Event *event, double stamp_ms);

// Takes the page's room off *field. Call it before the playfield is drawn there, so that an edit
// shows in the same frame.
void pages_frame(Pages *pages, Desk *desk, Findings *findings, Rect *field);
// Call it last in a frame.
void pages_modals(Pages *pages, Desk *desk);

#endif
