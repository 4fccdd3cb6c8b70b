#include "screens/editor/commands.h"

#include "screens/editor/actions.h"
#include "screens/editor/turn.h"
#include "screens/editor/watch/actions.h"

#define REPEAT_LEAD_MS 1500.0

static void follow_slow_motion(Session *session, Ui *ui)
{
    if (ui_action(ui, WATCH[WATCH_SLOW]))
        session->slow_motion = seeking_slower(session->slow_motion);
    if (ui_action(ui, WATCH[WATCH_FULL_PACE]))
        session->slow_motion = 1;
}

static void repeat_selection(Desk *desk)
{
    const Chart *chart = desk->session->chart;
    Transport *transport = &desk->session->transport;
    if (desk->selection.count == 0) {
        ui_toast(desk->ui, TOAST_INFO, "Select the notes to repeat first");
        return;
    }
    Range ms = RANGE_EMPTY;
    ARRAY_EACH (index, &desk->selection) {
        const Note *note = &chart->notes.items[*index];
        ms = range_join(ms, (Range){note->head.ms, note->tail.ms + HIT_SHOWN_MS});
    }
    transport_set_loop(transport, ms);
    transport_resume(transport);
    transport_seek(transport, ms.low - REPEAT_LEAD_MS);
}

static void follow_watching(Editor *editor)
{
    Ui *ui = editor->desk.ui;
    follow_slow_motion(&editor->session, ui);
    if (ui_action(ui, WATCH[WATCH_TAKE_OVER]))
        turn_begin(editor);
    if (ui_action(ui, WATCH[WATCH_GO_TO]))
        time_box_open(&editor->time_box);
    if (ui_action(ui, WATCH[WATCH_HELP]))
        editor->sheet.open = true;
    if (ui_action(ui, WATCH[WATCH_DEBUG]))
        editor->debug = (DebugOverlay){.open = !editor->debug.open};
    if (ui_action(ui, WATCH[WATCH_EDITOR]))
        editor->panels_open = !editor->panels_open;
    if (!ui_action(ui, WATCH[WATCH_PRACTICE]))
        return;
    if (editor->session.transport.is_replay)
        ui_toast(ui, TOAST_INFO, "A replay keeps the rate and the lanes that it was played with.");
    else
        editor->practice = (PracticePanel){.open = true};
}

static void follow_editing(Editor *editor)
{
    Desk *desk = &editor->desk;
    Ui *ui = desk->ui;
    for (int page = 0; page < PAGE_COUNT; page++)
        if (ui_action(ui, EDIT[EDIT_FIRST_PAGE + page])) {
            editor->pages.shown = (Page)page;
            editor->panels_open = true;
        }
    if (ui_action(ui, EDIT[EDIT_EXPORT]))
        exporting_open(&editor->exporting, desk);
    if (ui_action(ui, EDIT[EDIT_REPEAT]))
        repeat_selection(desk);
    filing_follow_keys(&editor->filing, desk);
    int step = ui_action(ui, EDIT[EDIT_NEXT_WARNING]) - ui_action(ui, EDIT[EDIT_PREVIOUS_WARNING]);
    if (step != 0)
        findings_step(&editor->findings, desk, step);
    if (step != 0 || picking_follow_keys(desk))
        editor->panels_open = true;
}

// It drops the selection, then goes back to the way that the screen was opened, then leaves.
static Transition escape(Editor *editor)
{
    Desk *desk = &editor->desk;
    if (editor->panels_open && desk->selection.count > 0 &&
        (editor->opened_to_edit || pages_show_grid(&editor->pages)))
        desk_select_only(desk, NO_NOTE);
    else if (editor->panels_open != editor->opened_to_edit)
        editor->panels_open = editor->opened_to_edit;
    else if (filing_may_leave(&editor->filing, desk, TRANSITION_BACK))
        return GO_BACK;
    return STAY;
}

Transition commands_follow(Editor *editor)
{
    follow_editing(editor);
    follow_watching(editor);
    return ui_action(editor->desk.ui, WATCH[WATCH_BACK]) ? escape(editor) : STAY;
}
