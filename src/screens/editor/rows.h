// rows.h: the compact rows in which the editor's panels are laid out.
#ifndef SCREENS_EDITOR_ROWS_H
#define SCREENS_EDITOR_ROWS_H

#include "draw/widgets.h"

#define ROW_HEIGHT COMPACT_HEIGHT
#define ROW_GAP 7.0
#define CAPTION_HEIGHT 26.0
#define PANEL_PADDING 14.0

// Draws a panel's ground, and returns the room for its rows.
static inline Rect rows_ground(Ui *ui, Rect panel)
{
    canvas_rect(ui_canvas(ui), panel, THEME_PANEL);
    return rect_inset(panel, PANEL_PADDING, PANEL_PADDING - 4);
}

// Takes a row, with the gap after it, off the top.
static inline Rect rows_cut(Rect *area)
{
    Rect row = rect_cut_top(area, ROW_HEIGHT);
    rect_cut_top(area, ROW_GAP);
    return row;
}

// Takes the first of `parts` equal parts, with the gap after it, off the left of a row.
static inline Rect rows_cut_part(Rect *row, int parts)
{
    Rect part = rect_cut_left(row, (row->w - ROW_GAP * (parts - 1)) / parts);
    rect_cut_left(row, ROW_GAP);
    return part;
}

#endif
