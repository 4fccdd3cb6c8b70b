#include "screens/editor/hints.h"

#include "screens/editor/actions.h"
#include "screens/editor/grid/actions.h"
#include "screens/editor/motion/actions.h"
#include "screens/editor/notes/actions.h"
#include "screens/editor/song/actions.h"
#include "screens/editor/timing/actions.h"
#include "screens/editor/turn.h"
#include "screens/editor/watch/actions.h"
#include "screens/shared/song_actions.h"

#define SHOW(...)                                                                                  \
    ui_action_row(editor->desk.ui, area, (UiAction[]){__VA_ARGS__},                                \
                  G_N_ELEMENTS(((UiAction[]){__VA_ARGS__})))

static void page_hints(const Editor *editor, Rect *area, UiAction pause)
{
    UiAction test = action_as(WATCH[WATCH_TAKE_OVER], "Test"), help = WATCH[WATCH_HELP];
    UiAction leave =
        editor->opened_to_edit ? WATCH[WATCH_BACK] : action_as(WATCH[WATCH_EDITOR], "Close");
    UiAction loop = editor->session.transport.looping ? WATCH[WATCH_NO_LOOP] : EDIT[EDIT_REPEAT];
    Page page = editor->pages.shown;
    if (page == PAGE_NOTES && editor->pages.notes.keyboard.recording)
        SHOW(action_as(NOTES[NOTES_RECORD], "Stop recording"));
    else if (page == PAGE_NOTES)
        SHOW(pause, GRID[GRID_LINE], NOTES[NOTES_LANES], test, NOTES[NOTES_CLICK],
             NOTES[NOTES_RIGHT_CLICK], NOTES[NOTES_BOX], WATCH[WATCH_SLOW], loop, help, leave);
    else if (page == PAGE_TIMING)
        SHOW(pause, TIMING[TIMING_TAP], TIMING[TIMING_DRAG], TIMING[TIMING_CLICK],
             TIMING[TIMING_NUDGE], WATCH[WATCH_SLOW], GRID[GRID_WHEEL_ZOOM], help, leave);
    else if (page == PAGE_MOTION && editor->pages.motion.view != VIEW_TEMPLATES)
        SHOW(pause, MOTION[MOTION_DOUBLE_CLICK], MOTION[MOTION_SELECT_SPAN],
             MOTION[MOTION_ZOOM_TIME], MOTION[MOTION_PAN], loop, WATCH[WATCH_SLOW], test, help,
             leave);
    else if (page == PAGE_MOTION)
        SHOW(pause, WATCH[WATCH_FRAME], EDIT[EDIT_STEP_NOTE], loop, WATCH[WATCH_SLOW],
             EDIT[EDIT_NEXT_WARNING], WATCH[WATCH_GO_TO], test, WATCH[WATCH_DEBUG], help, leave);
    else
        SHOW(pause, DETAILS[DETAILS_TYPE], DETAILS[DETAILS_NEXT_FIELD], WATCH[WATCH_JUMP],
             action_as(DETAILS[DETAILS_PREVIEW_HERE], "Preview from here"), help, leave);
}

void hints_bar(const Editor *editor, Rect *area)
{
    const Transport *transport = &editor->session.transport;
    UiAction pause = action_as(WATCH[WATCH_PAUSE], transport->paused ? "Play" : "Pause");
    if (transport_is_live(transport) && turn_is_test(editor))
        SHOW(action_as(WATCH[WATCH_TAKE_OVER], "Back to the editor"), SONG[SONG_RETRY]);
    else if (transport_is_live(transport))
        SHOW(action_as(WATCH[WATCH_TAKE_OVER], "Hand back"),
             action_as(WATCH[WATCH_BACK], pause.label), SONG[SONG_RETRY]);
    else if (editor->panels_open)
        page_hints(editor, area, pause);
    else if (transport->is_replay)
        SHOW(pause, WATCH[WATCH_NEXT_MISS], action_as(WATCH[WATCH_PREVIOUS_MISS], "Previous"),
             action_as(WATCH[WATCH_ZOOM_IN], "Zoom"), WATCH[WATCH_SLOW], WATCH[WATCH_FRAME],
             WATCH[WATCH_JUMP], WATCH[WATCH_TAKE_OVER], WATCH[WATCH_GO_TO], WATCH[WATCH_HELP],
             WATCH[WATCH_BACK]);
    else
        SHOW(pause, WATCH[WATCH_JUMP], WATCH[WATCH_BEAT], WATCH[WATCH_FRAME],
             WATCH[WATCH_TAKE_OVER], WATCH[WATCH_EDITOR],
             WATCH[transport->looping ? WATCH_LOOP_TO : WATCH_LOOP_FROM],
             WATCH[transport->looping ? WATCH_NO_LOOP : WATCH_PRACTICE], WATCH[WATCH_GO_TO],
             WATCH[WATCH_HELP], WATCH[WATCH_BACK]);
}

// Only the page that is shown: another's key may mean something else on this one.
void hints_sheet(Editor *editor)
{
    static const ActionTable *const OF_PAGE[PAGE_COUNT] = {&NOTES_TABLE, &TIMING_TABLE,
                                                           &MOTION_TABLE, &DETAILS_TABLE};
    static const ActionTable PLAYING = {"Playing", SONG, SONG_LAST_VITAL + 1};
    const ActionTable *tables[5] = {&WATCH_TABLE, &EDIT_TABLE};
    int count = editor->panels_open ? 0 : 2;
    if (editor->panels_open) {
        tables[count++] = OF_PAGE[editor->pages.shown];
        if (pages_show_grid(&editor->pages))
            tables[count++] = &GRID_TABLE;
        tables[count++] = &EDIT_TABLE;
        tables[count++] = &WATCH_TABLE;
    }
    tables[count++] = &PLAYING;
    ui_action_sheet(editor->desk.ui, &editor->sheet, tables, count);
}
