#include "author/model/compile.h"

#include <math.h>
#include <string.h>

#include "chart/validate.h"

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define MOTION_KEYS KEYS("scrolls", "templates", "camera", "tracks")

typedef struct {
    Compiled *compiled;
    Node *root; // The new version.
    Nodes old, notes;
    size_t first, old_end, end; // Between these, the two lists of notes differ.
    ChartChange *change;
} Job;

static bool differs_in(const Job *job, const char *const *keys)
{
    for (; *keys; keys++)
        if (node_get(job->compiled->root, *keys) != node_get(job->root, *keys))
            return true;
    return false;
}

// It may say so of a change in the order or the number of keys too.
static bool differs_beyond(const Job *job, const char *const *keys)
{
    Node *old = job->compiled->root;
    bool differs = node_count(old) != node_count(job->root);
    for (size_t i = 0; !differs && i < node_count(old); i++) {
        if (node_at(old, i) == node_at(job->root, i))
            continue;
        g_autofree char *before = node_key(node_at(old, i));
        g_autofree char *key = node_key(node_at(job->root, i));
        differs = strcmp(before, key) != 0 || !g_strv_contains(keys, key);
    }
    return differs;
}

static bool means_another(const Job *job, const char *key)
{
    return job->compiled->root &&
           !node_same(node_get(job->compiled->root, key), node_get(job->root, key));
}

// Finds each old note's new index by its id.
static void trace_notes(Job *job)
{
    Node **old = job->old.items, **notes = job->notes.items;
    size_t first = 0, old_end = job->old.count, end = job->notes.count;
    while (first < MIN(old_end, end) && old[first] == notes[first])
        first++;
    for (; first < MIN(old_end, end) && old[old_end - 1] == notes[end - 1]; old_end--)
        end--;
    job->first = first;
    job->old_end = old_end;
    job->end = end;
    if (first == old_end && first == end)
        return;

    NoteMoves *moves = &job->change->moves;
    ARRAY_RESERVE(moves, job->old.count);
    moves->count = job->old.count;
    for (size_t i = 0; i < moves->count; i++)
        moves->items[i] = i < first     ? (int32_t)i
                          : i < old_end ? NO_NOTE
                                        : (int32_t)(i - old_end + end);
    uint32_t *after_old_index = g_new0(uint32_t, job->compiled->pool->last_id + 1);
    for (size_t i = first; i < old_end; i++)
        after_old_index[node_id(old[i])] = (uint32_t)i + 1;
    for (size_t i = first; i < end; i++) {
        uint32_t after = after_old_index[node_id(notes[i])];
        if (after > 0)
            moves->items[after - 1] = (int32_t)i;
        if (after == 0 || old[after - 1] != notes[i])
            ARRAY_PUSH(&job->change->touched, (uint32_t)i);
    }
    g_free(after_old_index);
}

// For an array with an item for each note, and room for the old and the new.
static void move_items(const Job *job, char *items, size_t size)
{
    g_autofree char *middle =
        g_memdup2(items + job->first * size, (job->old_end - job->first) * size);
    if (job->end != job->old_end)
        memmove(items + job->end * size, items + job->old_end * size,
                (job->old.count - job->old_end) * size);
    for (size_t i = job->first; i < job->old_end; i++) {
        int32_t to = job->change->moves.items[i];
        if (to != NO_NOTE)
            memcpy(items + (size_t)to * size, middle + (i - job->first) * size, size);
    }
}

// Those with warnings are read again, since a warning names its note's index.
static void move_notes(const Job *job, Selection *stale)
{
    Chart *chart = job->compiled->chart;
    WrittenNotes *written = &job->compiled->written;
    ARRAY_RESERVE(&chart->notes, job->notes.count);
    ARRAY_RESERVE(written, job->notes.count);
    move_items(job, (char *)chart->notes.items, sizeof(Note));
    move_items(job, (char *)written->items, sizeof(WrittenNote));
    chart->notes.count = written->count = job->notes.count;
    ARRAY_EACH (note, &job->change->touched) {
        chart->notes.items[*note] = note_make(0, 0, NOTE_TAP);
        written->items[*note] = (WrittenNote){0};
        ARRAY_PUSH(stale, *note);
    }
    size_t kept = 0;
    ARRAY_EACH (warning, &chart->warnings) {
        int32_t note = note_carried_over(warning->note, &job->change->moves);
        if (note != NO_NOTE)
            ARRAY_PUSH(stale, (uint32_t)note);
        if (warning->note == NO_NOTE)
            chart->warnings.items[kept++] = *warning;
        else
            g_free(warning->message);
    }
    chart->warnings.count = kept;
}

// From this index on, an entry of the list may have another name or be gone.
static int32_t first_renamed(const Job *job, const char *key)
{
    Node *old = node_get(job->compiled->root, key), *list = node_get(job->root, key);
    size_t count = node_count(old), i = old == list ? count : 0;
    while (i < MIN(count, node_count(list)) &&
           node_same(node_get(node_at(old, i), "name"), node_get(node_at(list, i), "name")))
        i++;
    return i < count ? (int32_t)i : INT32_MAX;
}

static void retime(NoteEnd *end, WrittenEnd written, const Tempo *tempo)
{
    if (!isnan(written.beat))
        end->ms = tempo_ms_at(tempo, written.beat);
    if (end->offset_kind == OFFSET_SYNC && !isnan(written.sync_beat))
        end->anchor_ms = tempo_ms_at(tempo, written.sync_beat);
}

// Brings the notes up to date with the rest of the chart, or lists them if that needs their text.
static void fit_notes(const Job *job, Selection *stale)
{
    Chart *chart = job->compiled->chart;
    bool retimed = differs_in(job, KEYS("bpm", "first_beat_ms"));
    int32_t template = first_renamed(job, "templates"), scroll = first_renamed(job, "scrolls");
    if (!retimed && template == INT32_MAX && !differs_in(job, KEYS("scrolls")))
        return;
    for (uint32_t i = 0; i < chart->notes.count; i++) {
        Note *note = &chart->notes.items[i];
        const WrittenNote *written = &job->compiled->written.items[i];
        note->scroll_index = written->scroll_index;
        if (retimed)
            retime(&note->head, written->head, &chart->tempo);
        if (retimed && note->has_tail)
            retime(&note->tail, written->tail, &chart->tempo);
        if ((retimed && (note->drift_count > 0 || note->appear_ms != -INFINITY)) ||
            MAX(note->head.template_index, note->tail.template_index) >= template ||
            (written->names_scroll && written->scroll_index >= scroll))
            ARRAY_PUSH(stale, i);
    }
}

#define SWAP(a, b)                                                                                 \
    do {                                                                                           \
        __typeof__(a) swapped = (a);                                                               \
        (a) = (b);                                                                                 \
        (b) = swapped;                                                                             \
    } while (0)

// Takes `read`, which gains the knowledge of where the chart came from.
static void replace_chart(Chart *chart, Chart *read)
{
    SWAP(read->path, chart->path);
    SWAP(read->member, chart->member);
    chart_free(chart);
    *chart = *read;
}

static bool read_all_but_notes(const Job *job)
{
    Node *none = node_with_entries(node_get(job->root, "notes"), &(Nodes){0});
    g_autoptr(GString) text = node_file_text(node_with(job->root, "notes", none));
    Chart read, *chart = job->compiled->chart;
    if (!native_read(text->str, text->len, &read, &(Error){0}))
        return false;
    bool lost_tempo = read.tempo.points.count == 0 && chart->tempo.points.count > 0;
    SWAP(read.notes, chart->notes);
    SWAP(read.drifts, chart->drifts);
    SWAP(read.note_sounds, chart->note_sounds);
    SWAP(read.time_order, chart->time_order);
    read.first_ms = chart->first_ms;
    read.last_ms = chart->last_ms;
    read.longest_ms = chart->longest_ms;
    memcpy(read.kind_counts, chart->kind_counts, sizeof read.kind_counts);
    replace_chart(chart, &read);
    return !lost_tempo;
}

static bool read_notes(const Job *job, const Selection *stale)
{
    g_autoptr(GString) text = g_string_new("{\"notes\": [");
    ARRAY_EACH (note, stale) {
        g_string_append(text, note == stale->items ? "" : ",");
        node_write(job->notes.items[*note], text);
    }
    g_string_append(text, "]}");
    return native_reread_notes(text->str, text->len, stale->items, job->compiled->chart,
                               &job->compiled->written, &(Error){0});
}

// As in a drag on the Motion page: every note is as it was, and means what it did.
static bool spares_notes(const Job *job)
{
    return !differs_beyond(job, MOTION_KEYS) && first_renamed(job, "templates") == INT32_MAX &&
           first_renamed(job, "scrolls") == INT32_MAX &&
           node_count(node_get(job->root, "scrolls")) == job->compiled->chart->scrolls.count;
}

// A failure may leave the chart spoilt. It need not mean a bad tree: the drifts of notes that were
// read again stay behind, and count towards their limit.
static bool compile_parts(const Job *job)
{
    if (!job->compiled->root || node_kind(job->root) != NODE_OBJECT ||
        node_kind(node_get(job->root, "notes")) != NODE_LIST || job->notes.count > LIMIT_NOTES)
        return false;
    Selection stale = {0};
    move_notes(job, &stale);
    if (stale.count == 0 && spares_notes(job)) {
        const Chart *chart = job->compiled->chart;
        return read_all_but_notes(job) && validate_counts(chart, &(Error){0}) &&
               validate_tape_lengths(chart, &(Error){0});
    }
    bool sound = !differs_beyond(job, KEYS("notes")) || read_all_but_notes(job);
    if (sound)
        fit_notes(job, &stale);
    selection_sort(&stale);
    sound = sound && read_notes(job, &stale) && chart_finish(job->compiled->chart, &(Error){0});
    ARRAY_FREE(&stale);
    return sound;
}

static bool compile_whole(Compiled *compiled, const Node *root, Error *err)
{
    g_autoptr(GString) text = node_file_text(root);
    Chart read;
    if (!native_read_as_written(text->str, text->len, &read, &compiled->written, err))
        return false;
    replace_chart(compiled->chart, &read);
    return true;
}

bool compile_to(Compiled *compiled, Node *root, ChartChange *change, Error *err)
{
    chart_change_free(change);
    Job job = {.compiled = compiled, .root = root, .change = change};
    job.old = node_entries(node_get(compiled->root, "notes"));
    job.notes = node_entries(node_get(root, "notes"));
    trace_notes(&job);
    bool read = compile_parts(&job) || compile_whole(compiled, root, err);
    ARRAY_FREE(&job.old);
    ARRAY_FREE(&job.notes);
    if (!read) {
        if (compiled->root)
            compile_whole(compiled, compiled->root, &(Error){0});
        chart_change_free(change);
        change->notes = true;
        return false;
    }
    change->notes = differs_beyond(&job, MOTION_KEYS);
    change->music = means_another(&job, "audio") || means_another(&job, "samples") ||
                    means_another(&job, "audio_offset_ms");
    change->background = means_another(&job, "background");
    node_hold(&compiled->root, root);
    return true;
}

void compiled_free(Compiled *compiled)
{
    node_hold(&compiled->root, NULL);
    ARRAY_FREE(&compiled->written);
}

void chart_change_free(ChartChange *change)
{
    ARRAY_FREE(&change->moves);
    ARRAY_FREE(&change->touched);
    *change = (ChartChange){0};
}
