#include "screens/editor/motion/note_tools.h"

#include "author/edit/templates.h"
#include "screens/editor/motion/actions.h"

static void commit(Desk *desk, const char *name, const char *outcome)
{
    size_t count = desk->selection.count;
    if (desk_commit(desk, name))
        ui_toast(desk->ui, TOAST_INFO, "%zu note%s %s", count, count == 1 ? "" : "s", outcome);
}

static void assign(Desk *desk, int32_t template)
{
    templates_assign(desk_draft(desk), &desk->selection, template);
    if (template == NO_TEMPLATE)
        commit(desk, "unassign template", "unassigned");
    else
        commit(desk, "assign template", "assigned");
}

static void sync_at(Desk *desk, int32_t template, uint32_t anchor)
{
    templates_sync(desk_draft(desk), &desk->selection, template, anchor);
    commit(desk, "sync notes", "synced");
}

void note_tools_frame(Desk *desk, int32_t template, Rect row)
{
    Ui *ui = desk->ui;
    const Selection *selection = &desk->selection;
    bool any = selection->count > 0, several = selection->count > 1;
    if (ui_action_button(ui, rows_cut_part(&row, 3), action_if(MOTION[MOTION_ASSIGN], any)))
        assign(desk, template);
    if (ui_action_button(ui, rows_cut_part(&row, 2), action_if(MOTION[MOTION_SYNC], several)))
        sync_at(desk, template, selection_first(selection, desk->session->chart));
    if (several && ui_action(ui, MOTION[MOTION_SYNC_LAST]))
        sync_at(desk, template, selection_last(selection, desk->session->chart));
    if (ui_action_button(ui, row, action_if(MOTION[MOTION_UNASSIGN], any)))
        assign(desk, NO_TEMPLATE);
}
