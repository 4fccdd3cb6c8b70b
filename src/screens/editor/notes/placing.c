#include "screens/editor/notes/placing.h"

#include "author/edit/note_list.h"

int32_t placing_note_at(const Chart *chart, int lane, double ms)
{
    Range near = {ms - SAME_NOTE_MS, ms + SAME_NOTE_MS};
    NoteRun run = grid_notes_near(chart, near);
    for (const uint32_t *index = run.end; index != run.first;) {
        const Note *note = &chart->notes.items[*--index];
        if (note->lane == lane && note->tail.ms >= near.low)
            return (int32_t)*index;
    }
    return NO_NOTE;
}

void placing_put(Desk *desk, NotePlan plan)
{
    const Chart *chart = desk->session->chart;
    Range under = {plan.ms + SAME_NOTE_MS, plan.tail_ms + SAME_NOTE_MS};
    NoteRun run = grid_notes_near(chart, under);
    Selection covered = {0};
    for (const uint32_t *index = run.first; index != run.end; index++) {
        const Note *note = &chart->notes.items[*index];
        if (note->lane == plan.lane && note->head.ms > under.low)
            selection_add(&covered, *index);
    }
    if (covered.count > 0) {
        notes_delete(desk_draft(desk), &covered);
        desk_commit_part(desk, "place note");
    }
    ARRAY_FREE(&covered);
    notes_place(desk_draft(desk), plan);
    desk_commit_part(desk, "place note");
    desk_end_step(desk);
}

void placing_commit_landed(Desk *desk, const char *name)
{
    if (desk_commit_part(desk, name)) {
        notes_unstack(desk_draft(desk), &desk->selection);
        desk_commit_part(desk, name);
    }
    desk_end_step(desk);
}

void placing_remove(Desk *desk, uint32_t note)
{
    notes_delete(desk_draft(desk), &(Selection){.items = &note, .count = 1});
    desk_commit(desk, "delete note");
}
