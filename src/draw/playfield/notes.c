// notes.c: notes' ends, from the farthest to the nearest.
#include <stdlib.h>

#include "base/sort.h"
#include "draw/playfield/painter.h"

#define MOST_HALOS 200 // In a denser crowd they would be a fog, and a slow one.
#define MINE_TURNS_PER_MS 0.0004

// One end of a note, in the eye's space.
static Transform end_place(const Painter *painter, const FrameNote *note, double pos,
                           const Pose *pose)
{
    Transform place = painter_place(painter, note->lane, 0, pos * painter->view->length);
    if (!note->displaced)
        return place;
    Transform displacement = view_pose(painter->view, pose);
    return transform_compose(&place, &displacement);
}

static Cue cue_of(const Painter *painter, const FrameNote *note)
{
    return (Cue){painter_note_colour(painter, note), .is_on = true,
                 .clock_ms = painter->frame->time.ms};
}

static void add_halo(const Painter *painter, const FrameNote *note)
{
    if (note->state != STATE_APPROACHING || note->kind == NOTE_FAKE)
        return;
    Transform place = end_place(painter, note, note->pos, &note->pose);
    paint_outfit(painter, note->lane, ROLE_HALO, &place, cue_of(painter, note),
                 painter_opacity(painter, note->pos), NULL);
}

static void add_head(const Painter *painter, const FrameNote *note)
{
    Transform place = end_place(painter, note, note->pos, &note->pose);
    Role role = note->kind == NOTE_FAKE ? ROLE_FAKE : note->has_tail ? ROLE_HEAD : ROLE_NOTE;
    if (note->kind == NOTE_MINE) {
        double turns = fmod(painter->frame->time.ms * MINE_TURNS_PER_MS, 1);
        Transform spin = transform_roll(2 * G_PI * turns);
        spin.origin.y = painter->look->lanes[note->lane].mine_body.head_y;
        place = transform_compose(&place, &spin);
        role = ROLE_MINE;
    }
    paint_outfit(painter, note->lane, role, &place, cue_of(painter, note),
                 painter_opacity(painter, note->pos), note);
}

static void add_tail(const Painter *painter, const FrameNote *note)
{
    // A skin's tail would make a mine look like something to hold.
    if (note->kind == NOTE_MINE && painter->scene->skin)
        return;
    double pos = painter_tail_pos(painter, note);
    Transform place = end_place(painter, note, pos, &note->tail_pose);
    Cue cue = cue_of(painter, note);
    cue.flipped = pos < note->pos;
    paint_outfit(painter, note->lane, ROLE_TAIL, &place, cue, painter_opacity(painter, pos), note);
}

static void add_selection(const Painter *painter, const FrameNote *note, double pos,
                          const Pose *pose)
{
    Transform place = end_place(painter, note, pos, pose);
    FrameNote undimmed = {.index = note->index};
    paint_outfit(painter, note->lane, ROLE_SELECTION, &place, (Cue){.is_on = true},
                 painter_opacity(painter, pos), &undimmed);
}

static int compare_to_note(const void *index, const void *note)
{
    return COMPARE(*(const uint32_t *)index, ((const FrameNote *)note)->index);
}

static void add_selections(const Painter *painter)
{
    const Frame *frame = painter->frame;
    for (size_t i = 0; i < painter->scene->selected_count && frame->notes.count > 0; i++) {
        const FrameNote *note = bsearch(&painter->scene->selected[i], frame->notes.items,
                                        frame->notes.count, sizeof *note, compare_to_note);
        if (note)
            add_selection(painter, note, note->pos, &note->pose);
        if (note && note->has_tail)
            add_selection(painter, note, painter_tail_pos(painter, note), &note->tail_pose);
    }
}

// Of two in one place, the one earlier in the chart is on top.
static bool is_nearer(const void *context, uint32_t a, uint32_t b)
{
    const FrameNote *notes = context;
    return notes[a].pos != notes[b].pos ? notes[a].pos < notes[b].pos : a < b;
}

void paint_notes(const Painter *painter)
{
    const FrameNote *notes = painter->frame->notes.items;
    uint32_t count = (uint32_t)painter->frame->notes.count, *order = painter->order->far_to_near;
    for (uint32_t i = 0; i < count; i++)
        order[i] = count - 1 - i;
    sort_indexes(order, count, is_nearer, notes);

    for (uint32_t i = 0; i < count && count <= MOST_HALOS; i++)
        add_halo(painter, &notes[order[i]]);
    paint_bodies(painter);
    for (uint32_t i = 0; i < count; i++) {
        const FrameNote *note = &notes[order[i]];
        if (note->state == STATE_HIT)
            continue;
        if (note->has_tail)
            add_tail(painter, note);
        add_head(painter, note);
    }
    add_selections(painter);
}
