#include "screens/editor/filing.h"

#include <stdio.h>
#include <string.h>

#include "screens/editor/actions.h"

const char *filing_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void reload(Desk *desk)
{
    Document *document = &desk->document;
    Chart chart;
    if (document_reload(document, &chart)) {
        desk_show(desk, &chart);
        if (document->edited)
            ui_toast(desk->ui, TOAST_INFO, "Reloaded, with your unsaved edits kept");
    } else if (document->trouble == TROUBLE_BROKEN) {
        fprintf(stderr, "%s\n", document->problem.message);
    }
}

bool filing_poll(Desk *desk, double now_ms)
{
    if (!watch_poll(&desk->document.watch, desk->document.path, now_ms))
        return false;
    reload(desk);
    return true;
}

void filing_undo(Desk *desk, bool forwards)
{
    Chart chart;
    const char *name =
        forwards ? document_redo(&desk->document, &chart) : document_undo(&desk->document, &chart);
    if (!name)
        return;
    desk_show(desk, &chart);
    ui_toast(desk->ui, TOAST_INFO, "%s: %s", forwards ? "Redone" : "Undone", name);
    if (desk->document.trouble == TROUBLE_CONFLICT) // That may have been the edit in the way.
        reload(desk);
}

static void report_save(Filing *filing, Desk *desk, bool saved, const Error *err)
{
    if (saved) {
        ui_toast(desk->ui, TOAST_INFO, "Saved %s", filing_name(desk->document.path));
    } else {
        ui_toast(desk->ui, TOAST_ERROR, "%s", err->message);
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

static void save_copy(Filing *filing, Desk *desk, const char *path)
{
    Chart chart;
    Error err;
    bool saved = document_save_copy(&desk->document, desk->session->chart, path, &chart, &err);
    if (saved)
        desk_show(desk, &chart);
    report_save(filing, desk, saved, &err);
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
    *filing = (Filing){ASK_UNSAVED, kind};
    return false;
}

static void discard(Desk *desk)
{
    Chart chart;
    if (document_discard(&desk->document, &chart))
        desk_show(desk, &chart);
    reload(desk);
}

enum { ANSWER_SAVE, ANSWER_DISCARD };

static int ask(const Filing *filing, Desk *desk, const char *copy_path)
{
    const char *name = filing_name(desk->document.path), *copy = filing_name(copy_path);
    g_autoptr(GString) message = g_string_new("");
    Dialog dialog = {"Unsaved edits", NULL, {"Save", "Discard", "Cancel"}};
    if (filing->question == ASK_UNSAVED) {
        g_string_printf(message, "Save your edits to %s before leaving?", name);
    } else if (filing->question == ASK_NATIVE_COPY) {
        dialog = (Dialog){"Save a native copy", NULL, {"Save copy", "Cancel"}};
        g_string_printf(message,
                        "%s is another game's file, and stays as it is. Save the chart beside it "
                        "as %s, and go on with that?",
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
    if (question == ASK_NOTHING)
        return STAY;
    g_autofree char *copy_path = document_copy_path(&desk->document, desk->session->chart);
    int answer = ask(filing, desk, copy_path);
    if (answer == DIALOG_OPEN)
        return STAY;
    filing->question = ASK_NOTHING;
    if (answer == ANSWER_SAVE && question == ASK_UNSAVED)
        filing_save(filing, desk);
    else if (answer == ANSWER_SAVE)
        save_copy(filing, desk, copy_path);
    else if (answer == ANSWER_DISCARD && question != ASK_NATIVE_COPY)
        discard(desk);
    else
        filing->leaving = TRANSITION_STAY;
    ui_redraw_in(desk->ui, 0);
    return filing->question == ASK_NOTHING ? (Transition){.kind = filing->leaving} : STAY;
}
