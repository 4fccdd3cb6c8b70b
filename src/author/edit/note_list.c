#include "author/edit/note_list.h"

#include "author/edit/note_sounds.h"

void note_list_rewrite(Draft *draft, const Selection *notes, NoteRewrite *rewrite,
                       const void *context)
{
    Node *list = draft_get(draft, "notes");
    Nodes all = node_entries(list);
    ARRAY_EACH (index, notes)
        all.items[*index] =
            rewrite(draft, all.items[*index], &draft->chart->notes.items[*index], context);
    draft_set(draft, "notes", node_with_entries(list, &all));
    ARRAY_FREE(&all);
}

void note_list_move(Draft *draft, const Selection *notes, NoteRewrite *rewrite, const void *context)
{
    Node *list = draft_get(draft, "notes");
    Selection removed = {0};
    Nodes added = {0};
    ARRAY_EACH (index, notes) {
        Node *old = node_at(list, *index);
        Node *note = rewrite(draft, old, &draft->chart->notes.items[*index], context);
        if (note != old) {
            ARRAY_PUSH(&removed, *index);
            ARRAY_PUSH(&added, note);
        }
    }
    note_list_exchange(draft, &removed, &added);
    ARRAY_FREE(&removed);
    ARRAY_FREE(&added);
}

typedef struct {
    size_t before; // The index of the note that it goes before.
    double ms;
    int lane;
    Node *note;
} Arrival;

static int compare_arrivals(const void *a, const void *b)
{
    const Arrival *first = a, *second = b;
    return first->before != second->before ? COMPARE(first->before, second->before)
           : first->ms != second->ms       ? COMPARE(first->ms, second->ms)
                                           : first->lane - second->lane;
}

static Arrival arrival_of(const Chart *chart, Node *note)
{
    Arrival arrival = {chart->notes.count, moment_ms(note, &chart->tempo),
                       (int)node_as_number(node_get(note, "lane"), 0), note};
    // A chord's notes may be written in any order, so the first few to follow are all looked at.
    size_t rank = note_rank(chart, arrival.ms, arrival.lane);
    for (size_t i = rank; i < MIN(rank + LIMIT_LANES, chart->notes.count); i++) {
        uint32_t index = chart->time_order[i];
        if (chart->notes.items[index].head.ms ==
            chart->notes.items[chart->time_order[rank]].head.ms)
            arrival.before = MIN(arrival.before, index);
    }
    return arrival;
}

void note_list_exchange(Draft *draft, const Selection *removed, const Nodes *added)
{
    if (removed->count + added->count == 0)
        return;
    ARRAY(Arrival) arrivals = {0};
    ARRAY_EACH (note, added)
        ARRAY_PUSH(&arrivals, arrival_of(draft->chart, *note));
    ARRAY_SORT(&arrivals, compare_arrivals);
    Node *list = draft_list(draft, "notes");
    Nodes old = node_entries(list), all = {0};
    ARRAY_RESERVE(&all, old.count + added->count);
    for (size_t i = 0, arrived = 0, gone = 0; i <= old.count; i++) {
        while (arrived < arrivals.count && arrivals.items[arrived].before == i)
            ARRAY_PUSH(&all, arrivals.items[arrived++].note);
        if (gone < removed->count && removed->items[gone] == i)
            gone++;
        else if (i < old.count)
            ARRAY_PUSH(&all, old.items[i]);
    }
    draft_set(draft, "notes", node_with_entries(list, &all));
    ARRAY_FREE(&arrivals);
    ARRAY_FREE(&old);
    ARRAY_FREE(&all);
}

static void find_beginning_at(const Chart *chart, double ms, int lane, Selection *found)
{
    for (size_t i = note_rank(chart, ms - SAME_NOTE_MS, 0); i < chart->notes.count; i++) {
        const Note *note = &chart->notes.items[chart->time_order[i]];
        if (note->head.ms > ms + SAME_NOTE_MS)
            break;
        if (note->lane == lane)
            ARRAY_PUSH(found, chart->time_order[i]);
    }
}

void note_list_add(Draft *draft, const Nodes *notes)
{
    Node *list = draft_get(draft, "notes");
    Selection covered = {0}, silenced = {0};
    Nodes added = {0};
    ARRAY_EACH (note, notes) {
        Arrival arrival = arrival_of(draft->chart, *note);
        size_t first = covered.count;
        find_beginning_at(draft->chart, arrival.ms, arrival.lane, &covered);
        for (size_t i = first; i < covered.count; i++) {
            Node *sound = node_get(node_at(list, covered.items[i]), "sound");
            if (!node_get(arrival.note, "sound") && !node_get(arrival.note, "kind"))
                arrival.note = node_with(arrival.note, "sound", sound);
            if (!node_same(sound, node_get(arrival.note, "sound")))
                ARRAY_PUSH(&silenced, covered.items[i]);
        }
        ARRAY_PUSH(&added, node_like(arrival.note, node_at(list, 0)));
    }
    selection_sort(&covered);
    selection_sort(&silenced);
    note_sounds_take_back(draft, notes);
    note_sounds_leave(draft, &silenced);
    note_list_exchange(draft, &covered, &added);
    ARRAY_FREE(&covered);
    ARRAY_FREE(&silenced);
    ARRAY_FREE(&added);
}

static Node *with_member_shifted(NodePool *pool, Node *object, const char *key, MomentShift shift)
{
    Node *moment = node_get(object, key);
    return moment ? node_with(object, key, moment_shifted(pool, moment, shift)) : object;
}

static Node *end_shifted(NodePool *pool, Node *end, MomentShift shift, bool with_sync)
{
    end = moment_shifted(pool, end, shift);
    return with_sync ? with_member_shifted(pool, end, "sync", shift) : end;
}

Node *note_shifted(NodePool *pool, Node *note, MomentShift shift, bool with_syncs)
{
    Node *tail = node_get(note, "tail"), *drift = node_get(note, "drift");
    note = with_member_shifted(pool, end_shifted(pool, note, shift, with_syncs), "appear", shift);
    if (tail)
        note = node_with(note, "tail", end_shifted(pool, tail, shift, with_syncs));
    if (!drift)
        return note;
    Nodes keys = node_entries(drift);
    ARRAY_EACH (key, &keys)
        *key = moment_shifted(pool, *key, shift);
    note = node_with(note, "drift", node_with_entries(drift, &keys));
    ARRAY_FREE(&keys);
    return note;
}

Node *note_reference(const Draft *draft, const char *list, size_t index)
{
    Node *name = node_get(node_at(draft_get(draft, list), index), "name");
    return name ? name : node_number(draft->pool, (double)index);
}
