#include "author/selection.h"

#include <string.h>

static size_t count_below(const Selection *selection, uint32_t note)
{
    size_t low = 0, high = selection->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (selection->items[middle] < note)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool selection_has(const Selection *selection, uint32_t note)
{
    size_t at = count_below(selection, note);
    return at < selection->count && selection->items[at] == note;
}

void selection_add(Selection *selection, uint32_t note)
{
    if (selection_has(selection, note))
        return;
    size_t at = count_below(selection, note);
    ARRAY_PUSH(selection, note);
    memmove(selection->items + at + 1, selection->items + at,
            (selection->count - 1 - at) * sizeof note);
    selection->items[at] = note;
}

void selection_remove(Selection *selection, uint32_t note)
{
    if (!selection_has(selection, note))
        return;
    size_t at = count_below(selection, note);
    selection->count--;
    memmove(selection->items + at, selection->items + at + 1,
            (selection->count - at) * sizeof note);
}

void selection_set_range(Selection *selection, const Chart *chart, Range ms)
{
    selection->count = 0;
    for (uint32_t i = 0; i < chart->notes.count; i++)
        if (range_meets(range_of(chart->notes.items[i].head.ms), ms))
            ARRAY_PUSH(selection, i);
}

static uint32_t furthest(const Selection *selection, const Chart *chart, double direction)
{
    const Note *notes = chart->notes.items;
    uint32_t best = selection->items[0];
    ARRAY_EACH (note, selection)
        if (direction * notes[*note].head.ms > direction * notes[best].head.ms)
            best = *note;
    return best;
}

uint32_t selection_first(const Selection *selection, const Chart *chart)
{
    return furthest(selection, chart, -1);
}

uint32_t selection_last(const Selection *selection, const Chart *chart)
{
    return furthest(selection, chart, 1);
}

size_t note_rank(const Chart *chart, double ms, int lane)
{
    size_t low = 0, high = chart->notes.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const Note *note = &chart->notes.items[chart->time_order[middle]];
        if (note->head.ms < ms || (note->head.ms == ms && note->lane < lane))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static int32_t note_ranked(const Chart *chart, size_t rank)
{
    return rank < chart->notes.count ? (int32_t)chart->time_order[rank] : NO_NOTE;
}

int32_t note_carried_over(int32_t note, const NoteMoves *moves)
{
    return note == NO_NOTE || (size_t)note >= moves->count ? note : moves->items[note];
}

static int compare_indexes(const void *a, const void *b)
{
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

void selection_sort(Selection *selection)
{
    ARRAY_SORT(selection, compare_indexes);
    size_t kept = 0;
    ARRAY_EACH (note, selection)
        if (kept == 0 || *note != selection->items[kept - 1])
            selection->items[kept++] = *note;
    selection->count = kept;
}

void selection_carry_over(Selection *selection, const NoteMoves *moves)
{
    size_t kept = 0;
    ARRAY_EACH (note, selection) {
        int32_t index = note_carried_over((int32_t)*note, moves);
        if (index != NO_NOTE)
            selection->items[kept++] = (uint32_t)index;
    }
    selection->count = kept;
    selection_sort(selection);
}

int32_t note_stepped(const Chart *chart, uint32_t note, int step)
{
    size_t rank = note_rank(chart, chart->notes.items[note].head.ms, chart->notes.items[note].lane);
    while (chart->time_order[rank] != note)
        rank++;
    return step < 0 && rank == 0 ? NO_NOTE : note_ranked(chart, step < 0 ? rank - 1 : rank + 1);
}

int32_t note_first_from(const Chart *chart, double ms)
{
    return note_ranked(chart, note_rank(chart, ms, 0));
}
