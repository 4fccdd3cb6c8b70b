#include "author/edit/effects.h"

#include <math.h>

#include "author/edit/carriers.h"
#include "author/edit/keys.h"
#include "author/model/moment.h"
#include "motion/keyframes.h"
#include "motion/tape.h"

#define TELEPORT_DELAY_BEATS (1.0 / 192) // On the hit itself, the note would never reach the line.

void effects_list_hits(const Chart *chart, const Selection *notes, Hits *hits)
{
    double last_ms = -INFINITY;
    hits->count = 0;
    ARRAY_EACH (index, notes) {
        ARRAY_PUSH(hits, chart->notes.items[*index].head.ms);
        last_ms = fmax(last_ms, chart->notes.items[*index].tail.ms);
    }
    if (notes->count > 0)
        ARRAY_PUSH(hits, last_ms);
    ARRAY_SORT(hits, compare_leading_double);
    size_t kept = 0;
    ARRAY_EACH (ms, hits)
        if (kept == 0 || *ms > hits->items[kept - 1] + SAME_TIME_MS)
            hits->items[kept++] = *ms;
    hits->count = kept;
}

// The scroll's speeds as they are, led by the one that it starts with.
static Keyframes speeds_of(const Chart *chart, size_t scroll)
{
    Keyframes keys = {0};
    keys_list(chart, (KeyLine){.kind = LINE_SPEED, .owner = scroll}, &keys);
    double first = scroll < chart->scrolls.count ? chart->scrolls.items[scroll].initial_speed : 1;
    ARRAY_PUSH(&keys, (Keyframe){.ms = -INFINITY, .value = first});
    ARRAY_SORT(&keys, compare_leading_double);
    return keys;
}

static double speed_at(const Keyframes *speeds, double ms)
{
    return speeds->items[ARRAY_COUNT_UP_TO(speeds, ms) - 1].value;
}

static double mean_speed(const Keyframes *speeds, Range ms)
{
    double distance = 0;
    for (size_t i = ARRAY_COUNT_UP_TO(speeds, ms.low) - 1;
         i < speeds->count && speeds->items[i].ms < ms.high; i++) {
        double end = i + 1 < speeds->count ? fmin(speeds->items[i + 1].ms, ms.high) : ms.high;
        distance += speeds->items[i].value * (end - fmax(speeds->items[i].ms, ms.low));
    }
    return distance / (ms.high - ms.low);
}

static Node *entry_of(Draft *draft, double ms, const char *key, double value)
{
    return node_with(moment_new(draft->pool, &draft->chart->tempo, ms), key,
                     node_number(draft->pool, value));
}

// Puts `steps` in place of the speeds over the hits, and frees both lists. One that changes
// nothing is left out.
static void write_speeds(Draft *draft, size_t scroll, const Hits *hits, Keyframes *old,
                         Keyframes *steps)
{
    Range ms = {hits->items[0] - SAME_TIME_MS, ARRAY_LAST(hits) + SAME_TIME_MS};
    double speed = speed_at(old, ms.low);
    Nodes entries = {0};
    ARRAY_EACH (step, steps)
        step->value = round(step->value * 1e9) / 1e9;
    ARRAY_PUSH(steps, (Keyframe){.ms = ARRAY_LAST(hits), .value = speed_at(old, ms.high)});
    ARRAY_EACH (step, steps) {
        if (step->value != speed)
            ARRAY_PUSH(&entries, entry_of(draft, step->ms, "speed", step->value));
        speed = step->value;
    }
    keys_clear(draft, (KeyLine){.kind = LINE_SPEED, .owner = scroll}, ms);
    draft_insert_timed(draft, scrolls_speeds(draft, scroll).text, entries.items, entries.count);
    ARRAY_FREE(&entries);
    ARRAY_FREE(old);
    ARRAY_FREE(steps);
}

static double part_way_ms(const Tempo *tempo, Range ms, double share)
{
    double first = tempo_beat_at(tempo, ms.low), last = tempo_beat_at(tempo, ms.high);
    return share == 0   ? ms.low
           : share == 1 ? ms.high
                        : tempo_ms_at(tempo, first + share * (last - first));
}

void effects_ramp(Draft *draft, size_t scroll, const Hits *hits, Ramp ramp)
{
    if (hits->count < 2)
        return;
    Range ms = {hits->items[0], ARRAY_LAST(hits)};
    const Keyframe ends[] = {{ms.low, ramp.from, ramp.ease}, {ms.high, ramp.to, EASE_LINEAR}};
    Keyframes old = speeds_of(draft->chart, scroll), steps = {0};
    for (int i = 0; i < ramp.steps; i++) {
        double from = part_way_ms(&draft->chart->tempo, ms, (double)i / ramp.steps);
        double to = part_way_ms(&draft->chart->tempo, ms, (double)(i + 1) / ramp.steps);
        // Simpson's rule, which is exact for every ease.
        double mean =
            (keyframes_value(ends, 2, from) + 4 * keyframes_value(ends, 2, (from + to) / 2) +
             keyframes_value(ends, 2, to)) /
            6;
        ARRAY_PUSH(&steps, (Keyframe){.ms = from, .value = mean});
    }
    write_speeds(draft, scroll, hits, &old, &steps);
}

void effects_stutter(Draft *draft, size_t scroll, const Hits *hits, Stutter stutter)
{
    if (hits->count < 2)
        return;
    Keyframes old = speeds_of(draft->chart, scroll), steps = {0};
    for (size_t i = 1; i < hits->count; i++) {
        Range gap = {hits->items[i - 1], hits->items[i]};
        double turn_ms = part_way_ms(&draft->chart->tempo, gap, stutter.share);
        double mean = mean_speed(&old, gap), share = (turn_ms - gap.low) / (gap.high - gap.low);
        // Times are rounded, which would turn a speed of 0.5 into 0.499999997.
        share = fabs(share - stutter.share) < 1e-7 ? stutter.share : share;
        ARRAY_PUSH(&steps, (Keyframe){.ms = gap.low, .value = mean * stutter.burst});
        ARRAY_PUSH(&steps, (Keyframe){.ms = turn_ms,
                                      .value = mean * (1 - stutter.burst * share) / (1 - share)});
    }
    write_speeds(draft, scroll, hits, &old, &steps);
}

void effects_teleport(Draft *draft, size_t scroll, const Hits *hits, double distance)
{
    const Tempo *tempo = &draft->chart->tempo;
    if (hits->count == 0 || distance == 0)
        return;
    Nodes entries = {0};
    ARRAY_EACH (ms, hits) {
        Node *entry = entry_of(draft, *ms, "jump", round(distance * TAPE_PER_TRACK * 1e6) / 1e6);
        ARRAY_PUSH(&entries, moment_shifted(draft->pool, entry,
                                            (MomentShift){tempo, tempo, TELEPORT_DELAY_BEATS}));
    }
    double last_ms =
        tempo_ms_at(tempo, tempo_beat_at(tempo, ARRAY_LAST(hits)) + TELEPORT_DELAY_BEATS);
    keys_clear(draft, (KeyLine){.kind = LINE_JUMP, .owner = scroll},
               (Range){hits->items[0], last_ms + SAME_TIME_MS});
    draft_insert_timed(draft, scrolls_speeds(draft, scroll).text, entries.items, entries.count);
    ARRAY_FREE(&entries);
}

void effects_cancel_tempo(Draft *draft, size_t scroll, const Hits *hits)
{
    const Chart *chart = draft->chart;
    if (hits->count < 2 || chart->tempo.points.count < 2)
        return;
    Keyframes old = speeds_of(chart, scroll), steps = {0};
    Hits changes = {0};
    ARRAY_PUSH(&changes, hits->items[0]);
    ARRAY_EACH (key, &old)
        ARRAY_PUSH(&changes, key->ms);
    ARRAY_EACH (point, &chart->tempo.points)
        ARRAY_PUSH(&changes, point->start_ms);
    ARRAY_SORT(&changes, compare_leading_double);
    double main_bpm = tempo_main_bpm(&chart->tempo, chart->first_ms, chart->last_ms);
    ARRAY_EACH (ms, &changes) {
        double after = *ms + SAME_TIME_MS;
        // Imported tempos are fitted to their times, so the last digits mean nothing.
        double speed = speed_at(&old, after) * main_bpm / tempo_bpm_at(&chart->tempo, after);
        if (*ms >= hits->items[0] && after < ARRAY_LAST(hits))
            ARRAY_PUSH(&steps, (Keyframe){.ms = *ms, .value = round(speed * 1e4) / 1e4});
    }
    ARRAY_FREE(&changes);
    write_speeds(draft, scroll, hits, &old, &steps);
}
