// finish.c: puts a chart that a reader has filled in order, and has it checked.
#include <glib.h>
#include <string.h>

#include "chart/chart.h"
#include "chart/validate.h"

static int compare_notes(const Note *a, const Note *b)
{
    return a->head.ms != b->head.ms ? COMPARE(a->head.ms, b->head.ms) : a->lane - b->lane;
}

static int compare_indexes(const void *a, const void *b, void *notes)
{
    const Note *all = notes;
    return compare_notes(&all[*(const uint32_t *)a], &all[*(const uint32_t *)b]);
}

// Files list their notes nearly in order, bar the lanes of a chord. Insertion mends that as they
// go by, and gives way to a full sort if the disorder proves greater.
typedef struct {
    Note *notes;
    uint32_t *order;
    size_t count, moves_left;
} Sorter;

static Sorter sorter_start(const Chart *chart)
{
    return (Sorter){chart->notes.items, g_new(uint32_t, chart->notes.count + 1), 0,
                    LIMIT_LANES * chart->notes.count / 2};
}

static void sorter_take_next(Sorter *sorter)
{
    size_t next = sorter->count++, at = next;
    for (; at > 0 && sorter->moves_left > 0 &&
           compare_notes(&sorter->notes[sorter->order[at - 1]], &sorter->notes[next]) > 0;
         at--, sorter->moves_left--)
        sorter->order[at] = sorter->order[at - 1];
    sorter->order[at] = (uint32_t)next;
}

static uint32_t *sorter_finish(Sorter *sorter)
{
    if (sorter->moves_left == 0)
        g_qsort_with_data(sorter->order, (int)sorter->count, sizeof *sorter->order, compare_indexes,
                          sorter->notes);
    return sorter->order;
}

void chart_sort_notes(Chart *chart)
{
    Sorter sorter = sorter_start(chart);
    while (sorter.count < chart->notes.count)
        sorter_take_next(&sorter);
    uint32_t *order = sorter_finish(&sorter);
    Note *notes = chart->notes.items;
    // Follows each cycle of the permutation, so that no second copy of the notes is needed.
    for (uint32_t start = 0; start < chart->notes.count; start++) {
        if (order[start] == start)
            continue;
        Note displaced = notes[start];
        for (uint32_t at = start; order[at] != at;) {
            uint32_t from = order[at];
            notes[at] = from == start ? displaced : notes[from];
            order[at] = at;
            at = from;
        }
    }
    g_free(order);
}

static void sort_axes(Channel *axes)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        ARRAY_SORT(&axes[axis].keys, compare_leading_double);
}

static void sort_moments(Chart *chart)
{
    ARRAY_SORT(&chart->meters, compare_leading_double);
    ARRAY_SORT(&chart->bookmarks, compare_leading_double);
    ARRAY_SORT(&chart->sounds, compare_leading_double);
    ARRAY_EACH (scroll, &chart->scrolls) {
        ARRAY_SORT(&scroll->speeds, compare_leading_double);
        ARRAY_SORT(&scroll->zooms, compare_leading_double);
    }
    ARRAY_EACH (track, &chart->tracks)
        sort_axes(track->axes);
    sort_axes(chart->camera);
}

// In one pass, since each costs an edit of a large chart more than the work done in it.
static bool finish_notes(Chart *chart, Error *err)
{
    chart->first_ms = chart->last_ms = chart->notes.count > 0 ? chart->notes.items->head.ms : 0;
    chart->longest_ms = 0;
    memset(chart->kind_counts, 0, sizeof chart->kind_counts);
    Sorter sorter = sorter_start(chart);
    ARRAY_EACH (note, &chart->notes) {
        if (!validate_note(chart, sorter.count, err)) {
            g_free(sorter.order);
            return false;
        }
        if (!note->has_tail)
            note->tail = note->head;
        if (chart->scrolls.count == 0)
            note->scroll_index = PLAIN_TIME;
        if (note->drift_count > 1)
            array_sort(chart->drifts.items + note->drift_first, note->drift_count, sizeof(Keyframe),
                       compare_leading_double);
        chart->first_ms = MIN(chart->first_ms, note->head.ms);
        chart->last_ms = MAX(chart->last_ms, note->tail.ms);
        chart->longest_ms = MAX(chart->longest_ms, note->tail.ms - note->head.ms);
        chart->kind_counts[note->kind]++;
        sorter_take_next(&sorter);
    }
    g_free(chart->time_order);
    chart->time_order = sorter_finish(&sorter);
    return true;
}

static void finish_strings(Chart *chart)
{
    char **strings[] = {&chart->title,     &chart->artist,     &chart->author, &chart->difficulty,
                        &chart->title_alt, &chart->artist_alt, &chart->audio,  &chart->background,
                        &chart->source,    &chart->tags};
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++) {
        char *valid = g_utf8_make_valid(*strings[i] ? *strings[i] : "", -1);
        g_free(*strings[i]);
        *strings[i] = valid;
    }
}

bool chart_finish(Chart *chart, Error *err)
{
    if (!tempo_build(&chart->tempo, err) || !validate_all_but_notes(chart, err) ||
        !finish_notes(chart, err))
        return false;
    sort_moments(chart);
    finish_strings(chart);
    return validate_tape_lengths(chart, err);
}
