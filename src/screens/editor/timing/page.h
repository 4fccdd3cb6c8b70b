// page.h: the editor's Timing page, on which the beats are fitted to the waveform.
#ifndef SCREENS_EDITOR_TIMING_PAGE_H
#define SCREENS_EDITOR_TIMING_PAGE_H

#include "author/tap_tempo.h"
#include "screens/editor/timing/changes.h"

// Start from a zeroed one.
typedef struct {
    bool metronome;
    TapTempo taps;
    bool tapping;      // The metronome keeps quiet meanwhile, or it would lead the taps astray.
    double pressed_ms; // The song time of the latest press of a key or a button.
    TimingChanges changes;
    AddedChange added; // In the last frame, so that its value is to be typed now.

    bool dragging, moved;
    double held_ms; // The time under the mouse when the beats last followed it.
    size_t held_tempo;
} TimingPage;

void timing_page_free(TimingPage *page);

void timing_page_event(TimingPage *page, const Desk *desk, const SDL_Event *event, double stamp_ms);
void timing_page_panel(TimingPage *page, const Grid *grid, Desk *desk, Rect panel);
// Call it before the grid is drawn, so that a drag shows in the same frame.
void timing_page_follow_mouse(TimingPage *page, const Grid *grid, Desk *desk);

#endif
