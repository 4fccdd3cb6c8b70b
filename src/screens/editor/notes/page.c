#include "screens/editor/notes/page.h"

#include "screens/editor/grid/bookmarks.h"
#include "screens/editor/notes/actions.h"
#include "screens/editor/notes/arranging.h"
#include "screens/editor/rows.h"

#define RUN_UP_MS 1500.0

bool notes_page_event(NotesPage *page, Desk *desk, const SDL_Event *event, double stamp_ms)
{
    page->pointer.at_rest |= event->type == SDL_KEYDOWN;
    return keyboard_event(&page->keyboard, desk, event, stamp_ms);
}

static void record_button(Keyboard *keyboard, Desk *desk, Rect rect)
{
    Transport *transport = &desk->session->transport;
    bool recording = keyboard->recording;
    UiAction record =
        action_as(NOTES[NOTES_RECORD], recording ? "Stop recording" : "Record with my keys");
    if (!ui_action_button(desk->ui, rect, action_lit(record, recording)) &&
        !(recording && ui_key(desk->ui, SDLK_ESCAPE)))
        return;
    keyboard->recording = !recording;
    if (recording) {
        transport_pause(transport);
    } else if (transport->paused) {
        double from_ms = transport->ms - RUN_UP_MS * desk->session->slow_motion;
        transport_seek(transport, fmax(from_ms, transport->start_ms));
        transport_resume(transport);
    }
}

void notes_page_panel(NotesPage *page, const Grid *grid, Desk *desk, Rect *panel)
{
    ui_caption(desk->ui, rect_cut_top(panel, CAPTION_HEIGHT), "Place");
    Rect row = rows_cut(panel);
    for (int tool = 0; tool < TOOL_COUNT; tool++)
        if (ui_action_button(desk->ui, rows_cut_part(&row, TOOL_COUNT - tool),
                             action_lit(NOTES[NOTES_FIRST_TOOL + tool], tool == (int)page->tool)))
            page->tool = (NoteTool)tool;
    record_button(&page->keyboard, desk, rows_cut(panel));
    arranging_frame(grid, desk, panel);
    ui_caption(desk->ui, rect_cut_top(panel, CAPTION_HEIGHT), "Bookmarks");
    bookmarks_frame(grid, desk, rows_cut(panel));
    // An edit would change the notes that the mouse is holding.
    if (page->pointer.gesture == GESTURE_NONE)
        keyboard_frame(&page->keyboard, grid, desk, note_tool_kind(page->tool));
}

void notes_page_over_grid(NotesPage *page, const Grid *grid, Desk *desk)
{
    pointer_frame(&page->pointer, grid, desk, page->tool);
    keyboard_draw(&page->keyboard, grid, desk, note_tool_kind(page->tool));
}
