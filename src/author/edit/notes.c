#include "author/edit/notes.h"

#include "author/edit/note_list.h"
#include "author/edit/note_sounds.h"
#include "author/snap.h"

#define SHORTEST_HOLD_MS 1.0 // What rounding to whole ms can leave of a hold shrunk to nothing.

static Node *with_kind(Draft *draft, Node *note, const Note *read, const void *context)
{
    NoteKind kind = *(const NoteKind *)context;
    if (read && (read->kind == kind || MAX(read->kind, kind) <= NOTE_HOLD))
        return note;
    if (read && read->kind <= NOTE_HOLD && note_sounds_are_music(draft->chart))
        note = node_with(note, "sound", NULL);
    return node_with(note, "kind",
                     kind > NOTE_HOLD ? node_string(draft->pool, NOTE_KIND_NAMES[kind]) : NULL);
}

// A judged note's kind follows from its tail, so one that is spelled out must go with a change.
static Node *with_tail(Node *note, const Note *read, Node *tail)
{
    if (read->kind <= NOTE_HOLD && read->has_tail != (tail != NULL))
        note = node_with(note, "kind", NULL);
    return tail || read->has_tail ? node_with(note, "tail", tail) : note;
}

void notes_place(Draft *draft, NotePlan plan)
{
    const Tempo *tempo = &draft->chart->tempo;
    Node *note = moment_new(draft->pool, tempo, plan.ms);
    note = node_with(note, "lane", node_number(draft->pool, plan.lane));
    note = with_kind(draft, note, NULL, &plan.kind);
    if (plan.tail_ms > plan.ms + SHORTEST_HOLD_MS)
        note = node_with(note, "tail", moment_new(draft->pool, tempo, plan.tail_ms));
    note_list_add(draft, &(Nodes){&note, 1, 1});
}

void notes_delete(Draft *draft, const Selection *notes)
{
    note_sounds_leave(draft, notes);
    notes_cut(draft, notes);
}

void notes_cut(Draft *draft, const Selection *notes)
{
    note_list_exchange(draft, notes, &(Nodes){0});
}

// Of notes that lie together, the one with the greatest stays. It is 0 for one that was not chosen.
static int claim_of(const Chart *chart, const Selection *notes, uint32_t index)
{
    static const int CLAIMS[NOTE_KIND_COUNT] = {[NOTE_MINE] = 1, [NOTE_TAP] = 2, [NOTE_HOLD] = 3};
    return selection_has(notes, index) ? CLAIMS[chart->notes.items[index].kind] : 0;
}

void notes_unstack(Draft *draft, const Selection *notes)
{
    const Chart *chart = draft->chart;
    const uint32_t *latest[LIMIT_LANES] = {0};
    Selection under = {0};
    for (size_t rank = 0; rank < chart->notes.count; rank++) {
        const uint32_t *index = &chart->time_order[rank];
        const Note *note = &chart->notes.items[*index];
        const uint32_t *other = latest[note->lane];
        if (note->kind == NOTE_FAKE)
            continue;
        latest[note->lane] = index;
        if (!other || note->head.ms > chart->notes.items[*other].head.ms + SAME_NOTE_MS)
            continue;
        int claim = claim_of(chart, notes, *index), others = claim_of(chart, notes, *other);
        if (claim > others) {
            ARRAY_PUSH(&under, *other);
        } else if (others > 0) {
            ARRAY_PUSH(&under, *index);
            latest[note->lane] = other;
        }
    }
    selection_sort(&under);
    notes_delete(draft, &under);
    ARRAY_FREE(&under);
}

typedef struct {
    MomentShift shift;
    int lanes;
    ARRAY(double) held_syncs; // Those of the notes that stay, in order.
} Move;

static Node *moved(Draft *draft, Node *note, const Note *read, const void *context)
{
    const Move *move = context;
    size_t up_to = ARRAY_COUNT_UP_TO(&move->held_syncs, read->head.anchor_ms);
    bool is_held = up_to > 0 && move->held_syncs.items[up_to - 1] == read->head.anchor_ms;
    note = node_with(note, "lane", node_number(draft->pool, read->lane + move->lanes));
    return note_shifted(draft->pool, note, move->shift, !is_held);
}

bool notes_move(Draft *draft, const Selection *notes, double beats, int lanes)
{
    const Chart *chart = draft->chart;
    bool synced = false;
    ARRAY_EACH (index, notes) {
        const Note *note = &chart->notes.items[*index];
        if (note->lane + lanes < 0 || note->lane + lanes >= chart->lanes)
            return false;
        synced |= note->head.offset_kind == OFFSET_SYNC;
    }
    Move move = {.shift = {&chart->tempo, &chart->tempo, beats}, .lanes = lanes};
    for (uint32_t i = 0; synced && i < chart->notes.count; i++)
        if (chart->notes.items[i].head.offset_kind == OFFSET_SYNC && !selection_has(notes, i))
            ARRAY_PUSH(&move.held_syncs, chart->notes.items[i].head.anchor_ms);
    ARRAY_SORT(&move.held_syncs, compare_leading_double);
    (beats == 0 ? note_list_rewrite : note_list_move)(draft, notes, moved, &move);
    ARRAY_FREE(&move.held_syncs);
    return true;
}

static Node *tail_or_head_of(Draft *draft, Node *note)
{
    return node_get(note, "tail") ? node_get(note, "tail") : moment_alone(draft->pool, note);
}

static Node *resized(Draft *draft, Node *note, const Note *read, const void *context)
{
    const Tempo *tempo = &draft->chart->tempo;
    MomentShift shift = {tempo, tempo, *(const double *)context};
    Node *tail = moment_shifted(draft->pool, tail_or_head_of(draft, note), shift);
    bool lasts = moment_ms(tail, tempo) > read->head.ms + SHORTEST_HOLD_MS;
    return with_tail(note, read, lasts ? tail : NULL);
}

void notes_resize(Draft *draft, const Selection *notes, double beats)
{
    note_list_rewrite(draft, notes, resized, &beats);
}

static Node *with_ends(Draft *draft, Node *note, const Note *read, const Range *ms)
{
    const Tempo *tempo = &draft->chart->tempo;
    Node *tail = ms->high > ms->low + SHORTEST_HOLD_MS
                     ? moment_with_time(draft->pool, tail_or_head_of(draft, note), tempo, ms->high)
                     : NULL;
    return with_tail(moment_with_time(draft->pool, note, tempo, ms->low), read, tail);
}

void notes_set_kind(Draft *draft, const Selection *notes, NoteKind kind)
{
    if (kind > NOTE_HOLD)
        note_sounds_leave(draft, notes);
    note_list_rewrite(draft, notes, with_kind, &kind);
}

// A turntable stays where it is, and the keys swap among themselves.
static Node *mirrored(Draft *draft, Node *note, const Note *read, G_GNUC_UNUSED const void *context)
{
    const Chart *chart = draft->chart;
    int keys[LIMIT_LANES], count = 0, place = -1;
    for (int lane = 0; lane < chart->lanes; lane++) {
        if (chart->scratch >> lane & 1)
            continue;
        place = lane == read->lane ? count : place;
        keys[count++] = lane;
    }
    return place < 0 ? note
                     : node_with(note, "lane", node_number(draft->pool, keys[count - 1 - place]));
}

void notes_mirror(Draft *draft, const Selection *notes)
{
    note_list_rewrite(draft, notes, mirrored, NULL);
}

static Node *resnapped(Draft *draft, Node *note, const Note *read, const void *context)
{
    const Chart *chart = draft->chart;
    int division = *(const int *)context;
    Range ms = range_of(snap_nearest(chart, read->head.ms, division));
    if (read->has_tail)
        ms.high = fmax(snap_nearest(chart, read->tail.ms, division),
                       snap_step(chart, ms.low, division, 1));
    return with_ends(draft, note, read, &ms);
}

void notes_resnap(Draft *draft, const Selection *notes, int division)
{
    note_list_rewrite(draft, notes, resnapped, &division);
}
