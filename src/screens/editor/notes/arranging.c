#include "screens/editor/notes/arranging.h"

#include <SDL_clipboard.h>

#include "author/edit/clipboard.h"
#include "author/edit/notes.h"
#include "screens/editor/actions.h"
#include "screens/editor/grid/actions.h"
#include "screens/editor/grid/controls.h"
#include "screens/editor/notes/actions.h"
#include "screens/editor/notes/placing.h"
#include "screens/editor/rows.h"

static UiAction on_selection(const Desk *desk, int action)
{
    return action_if(NOTES[action], desk->selection.count > 0);
}

static void copy(Desk *desk, const char *outcome)
{
    g_autofree char *text = clipboard_copy(desk_draft(desk), &desk->selection);
    SDL_SetClipboardText(text);
    size_t count = desk->selection.count;
    ui_toast(desk->ui, TOAST_INFO, "%s note%s %s", text_grouped(count).text, count == 1 ? "" : "s",
             outcome);
}

static void paste(const Grid *grid, Desk *desk)
{
    char *text = SDL_GetClipboardText();
    Error err;
    if (!clipboard_paste(desk_draft(desk), text, grid_cursor_ms(grid, desk), &err)) {
        ui_toast(desk->ui, TOAST_INFO, "Nothing was pasted: %s", err.message);
    } else if (desk_commit(desk, "paste notes")) {
        desk_select_touched(desk);
    }
    SDL_free(text);
}

static void clipboard_row(const Grid *grid, Desk *desk, Rect row)
{
    if (ui_action_button(desk->ui, rows_cut_part(&row, 3), on_selection(desk, NOTES_CUT))) {
        copy(desk, "cut");
        notes_cut(desk_draft(desk), &desk->selection);
        desk_commit(desk, "cut notes");
    }
    if (ui_action_button(desk->ui, rows_cut_part(&row, 2), on_selection(desk, NOTES_COPY)))
        copy(desk, "copied");
    if (ui_action_button(desk->ui, row, NOTES[NOTES_PASTE]))
        paste(grid, desk);
}

static void change_row(const Grid *grid, Desk *desk, Rect row)
{
    if (ui_action_button(desk->ui, rows_cut_part(&row, 3), on_selection(desk, NOTES_MIRROR))) {
        notes_mirror(desk_draft(desk), &desk->selection);
        desk_commit(desk, "mirror notes");
    }
    if (ui_action_button(desk->ui, rows_cut_part(&row, 2), on_selection(desk, NOTES_RESNAP))) {
        notes_resnap(desk_draft(desk), &desk->selection, grid->division);
        placing_commit_landed(desk, "resnap notes");
    }
    if (ui_action_button(desk->ui, row, on_selection(desk, NOTES_DELETE))) {
        notes_delete(desk_draft(desk), &desk->selection);
        desk_commit(desk, "delete notes");
    }
}

// A button for each of the pair's keys. Returns as ui_action_steps.
static int arrow_buttons(Desk *desk, Rect *row, int action, const char *back, const char *forward)
{
    UiAction pair = on_selection(desk, action);
    UiAction less = {back, pair.back, pair.label, .repeats = true, .off = pair.off};
    UiAction more = {forward, pair.key, pair.label, .repeats = true, .off = pair.off};
    double width = (row->h + ROW_GAP) * 2 - ROW_GAP;
    Rect both = rect_cut_right(row, width);
    rect_cut_right(row, ROW_GAP);
    int steps = -ui_action_button(desk->ui, rows_cut_part(&both, 2), less);
    return steps + ui_action_button(desk->ui, both, more);
}

static void shift_row(const Grid *grid, Desk *desk, Rect row)
{
    Ui *ui = desk->ui;
    double line_up = (double)-grid->later / grid->division;
    int lines = arrow_buttons(desk, &row, NOTES_SHIFT_TIME, "↓", "↑");
    int lanes = arrow_buttons(desk, &row, NOTES_SHIFT_LANE, "←", "→");
    int longer = ui_action_steps(ui, on_selection(desk, NOTES_RESIZE));
    if ((lines || lanes) && notes_move(desk_draft(desk), &desk->selection, lines * line_up, lanes))
        desk_commit(desk, "shift notes");
    if (longer) {
        notes_resize(desk_draft(desk), &desk->selection, longer * line_up);
        desk_commit(desk, "resize notes");
    }
    if (ui_action_button(ui, row, action_as(on_selection(desk, NOTES_KIND), "Kind"))) {
        NoteKind kind = desk->session->chart->notes.items[desk->selection.items[0]].kind;
        notes_set_kind(desk_draft(desk), &desk->selection,
                       kind <= NOTE_HOLD   ? NOTE_MINE
                       : kind == NOTE_MINE ? NOTE_FAKE
                                           : NOTE_TAP);
        desk_commit(desk, "change kind");
    }
}

static void select_on_the_way(const Grid *grid, Desk *desk)
{
    const double slack_ms = 1;
    const Chart *chart = desk->session->chart;
    int lines = ui_action_steps(desk->ui, NOTES[NOTES_SELECT_LINES]);
    if (lines == 0)
        return;
    double from_ms = desk->session->transport.ms;
    grid_step(grid, desk, lines);
    Range passed = range_between(from_ms, desk->session->transport.ms);
    passed = (Range){passed.low - slack_ms, passed.high + slack_ms};
    NoteRun run = grid_notes_near(chart, passed);
    for (const uint32_t *note = run.first; note != run.end; note++)
        if (chart->notes.items[*note].head.ms >= passed.low)
            selection_add(&desk->selection, *note);
    desk_keep_focus_selected(desk);
}

void arranging_frame(const Grid *grid, Desk *desk, Rect *panel)
{
    ShortText caption;
    g_snprintf(caption.text, sizeof caption.text, "%s of %s selected",
               text_grouped(desk->selection.count).text,
               text_grouped(desk->session->chart->notes.count).text);
    ui_caption(desk->ui, rect_cut_top(panel, CAPTION_HEIGHT), caption.text);
    clipboard_row(grid, desk, rows_cut(panel));
    change_row(grid, desk, rows_cut(panel));
    shift_row(grid, desk, rows_cut(panel));
    select_on_the_way(grid, desk);
}

void arranging_open_menu(Desk *desk)
{
    const UiAction line = {0};
    const UiAction items[] = {
        on_selection(desk, NOTES_CUT),
        on_selection(desk, NOTES_COPY),
        NOTES[NOTES_PASTE],
        on_selection(desk, NOTES_DELETE),
        line,
        on_selection(desk, NOTES_MIRROR),
        on_selection(desk, NOTES_RESNAP),
        on_selection(desk, NOTES_KIND),
        action_if(EDIT[EDIT_REPEAT], desk->selection.count > 0),
        line,
        EDIT[EDIT_SELECT_ALL],
        GRID[GRID_BOOKMARK],
    };
    ui_menu_open(desk->ui, desk, ui_mouse(desk->ui), items, G_N_ELEMENTS(items));
}
