#include "author/edit/timing.h"

#include <math.h>
#include <string.h>

#include "author/model/moment.h"

#define SAME_MARK_MS 0.5 // Two tempos, meters or bookmarks as near as this are one.
#define SHORTEST_TEMPO_MS 1.0

size_t timing_tempo_at(const Chart *chart, double ms)
{
    size_t started =
        ARRAY_COUNT_UP_TO(&chart->tempo.points, tempo_beat_at(&chart->tempo, ms) + 1e-6);
    return started - (started > 0);
}

double timing_bpm_at(const Chart *chart, double ms)
{
    const Tempo *tempo = &chart->tempo;
    return tempo->points.count > 0 ? tempo->points.items[timing_tempo_at(chart, ms)].bpm
                                   : tempo_bpm_at(tempo, ms);
}

static void add_entry(Draft *draft, size_t index, Node *beat, double bpm)
{
    Node *entry = node_with(node_make(draft->pool, "{}"), "beat", beat);
    entry = node_with(entry, "bpm", node_number(draft->pool, bpm));
    draft_set(draft, "bpm", node_insert(draft_list(draft, "bpm"), index, entry));
}

static void write_out_first_tempo(Draft *draft)
{
    if (node_count(draft_get(draft, "bpm")) == 0)
        add_entry(draft, 0, node_number(draft->pool, 0), tempo_bpm_at(&draft->chart->tempo, 0));
}

void timing_set_bpm(Draft *draft, size_t index, double bpm)
{
    write_out_first_tempo(draft);
    draft_set(draft, draft_place("bpm[%zu].bpm", index).text, node_number(draft->pool, bpm));
}

double timing_start_ms(const Tempo *tempo, size_t index)
{
    return index > 0 ? tempo->points.items[index].start_ms : tempo->first_beat_ms;
}

void timing_add_tempo(Draft *draft, double ms, double bpm)
{
    const Tempo *tempo = &draft->chart->tempo;
    size_t index = timing_tempo_at(draft->chart, ms + SAME_MARK_MS);
    if (ms <= timing_start_ms(tempo, index) + SAME_MARK_MS) {
        timing_set_bpm(draft, index, bpm);
        return;
    }
    write_out_first_tempo(draft);
    Node *beat = node_get(moment_new(draft->pool, tempo, ms), "beat");
    add_entry(draft, index + 1,
              beat ? beat : moment_beat_value(draft->pool, tempo_beat_at(tempo, ms)), bpm);
}

void timing_remove_tempo(Draft *draft, size_t index)
{
    if (index > 0)
        draft_remove(draft, "bpm", index);
}

void timing_nudge(Draft *draft, size_t index, double by_ms)
{
    const Tempo *tempo = &draft->chart->tempo;
    if (index == 0) {
        double ms = round((tempo->first_beat_ms + by_ms) * 1e6) / 1e6;
        draft_set(draft, "first_beat_ms", node_number(draft->pool, ms));
        return;
    }
    double length_ms = timing_start_ms(tempo, index) - timing_start_ms(tempo, index - 1);
    double bpm = tempo->points.items[index - 1].bpm * length_ms / (length_ms + by_ms);
    if (length_ms + by_ms >= SHORTEST_TEMPO_MS)
        timing_set_bpm(draft, index - 1, round(bpm * 1e9) / 1e9);
}

// Other tools' keys are left alone: their beats may mean something else.
static Node *scaled(NodePool *pool, Node *node, double factor)
{
    if (node_count(node) == 0)
        return node;
    Nodes entries = node_entries(node);
    ARRAY_EACH (entry, &entries) {
        g_autofree char *key = node_kind(node) == NODE_OBJECT ? node_key(*entry) : g_strdup("");
        if (!g_str_has_prefix(key, "x_") && strcmp(key, "beat") != 0)
            *entry = scaled(pool, *entry, factor);
    }
    node = node_with_entries(node, &entries);
    ARRAY_FREE(&entries);
    double beat = moment_beat(node);
    return isnan(beat) ? node : moment_with_beat(pool, node, beat * factor);
}

void timing_scale(Draft *draft, double factor)
{
    const Tempo *tempo = &draft->chart->tempo;
    draft->root = scaled(draft->pool, draft->root, factor);
    for (size_t i = 0; i < MAX(tempo->points.count, 1); i++)
        timing_set_bpm(draft, i,
                       factor *
                           (i > 0 ? tempo->points.items[i].bpm : tempo_bpm_at(tempo, -INFINITY)));
}

// The place in time of the last of `count` items that is at this time, or `count`.
static size_t rank_at(const void *items, size_t count, size_t item_size, double ms)
{
    size_t up_to = array_count_up_to(items, count, item_size, ms + SAME_MARK_MS);
    return up_to > array_count_up_to(items, count, item_size, ms - SAME_MARK_MS) ? up_to - 1
                                                                                 : count;
}

void timing_set_meter(Draft *draft, double ms, double beats)
{
    const Chart *chart = draft->chart;
    size_t rank = rank_at(chart->meters.items, chart->meters.count, sizeof(Meter), ms);
    Node *value = node_number(draft->pool, beats);
    if (rank < chart->meters.count) {
        size_t index = draft_timed_index(draft, "meters", rank, NULL);
        draft_set(draft, draft_place("meters[%zu].beats", index).text, value);
        return;
    }
    Node *meter = node_with(moment_new(draft->pool, &chart->tempo, ms), "beats", value);
    draft_insert_timed(draft, "meters", &meter, 1);
}

void timing_remove_meter(Draft *draft, size_t index)
{
    draft_remove(draft, "meters", draft_timed_index(draft, "meters", index, NULL));
}

void timing_toggle_bookmark(Draft *draft, double ms)
{
    const Chart *chart = draft->chart;
    size_t rank = rank_at(chart->bookmarks.items, chart->bookmarks.count, sizeof(double), ms);
    Node *bookmark = moment_new(draft->pool, &chart->tempo, ms);
    if (rank < chart->bookmarks.count)
        draft_remove(draft, "bookmarks", draft_timed_index(draft, "bookmarks", rank, NULL));
    else
        draft_insert_timed(draft, "bookmarks", &bookmark, 1);
}
