// Gives a chart the times, motion and bar lines that its settled timing asks for.
#include <math.h>

#include "formats/import/beats.h"
#include "formats/import/timeline.h"
#include "formats/stepmania/timing.h"

#define MS_PER_S 1000
#define BEATS_PAST_THE_END 4000 // An endless warp need only carry the last note out of sight.

static double range_end(StepEntry range)
{
    return step_row_beat(range.beat + range.value);
}

static void build_timeline(Timeline *timeline, const StepTiming *timing, double last_beat)
{
    const StepList *lists = timing->lists;
    ARRAY_EACH (bpm, &lists[LIST_BPMS])
        timeline_add(timeline, EVENT_BPM, bpm->beat, bpm->value);
    ARRAY_EACH (stop, &lists[LIST_STOPS])
        timeline_add(timeline, EVENT_STOP, stop->beat, stop->value * MS_PER_S);
    ARRAY_EACH (delay, &lists[LIST_DELAYS])
        timeline_add(timeline, EVENT_DELAY, delay->beat, delay->value * MS_PER_S);
    ARRAY_EACH (warp, &lists[LIST_WARPS]) {
        double end = fmin(range_end(*warp), last_beat + BEATS_PAST_THE_END);
        if (end > warp->beat)
            timeline_add(timeline, EVENT_WARP, warp->beat, end);
    }
    ARRAY_EACH (scroll, &lists[LIST_SCROLLS]) {
        bool is_first = scroll == lists[LIST_SCROLLS].items;
        timeline_add(timeline, EVENT_SCROLL, is_first ? fmin(scroll->beat, 0) : scroll->beat,
                     scroll->value);
    }
    timeline_build(timeline, last_beat);
}

// The game looks only at the range that starts last, even if an earlier one reaches further.
static bool in_range(const StepList *ranges, double beat)
{
    size_t started = ARRAY_COUNT_UP_TO(ranges, beat);
    return started > 0 && beat < range_end(ranges->items[started - 1]);
}

static bool is_fake(const StepTiming *timing, const Timeline *timeline, double beat)
{
    return in_range(&timing->lists[LIST_FAKES], beat) ||
           (in_range(&timing->lists[LIST_WARPS], beat) && !timeline_pauses_at(timeline, beat));
}

// The zoom goes from one value to another between two times, and then stays.
typedef struct {
    double start_ms, end_ms;
    double from, to;
} Ramp;

static Ramp make_ramp(const Timeline *timeline, StepEntry speed, double from)
{
    double start_ms = timeline_arrival_ms(timeline, speed.beat);
    double end_ms = speed.unit != 0
                        ? start_ms + speed.extra * MS_PER_S
                        : timeline_arrival_ms(timeline, step_row_beat(speed.beat + speed.extra));
    return (Ramp){start_ms, end_ms, from, speed.value};
}

// The next ramp takes over at `until_ms`, whether or not this one is done.
static void add_ramp(Keyframes *zooms, Ramp ramp, double until_ms)
{
    double reached = ramp.to;
    if (ramp.end_ms > ramp.start_ms)
        ARRAY_PUSH(zooms, (Keyframe){ramp.start_ms, ramp.from, EASE_LINEAR});
    if (until_ms < ramp.end_ms)
        reached = ramp.from + (ramp.to - ramp.from) * (until_ms - ramp.start_ms) /
                                  (ramp.end_ms - ramp.start_ms);
    else
        ARRAY_PUSH(zooms, (Keyframe){ramp.end_ms, ramp.to, EASE_LINEAR});
    if (isfinite(until_ms))
        ARRAY_PUSH(zooms, (Keyframe){until_ms, reached, EASE_LINEAR});
}

static void add_zooms(const StepList *speeds, const Timeline *timeline, Keyframes *zooms)
{
    if (speeds->count == 0)
        return;
    StepEntry latest = speeds->items[0];
    Ramp ramp = make_ramp(timeline, latest, 1);
    if (latest.extra == 0 && latest.value != 1)
        ramp.start_ms = ramp.end_ms = fmin(ramp.start_ms, -LIMIT_TIME_MS);
    ARRAY_EACH (speed, speeds) {
        if (speed->value == latest.value && speed->extra == latest.extra &&
            speed->unit == latest.unit)
            continue;
        Ramp next = make_ramp(timeline, *speed, ramp.to);
        add_ramp(zooms, ramp, next.start_ms);
        ramp = next;
        latest = *speed;
    }
    add_ramp(zooms, ramp, INFINITY);
}

void step_timing_apply(const StepTiming *timing, double offset_s, Chart *chart)
{
    double last_beat = 0;
    ARRAY_EACH (note, &chart->notes)
        last_beat = MAX(last_beat, note->tail.ms);
    Timeline timeline = {.first_beat_ms = -offset_s * MS_PER_S};
    build_timeline(&timeline, timing, last_beat);
    ARRAY_EACH (note, &chart->notes) {
        if (is_fake(timing, &timeline, note->head.ms))
            note->kind = NOTE_FAKE;
        timeline_place_note(&timeline, note);
    }
    timeline_export(&timeline, chart);
    add_zooms(&timing->lists[LIST_SPEEDS], &timeline, &chart->scrolls.items->zooms);
    ARRAY_EACH (signature, &timing->lists[LIST_SIGNATURES])
        beats_add_meter(chart, timeline_note_ms(&timeline, signature->beat),
                        4 * signature->value / signature->extra);
    timeline_free(&timeline);
}
