// tools.h: the workbench's compact buttons, each with a key and a tip, and the rows they stand in.
#ifndef SCREENS_EDITOR_TOOLS_H
#define SCREENS_EDITOR_TOOLS_H

#include "draw/widgets.h"

#define ROW_HEIGHT 30.0
#define ROW_GAP 7.0

typedef struct {
    const char *label;
    SDL_Keycode key; // Or SDLK_UNKNOWN.
    const char *tip; // A string literal.
} Tool;

typedef enum { TOOL_OFF, TOOL_READY, TOOL_LIT } ToolLook;

// Start from a zeroed one with its Ui set.
typedef struct {
    Ui *ui;
    bool keys_off;       // As during a drag.
    const char *tip;     // Of the tool under the mouse in this frame,
    Rect tip_of;         // its place,
    double tip_since_ms; // and when the mouse came to it.
} Tools;

static inline ToolLook tool_ready_if(bool ready)
{
    return ready ? TOOL_READY : TOOL_OFF;
}

static inline ToolLook tool_lit_if(bool lit)
{
    return lit ? TOOL_LIT : TOOL_READY;
}

// Returns whether it was clicked or its key pressed.
bool tool_button(Tools *tools, Rect rect, Tool tool, ToolLook look);

// Two buttons, of which one is lit. Returns whether the other was chosen.
bool tool_either_or(Tools *tools, Rect rect, Tool first, Tool second, bool is_second);

// Call it after every tool of a frame.
void tools_draw_tip(Tools *tools);

// Takes a row, with the gap after it, off the top.
Rect tools_cut_row(Rect *area);
// Takes the first of `parts` equal parts, with the gap after it, off the left of a row.
Rect tools_cut_part(Rect *row, int parts);

#endif
