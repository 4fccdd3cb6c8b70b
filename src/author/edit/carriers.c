#include "author/edit/carriers.h"

#include "author/edit/note_list.h"

static void add_scroll(Draft *draft, const char *name)
{
    Node *unused = draft_unused_name(draft, "scrolls", name);
    draft_append(draft, "scrolls", node_with(node_make(draft->pool, "{}"), "name", unused));
}

Place scrolls_speeds(Draft *draft, size_t scroll)
{
    if (node_count(draft_get(draft, "scrolls")) == 0)
        add_scroll(draft, "main");
    return draft_place("scrolls[%zu].speeds", scroll);
}

void scrolls_add(Draft *draft)
{
    scrolls_speeds(draft, 0);
    add_scroll(draft, "scroll");
}

// Scroll 0 needs no naming, unless a template would take the note off it.
static Node *on_scroll(Draft *draft, Node *note, const Note *read, const void *context)
{
    size_t scroll = *(const size_t *)context;
    bool is_default = scroll == 0 && read->head.template_index == NO_TEMPLATE;
    return node_with(note, "scroll", is_default ? NULL : note_reference(draft, "scrolls", scroll));
}

void scrolls_assign(Draft *draft, const Selection *notes, size_t scroll)
{
    note_list_rewrite(draft, notes, on_scroll, &scroll);
}

void scrolls_set_initial_speed(Draft *draft, size_t scroll, double speed)
{
    scrolls_speeds(draft, scroll);
    Place place = draft_place("scrolls[%zu]", scroll);
    Node *old = draft_get(draft, place.text);
    Node *value = speed == 1 ? NULL : node_number(draft->pool, speed);
    draft_set(draft, place.text,
              node_with_at_place(old, "initial_speed", value, node_get(old, "name") ? 1 : 0));
}

typedef struct {
    int32_t scroll;
    Node *name; // Its new one, or NULL if it is deleted.
} Renaming;

static Node *renamed(Draft *draft, Node *note, const Note *read, const void *context)
{
    const Renaming *renaming = context;
    NodeKind form = node_kind(node_get(note, "scroll"));
    if (read->scroll_index == renaming->scroll && (form == NODE_STRING || !renaming->name))
        return node_with(note, "scroll", renaming->name);
    return !renaming->name && form == NODE_NUMBER
               ? node_with(note, "scroll", node_number(draft->pool, read->scroll_index - 1))
               : note;
}

static void rename_in_notes(Draft *draft, Renaming renaming)
{
    Selection notes = {0};
    for (uint32_t i = 0; i < draft->chart->notes.count; i++)
        if (draft->chart->notes.items[i].scroll_index >= renaming.scroll)
            ARRAY_PUSH(&notes, i);
    note_list_rewrite(draft, &notes, renamed, &renaming);
    ARRAY_FREE(&notes);
}

void scrolls_rename(Draft *draft, size_t scroll, const char *name)
{
    scrolls_speeds(draft, scroll);
    Node *value = draft_name_entry(draft, "scrolls", scroll, name);
    rename_in_notes(draft, (Renaming){(int32_t)scroll, value});
}

void scrolls_delete(Draft *draft, size_t scroll)
{
    draft_remove(draft, "scrolls", scroll);
    rename_in_notes(draft, (Renaming){(int32_t)scroll, NULL});
}

static Node *lane_list(NodePool *pool, uint32_t lanes)
{
    Node *list = node_make(pool, "[]");
    for (int lane = 0; lane < LIMIT_LANES; lane++)
        if (lanes >> lane & 1)
            list = node_insert(list, node_count(list), node_number(pool, lane));
    return list;
}

void tracks_add(Draft *draft, uint32_t lanes)
{
    for (size_t track = draft->chart->tracks.count; track-- > 0;) {
        uint32_t own = draft->chart->tracks.items[track].lanes;
        if ((own & ~lanes) == 0)
            tracks_remove(draft, track);
        else if (own & lanes)
            draft_set(draft, draft_place("tracks[%zu].lanes", track).text,
                      lane_list(draft->pool, own & ~lanes));
    }
    draft_append(draft, "tracks",
                 node_with(node_make(draft->pool, "{}"), "lanes", lane_list(draft->pool, lanes)));
}

void tracks_remove(Draft *draft, size_t track)
{
    draft_remove(draft, "tracks", track);
}
