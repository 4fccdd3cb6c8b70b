#include "screens/editor/motion/note_tools.h"

#include "author/edits.h"

static const Tool ASSIGN = {"Assign (Enter)", SDLK_RETURN,
                            "Give this template to the selected notes."};
static const Tool SYNC = {"Sync phrase (Y)", SDLK_y,
                          "Make the selected notes move as one body, on this template. Its 0 ms is "
                          "the first note's hit; with Shift+Y, the last note's."};
static const Tool UNASSIGN = {"Unassign (U)", SDLK_u,
                              "Take the template, offset and sync off the selected notes."};

static void commit(Desk *desk, GString *draft, const char *name, const char *outcome)
{
    size_t count = desk->selection.count;
    if (desk_commit(desk, draft, name))
        ui_toast(desk->ui, TOAST_INFO, "%zu note%s %s", count, count == 1 ? "" : "s", outcome);
}

static void assign(Desk *desk, int32_t template)
{
    GString *draft = desk_draft(desk);
    edit_assign(draft, &desk->selection, template);
    if (template == NO_TEMPLATE)
        commit(desk, draft, "unassign template", "unassigned");
    else
        commit(desk, draft, "assign template", "assigned");
}

static void sync_at(Desk *desk, int32_t template, uint32_t anchor)
{
    GString *draft = desk_draft(desk);
    edit_sync(draft, &desk->selection, template, anchor);
    commit(desk, draft, "sync notes", "synced");
}

void note_tools_frame(Desk *desk, int32_t template, Rect row)
{
    Tools *tools = &desk->tools;
    const Selection *selection = &desk->selection;
    bool any = selection->count > 0, several = selection->count > 1;
    if (tool_button(tools, tools_cut_part(&row, 3), ASSIGN, tool_ready_if(any)))
        assign(desk, template);
    if (tool_button(tools, tools_cut_part(&row, 2), SYNC, tool_ready_if(several)))
        sync_at(desk, template, selection_first(selection, desk->session->chart));
    if (several && !tools->keys_off && ui_key_with(desk->ui, SDLK_y, KMOD_SHIFT))
        sync_at(desk, template, selection_last(selection, desk->session->chart));
    if (tool_button(tools, row, UNASSIGN, tool_ready_if(any)))
        assign(desk, NO_TEMPLATE);
}
