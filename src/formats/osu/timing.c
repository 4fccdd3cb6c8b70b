#include "formats/osu/timing.h"

#include <float.h>
#include <glib.h>
#include <math.h>

#include "formats/import/beats.h"

#define DEFAULT_BEAT_MS 1000
#define INFINITE_BPM_SPEED 128
#define EFFECT_OMIT_FIRST_BAR 8

enum {
    FIELD_TIME,
    FIELD_BEAT,
    FIELD_METER,
    FIELD_SET,
    FIELD_INDEX,
    FIELD_VOLUME,
    FIELD_RED,
    FIELD_EFFECTS,
    FIELD_COUNT
};

bool osu_timing_add(OsuTiming *timing, Span line, double shift_ms)
{
    Span fields[FIELD_COUNT];
    for (int i = 0; i < FIELD_COUNT; i++)
        fields[i] = span_take(&line, ',');
    double ms = 0, beat_ms = 0, meter = 4, set = 0, index = 0, volume = 100, red = 1, effects = 0;
    if (!span_finite(fields[FIELD_TIME], &ms) || !span_number(fields[FIELD_BEAT], &beat_ms))
        return false;
    span_finite(fields[FIELD_METER], &meter);
    span_finite(fields[FIELD_SET], &set);
    span_finite(fields[FIELD_INDEX], &index);
    span_finite(fields[FIELD_VOLUME], &volume);
    span_finite(fields[FIELD_RED], &red);
    span_finite(fields[FIELD_EFFECTS], &effects);
    if (red == 1 && isnan(beat_ms))
        return false;
    ARRAY_PUSH(timing,
               (OsuLine){
                   .ms = ms + shift_ms,
                   .beat_ms = beat_ms,
                   .multiplier = beat_ms < 0 ? CLAMP(-100 / beat_ms, 0.01, 10) : 1,
                   .meter = meter >= 1 ? meter : 4,
                   .sample_set = set,
                   .sample_index = index,
                   .volume = volume,
                   .red = red == 1 && beat_ms >= 0,
                   .omits_first_bar = ((int)CLAMP(effects, 0, 255) & EFFECT_OMIT_FIRST_BAR) != 0,
               });
    return true;
}

// Red before green at one time, since a green line outlasts a red one's reset in either order.
static int compare_lines(const void *first, const void *second)
{
    const OsuLine *a = first, *b = second;
    return a->ms != b->ms ? COMPARE(a->ms, b->ms) : b->red - a->red;
}

// Of several red lines at one time, the last wins.
static double first_beat_length(const OsuTiming *timing)
{
    const OsuLine *first = NULL;
    ARRAY_EACH (line, timing)
        if (line->red && (!first || line->ms == first->ms))
            first = line;
    return first ? first->beat_ms : DEFAULT_BEAT_MS;
}

void osu_timing_resolve(OsuTiming *timing)
{
    ARRAY_SORT(timing, compare_lines);
    double beat_ms = first_beat_length(timing);
    ARRAY_EACH (line, timing) {
        beat_ms = line->red ? line->beat_ms : beat_ms;
        line->beat_ms = beat_ms;
    }
}

OsuLine osu_timing_at(const OsuTiming *timing, double ms)
{
    if (timing->count == 0)
        return (OsuLine){.beat_ms = DEFAULT_BEAT_MS, .multiplier = 1, .volume = 100};
    return timing->items[ARRAY_COUNT_UP_TO(timing, fmax(ms, timing->items->ms)) - 1];
}

static double speed_of(OsuLine line, double base_beat_ms)
{
    return line.beat_ms < MS_PER_MINUTE / FLT_MAX ? INFINITE_BPM_SPEED
                                                  : line.multiplier * base_beat_ms / line.beat_ms;
}

static void export_red_line(const OsuLine *line, Chart *chart)
{
    beats_add_timing_point(chart, line->ms, MS_PER_MINUTE / line->beat_ms,
                           line->omits_first_bar ? 0 : line->meter);
    if (line->omits_first_bar)
        beats_add_meter(chart, line->ms + line->meter * line->beat_ms, line->meter);
}

void osu_timing_export(const OsuTiming *timing, Chart *chart)
{
    if (timing->count == 0)
        return;
    TimedValues reds = {0};
    ARRAY_EACH (line, timing) {
        if (line->red) {
            ARRAY_PUSH(&reds, (TimedValue){line->ms, line->beat_ms});
            export_red_line(line, chart);
        }
    }
    double base_beat_ms = reds.count > 0 ? beats_most_common(&reds, chart) : DEFAULT_BEAT_MS;
    ARRAY_FREE(&reds);

    Scroll scroll = {.initial_speed = speed_of(osu_timing_at(timing, -INFINITY), base_beat_ms)};
    ARRAY_EACH (line, timing)
        ARRAY_PUSH(&scroll.speeds, (SpeedChange){line->ms, speed_of(*line, base_beat_ms), 0});
    ARRAY_PUSH(&chart->scrolls, scroll);
}
