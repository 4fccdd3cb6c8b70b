#include "screens/editor/filing.h"

#include <stdio.h>
#include <string.h>

#include "author/model/difference.h"
#include "author/siblings.h"
#include "formats/media.h"
#include "screens/editor/actions.h"

const char *filing_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void reload(Desk *desk)
{
    Document *document = &desk->document;
    if (document_reload(document) && document->edited)
        ui_toast(desk->ui, TOAST_INFO, "Reloaded, with your unsaved edits kept");
    else if (document->trouble == TROUBLE_BROKEN)
        fprintf(stderr, "%s\n", document->problem.message);
    desk_follow(desk);
}

bool filing_poll(Filing *filing, Desk *desk, double now_ms)
{
    Document *document = &desk->document;
    Error err;
    bool kept = recovery_update(&desk->recovery, document, now_ms, &err);
    if (!kept && !filing->told_of_risk) {
        ui_toast(desk->ui, TOAST_WARNING, "Unsaved edits would not outlast a crash: %s",
                 err.message);
        return filing->told_of_risk = true;
    }
    if (desk->recovery.offered && !filing->offer_made) {
        filing->question = ASK_RESTORE;
        return filing->offer_made = true;
    }
    // A reload waits for the end of a drag, or of the player's turn.
    if (ui_is_dragging_anything(desk->ui) || document->history.open ||
        transport_is_live(&desk->session->transport) ||
        !watch_poll(&document->watch, document->path, now_ms))
        return false;
    reload(desk);
    return true;
}

// Music that is playing goes on, as when a slip is taken back while recording.
static void show_change(Desk *desk, Node *before)
{
    Transport *transport = &desk->session->transport;
    if (!transport->paused)
        return;
    double ms = difference_outside(before, desk->document.compiled.root,
                                   &desk->session->chart->tempo, desk->sight_ms);
    if (isfinite(ms))
        transport_seek(transport, ms);
}

void filing_undo(Desk *desk, bool forwards)
{
    Node *before = desk->document.compiled.root; // The history goes on holding it.
    const char *name = forwards ? document_redo(&desk->document) : document_undo(&desk->document);
    if (!name)
        return;
    desk_follow(desk);
    show_change(desk, before);
    ui_toast(desk->ui, TOAST_INFO, "%s: %s", forwards ? "Redone" : "Undone", name);
    if (desk->document.trouble == TROUBLE_CONFLICT) // That may have been the edit in the way.
        reload(desk);
}

static void report_save(Filing *filing, Desk *desk, bool saved, const Error *err)
{
    if (saved) {
        ui_toast(desk->ui, TOAST_INFO, "Saved %s", filing_name(desk->document.path));
    } else {
        ui_toast(desk->ui, TOAST_ERROR, "Not saved; Ctrl+E can write a .zip elsewhere. %s",
                 err->message);
        filing->leaving = TRANSITION_STAY;
    }
}

void filing_save(Filing *filing, Desk *desk)
{
    Document *document = &desk->document;
    if (!document->is_native) {
        filing->question = ASK_NATIVE_COPY;
        return;
    }
    reload(desk); // Takes in a change too recent to have been noticed.
    Error err;
    if (document->trouble != TROUBLE_NONE && document->edited)
        filing->question = ASK_CHANGED_OUTSIDE;
    else if (document->edited)
        report_save(filing, desk, document_save(document, &err), &err);
}

static bool is_packed(const Desk *desk)
{
    return media_is_packed(desk->session->chart->path, desk->session->chart->member);
}

static void save_copy(Filing *filing, Desk *desk, const char *path)
{
    Error err;
    Siblings packed = is_packed(desk) ? siblings_find(&desk->document) : (Siblings){0};
    bool saved = document_save_copy(&desk->document, path, &err);
    desk_follow(desk);
    report_save(filing, desk, saved, &err);
    if (saved && packed.count > 0 && !siblings_copy_out(&desk->document, &packed, &err))
        ui_toast(desk->ui, TOAST_WARNING, "Not all difficulties were copied out: %s", err.message);
    siblings_free(&packed);
}

void filing_follow_keys(Filing *filing, Desk *desk)
{
    Ui *ui = desk->ui;
    if (ui_action(ui, EDIT[EDIT_UNDO]))
        filing_undo(desk, false);
    if (ui_action(ui, EDIT[EDIT_REDO]))
        filing_undo(desk, true);
    if (ui_action(ui, EDIT[EDIT_SAVE]))
        filing_save(filing, desk);
}

bool filing_may_leave(Filing *filing, const Desk *desk, TransitionKind kind)
{
    if (!desk->document.edited)
        return true;
    filing->question = ASK_UNSAVED;
    filing->leaving = kind;
    return false;
}

static void discard(Desk *desk)
{
    document_discard(&desk->document);
    desk_follow(desk);
    reload(desk);
}

enum { ANSWER_KEEP, ANSWER_DISCARD };

// There is no going on without an answer, since new edits would need the same file.
static Transition offer_recovery(Filing *filing, Desk *desk)
{
    g_autofree char *message =
        g_strdup_printf("Notefall was stopped while %s had edits that were not saved.",
                        filing_name(desk->document.path));
    Dialog dialog = {"Restore unsaved edits?", message, {"Restore", "Discard", "Leave"}};
    int answer = ui_dialog(desk->ui, &dialog);
    if (answer != ANSWER_KEEP && answer != ANSWER_DISCARD)
        return answer == DIALOG_OPEN ? STAY : GO_BACK;
    filing->question = ASK_NOTHING;
    Error err;
    if (answer == ANSWER_DISCARD)
        recovery_decline(&desk->recovery);
    else if (recovery_accept(&desk->recovery, &desk->document, &err))
        ui_toast(desk->ui, TOAST_INFO,
                 "Restored. Ctrl+S saves the edits, and Ctrl+Z takes them back.");
    else
        ui_toast(desk->ui, TOAST_ERROR, "%s", err.message);
    desk_follow(desk);
    ui_redraw_in(desk->ui, 0);
    return STAY;
}

static int ask(const Filing *filing, Desk *desk, const char *copy_path)
{
    const char *name = filing_name(desk->document.path), *copy = filing_name(copy_path);
    g_autoptr(GString) message = g_string_new("");
    Dialog dialog = {"Unsaved edits", NULL, {"Save", "Discard", "Cancel"}};
    if (filing->question == ASK_UNSAVED) {
        g_string_printf(message, "Save your edits to %s before leaving?", name);
    } else if (filing->question == ASK_NATIVE_COPY) {
        dialog = (Dialog){"Save a native copy", NULL, {"Save copy", "Cancel"}};
        g_autofree char *folder = g_path_get_dirname(copy_path);
        if (is_packed(desk))
            g_string_printf(message,
                            "%s stays as it is. Copy the chart, its music and any other "
                            "difficulties into the folder “%s” beside it, and go on there?",
                            name, filing_name(folder));
        else
            g_string_printf(message,
                            "%s is another game's file, and stays as it is. Save the chart beside "
                            "it as %s, and go on with that?",
                            name, copy);
    } else {
        dialog = (Dialog){"The file has changed", NULL, {"Save copy", "Discard mine", "Cancel"}};
        g_string_printf(
            message, "%s %s, so it will not be overwritten. Your version can be saved as %s.", name,
            desk->document.trouble == TROUBLE_BROKEN
                ? "cannot be read at present"
                : "was changed in a place that you have edited too",
            copy);
    }
    dialog.message = message->str;
    return ui_dialog(desk->ui, &dialog);
}

Transition filing_modals(Filing *filing, Desk *desk)
{
    Question question = filing->question;
    if (question == ASK_RESTORE)
        return offer_recovery(filing, desk);
    if (question == ASK_NOTHING)
        return STAY;
    g_autofree char *copy_path = document_copy_path(&desk->document);
    int answer = ask(filing, desk, copy_path);
    if (answer == DIALOG_OPEN)
        return STAY;
    filing->question = ASK_NOTHING;
    if (answer == ANSWER_KEEP && question == ASK_UNSAVED)
        filing_save(filing, desk);
    else if (answer == ANSWER_KEEP)
        save_copy(filing, desk, copy_path);
    else if (answer == ANSWER_DISCARD && question != ASK_NATIVE_COPY)
        discard(desk);
    else
        filing->leaving = TRANSITION_STAY;
    ui_redraw_in(desk->ui, 0);
    return filing->question == ASK_NOTHING ? (Transition){.kind = filing->leaving} : STAY;
}
