#include "screens/editor/turn.h"

#include "screens/editor/watch/actions.h"
#include "screens/shared/song_actions.h"

bool turn_is_test(const Editor *editor)
{
    return editor->panels_open && (editor->opened_to_edit || editor->pages.shown != PAGE_MOTION);
}

void turn_begin(Editor *editor)
{
    editor->turn_from_ms = editor->session.transport.ms;
    transport_take_over(&editor->session.transport);
}

static void store_practice(Session *session)
{
    Ui *ui = session->context->ui;
    if (totals_judged(&session->transport.live.player_totals) == 0) {
        transport_hand_back(&session->transport);
        return;
    }
    Request stored = {.played = session_store_play(session)};
    if (stored.played.store_error)
        ui_toast(ui, TOAST_ERROR, "%s", stored.played.store_error);
    else
        ui_toast(ui, TOAST_INFO, "Your part: %.2f%%. It is stored as practice.",
                 100 * totals_accuracy(&stored.played.run->player_totals));
    request_free(&stored);
}

static void follow_practice(Session *session)
{
    Transport *transport = &session->transport;
    Ui *ui = session->context->ui;
    if (ui_action(ui, WATCH[WATCH_BACK]))
        transport_toggle_pause(transport);
    if (transport_is_finished(transport))
        store_practice(session);
    else if (ui_action(ui, WATCH[WATCH_TAKE_OVER]))
        transport_hand_back(transport);
}

static void follow_test(Editor *editor)
{
    Transport *transport = &editor->session.transport;
    Ui *ui = editor->desk.ui;
    if (!ui_action(ui, WATCH[WATCH_TAKE_OVER]) && !ui_action(ui, WATCH[WATCH_BACK]) &&
        !transport_is_finished(transport))
        return;
    const Totals *totals = &transport->live.player_totals;
    if (totals_judged(totals) > 0)
        ui_toast(ui, TOAST_INFO, "Your test: %s", text_percent(totals_accuracy(totals)).text);
    transport_seek(transport, editor->turn_from_ms);
    transport_pause(transport);
    ui_redraw_in(ui, 0);
}

void turn_follow_keys(Editor *editor)
{
    if (ui_action(editor->desk.ui, SONG[SONG_RETRY]))
        transport_retry(&editor->session.transport);
    if (turn_is_test(editor))
        follow_test(editor);
    else
        follow_practice(&editor->session);
}
