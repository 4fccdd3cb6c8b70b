#include "chart/chart.h"

#include <glib.h>
#include <math.h>
#include <stdarg.h>

#include "chart/validate.h"

const char *const AXIS_NAMES[AXIS_COUNT] = {"x", "y", "z", "pitch", "yaw", "roll"};
const char *const NOTE_KIND_NAMES[NOTE_KIND_COUNT] = {"tap", "hold", "mine", "fake"};
const char *const GAME_NAMES[GAME_COUNT] = {"notefall",  "osu",    "quaver",
                                            "stepmania", "malody", "bms"};
const char *const GAME_TITLES[GAME_COUNT] = {"Notefall",  "osu!mania", "Quaver",
                                             "StepMania", "Malody",    "BMS"};

void chart_init(Chart *chart)
{
    *chart = (Chart){.preview_ms = NAN, .od = NAN, .window_low = -0.25, .window_high = 1.1};
}

static void axes_free(Channel *axes)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        ARRAY_FREE(&axes[axis].curve.points);
        ARRAY_FREE(&axes[axis].keys);
    }
}

void template_free(Template *template)
{
    g_clear_pointer(&template->name, g_free);
    ARRAY_FREE(&template->speed.points);
    axes_free(template->axes);
}

void chart_free(Chart *chart)
{
    char *strings[] = {chart->title,     chart->artist,     chart->author, chart->difficulty,
                       chart->title_alt, chart->artist_alt, chart->audio,  chart->background,
                       chart->source,    chart->tags,       chart->path,   chart->member};
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++)
        g_free(strings[i]);
    ARRAY_EACH (scroll, &chart->scrolls) {
        g_free(scroll->name);
        ARRAY_FREE(&scroll->speeds);
        ARRAY_FREE(&scroll->zooms);
    }
    ARRAY_EACH (template, &chart->templates)
        template_free(template);
    ARRAY_EACH (track, &chart->tracks)
        axes_free(track->axes);
    axes_free(chart->camera);
    ARRAY_EACH (sample, &chart->samples)
        g_free(*sample);
    ARRAY_FREE(&chart->samples);
    ARRAY_FREE(&chart->note_sounds);
    ARRAY_FREE(&chart->sounds);
    ARRAY_FREE(&chart->tempo.points);
    ARRAY_FREE(&chart->meters);
    ARRAY_FREE(&chart->bookmarks);
    ARRAY_FREE(&chart->scrolls);
    ARRAY_FREE(&chart->templates);
    ARRAY_FREE(&chart->notes);
    ARRAY_FREE(&chart->drifts);
    ARRAY_FREE(&chart->tracks);
    warnings_free(&chart->warnings);
    g_free(chart->time_order);
    chart_init(chart);
}

Note note_make(double ms, int lane, NoteKind kind)
{
    NoteEnd end = {.ms = ms, .template_index = NO_TEMPLATE};
    return (Note){.head = end,
                  .tail = end,
                  .appear_ms = -INFINITY,
                  .lane = (uint8_t)lane,
                  .kind = (uint8_t)kind};
}

void note_set_tail(Note *note, double ms)
{
    note->tail.ms = ms;
    note->has_tail = true;
}

void chart_add_note_sound(Chart *chart, Note *note, SampleUse use)
{
    if (note->sound_count++ == 0)
        note->sound_first = (uint32_t)chart->note_sounds.count;
    ARRAY_PUSH(&chart->note_sounds, use);
}

static int compare_notes(const Note *a, const Note *b)
{
    return a->head.ms != b->head.ms ? COMPARE(a->head.ms, b->head.ms) : a->lane - b->lane;
}

// Files list their notes nearly in order, bar the lanes of a chord. Insertion mends that in one
// pass; this returns false as soon as the disorder proves greater.
static bool sort_nearly_ordered(uint32_t *order, size_t count, const Note *notes)
{
    size_t moves_left = LIMIT_LANES * count / 2;
    for (size_t i = 1; i < count; i++) {
        for (size_t at = i; at > 0 && compare_notes(&notes[order[at - 1]], &notes[order[at]]) > 0;
             at--) {
            if (moves_left-- == 0)
                return false;
            uint32_t moved = order[at];
            order[at] = order[at - 1];
            order[at - 1] = moved;
        }
    }
    return true;
}

static int compare_indexes(const void *a, const void *b, void *notes)
{
    const Note *all = notes;
    return compare_notes(&all[*(const uint32_t *)a], &all[*(const uint32_t *)b]);
}

static uint32_t *order_by_time(const Chart *chart)
{
    size_t count = chart->notes.count;
    uint32_t *order = g_new(uint32_t, count + 1);
    for (size_t i = 0; i < count; i++)
        order[i] = (uint32_t)i;
    if (!sort_nearly_ordered(order, count, chart->notes.items))
        g_qsort_with_data(order, (int)count, sizeof *order, compare_indexes, chart->notes.items);
    return order;
}

void chart_sort_notes(Chart *chart)
{
    g_autofree uint32_t *order = order_by_time(chart);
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

static void finish_notes(Chart *chart)
{
    chart->first_ms = chart->last_ms = chart->notes.count > 0 ? chart->notes.items->head.ms : 0;
    chart->judgement_count = 0;
    ARRAY_EACH (note, &chart->notes) {
        if (!note->has_tail)
            note->tail = note->head;
        if (chart->scrolls.count == 0)
            note->scroll_index = PLAIN_TIME;
        if (note->drift_count > 1)
            array_sort(chart->drifts.items + note->drift_first, note->drift_count, sizeof(Keyframe),
                       compare_leading_double);
        chart->first_ms = MIN(chart->first_ms, note->head.ms);
        chart->last_ms = MAX(chart->last_ms, note->tail.ms);
        chart->judgement_count += note->kind == NOTE_HOLD ? 2 : note->kind == NOTE_TAP;
    }
    g_free(chart->time_order);
    chart->time_order = order_by_time(chart);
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
    if (!tempo_build(&chart->tempo, err) || !validate_as_written(chart, err))
        return false;
    sort_moments(chart);
    finish_notes(chart);
    finish_strings(chart);
    return validate_tape_lengths(chart, err);
}

void warnings_add(Warnings *warnings, const char *code, int32_t note, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    ARRAY_PUSH(warnings, (Warning){code, g_utf8_make_valid(message, -1), note});
}

void warnings_free(Warnings *warnings)
{
    ARRAY_EACH (warning, warnings)
        g_free(warning->message);
    ARRAY_FREE(warnings);
}
