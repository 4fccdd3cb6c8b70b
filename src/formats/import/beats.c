#include "formats/import/beats.h"

#include <glib.h>
#include <math.h>
#include <xxhash.h>

// Gimmick charts go far past both. Within them, a beat's number stays precise enough to place it.
#define SLOWEST_BPM 0.01
#define FASTEST_BPM 1e7
#define LONGEST_BAR 1e6
#define TIE_SLACK 1e-6

void beats_add_tempo(Tempo *tempo, double beat, double bpm)
{
    if (!(bpm > 0) || !isfinite(bpm) || !(fabs(tempo->first_beat_ms) <= LIMIT_TIME_MS))
        return;
    if (tempo->points.count == 0) {
        ARRAY_PUSH(&tempo->points, (TempoPoint){0, bpm, tempo->first_beat_ms});
        return;
    }
    TempoPoint *last = &ARRAY_LAST(&tempo->points);
    double ms = last->start_ms + (beat - last->beat) * MS_PER_MINUTE / last->bpm;
    if (beat <= last->beat)
        last->bpm = bpm;
    else if (bpm != last->bpm && ms <= LIMIT_TIME_MS)
        ARRAY_PUSH(&tempo->points, (TempoPoint){beat, bpm, ms});
}

void beats_add_meter(Chart *chart, double ms, double beats)
{
    bool is_default = chart->meters.count == 0 && beats == 4 && ms == chart->tempo.first_beat_ms;
    if (is_default || !(fabs(ms) <= LIMIT_TIME_MS) || !(beats >= 0 && beats <= LONGEST_BAR))
        return;
    while (chart->meters.count > 0 && ARRAY_LAST(&chart->meters).ms >= ms)
        chart->meters.count--;
    ARRAY_PUSH(&chart->meters, (Meter){ms, beats});
}

void beats_add_timing_point(Chart *chart, double ms, double bpm, double beats_per_bar)
{
    if (isnan(bpm) || ms > LIMIT_TIME_MS)
        return;
    ms = fmax(ms, -LIMIT_TIME_MS);
    if (chart->tempo.points.count == 0)
        chart->tempo.first_beat_ms = ms;
    beats_add_tempo(&chart->tempo, tempo_beat_at(&chart->tempo, ms),
                    CLAMP(fabs(bpm), SLOWEST_BPM, FASTEST_BPM));
    beats_add_meter(chart, ms, beats_per_bar);
}

// GLib's own hash of a double keeps only its whole part.
static guint hash_value(const void *stretch)
{
    return (guint)XXH3_64bits(&((const Stretch *)stretch)->value, sizeof(double));
}

double stretches_longest(Stretches *stretches, double otherwise)
{
    // The first stretch of each value comes to hold their total.
    g_autoptr(GHashTable) firsts = g_hash_table_new(hash_value, g_double_equal);
    ARRAY_EACH (stretch, stretches) {
        Stretch *first = g_hash_table_lookup(firsts, stretch);
        if (first)
            first->length += stretch->length;
        else
            g_hash_table_add(firsts, stretch);
    }
    Stretch longest = {otherwise, -INFINITY};
    ARRAY_EACH (stretch, stretches)
        if (stretch->length > longest.length + TIE_SLACK &&
            g_hash_table_lookup(firsts, stretch) == stretch)
            longest = *stretch;
    ARRAY_FREE(stretches);
    return longest.value;
}

double beats_most_common(const TimedValues *points, const Chart *chart)
{
    double until_ms = -INFINITY;
    ARRAY_EACH (note, &chart->notes)
        until_ms = MAX(until_ms, note->tail.ms);
    Stretches stretches = {0};
    double first = 1;
    // Backwards, because a tie goes to the value used last.
    for (size_t i = points->count; i-- > 0;) {
        TimedValue point = points->items[i];
        bool usable = isnormal(point.value);
        first = usable ? point.value : first;
        if (point.ms > until_ms)
            continue;
        if (usable)
            ARRAY_PUSH(&stretches,
                       (Stretch){point.value, trunc(until_ms - (i == 0 ? 0 : point.ms))});
        until_ms = point.ms;
    }
    return stretches_longest(&stretches, first);
}
