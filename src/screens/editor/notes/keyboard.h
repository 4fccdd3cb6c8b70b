// keyboard.h: placing notes by keys: the digits at any time, and the player's own while recording.
#ifndef SCREENS_EDITOR_NOTES_KEYBOARD_H
#define SCREENS_EDITOR_NOTES_KEYBOARD_H

#include "screens/editor/grid/grid.h"

typedef enum { STROKE_NONE, STROKE_DOWN, STROKE_OVER } StrokeState;

// A key's press, which becomes a note when it ends.
typedef struct {
    StrokeState state;
    bool timed; // It was played to the music, and so never removes a note.
    Range ms;
} Stroke;

// Start from a zeroed one.
typedef struct {
    bool recording;
    bool listening; // No dialog had the keys in the last frame.
    Stroke strokes[LIMIT_LANES];
} Keyboard;

// Takes the presses that are played to the music, which need their own stamps.
bool keyboard_event(Keyboard *keyboard, Desk *desk, const SDL_Event *event, double stamp_ms);

void keyboard_frame(Keyboard *keyboard, const Grid *grid, Desk *desk, NoteKind kind);

// The notes on their way, and each lane's key. Call it between grid_draw_begin and grid_draw_end.
void keyboard_draw(const Keyboard *keyboard, const Grid *grid, const Desk *desk, NoteKind kind);

#endif
