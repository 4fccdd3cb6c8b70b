#include "audio/clock.h"

#include <glib.h>
#include <math.h>

#define MEDIAN_SPAN_MS 200.0
#define BEND_SPAN_MS 100.0
#define MOST_LAG_MS (0.9 * BEND_SPAN_MS) // Bent by this much, the line still rises.

// An error this large is an underrun or a new device, and is made up quickly. Anything less is
// taken for jitter, and averaged away.
#define UPSET_MS 4.0
#define SETTLING_MS 700.0
#define AVERAGING_MS 700.0
#define DRIFT_AVERAGING_MS 4000.0
#define MOST_DRIFT 0.005

enum { MEDIAN_MOST = 41 };

static const ClockKnot *knot_from_last(const Clock *clock, size_t back)
{
    return &clock->knots[(clock->count - 1 - back) % CLOCK_HISTORY];
}

static double offset_at(const Clock *clock, double stamp_ms)
{
    if (clock->count == 0)
        return 0;
    size_t back = 0;
    while (back + 1 < MIN(clock->count, CLOCK_HISTORY) &&
           knot_from_last(clock, back)->at_ms > stamp_ms)
        back++;
    const ClockKnot *knot = knot_from_last(clock, back);
    double progress = (stamp_ms - knot->at_ms) / BEND_SPAN_MS;
    return knot->offset_ms + knot->bend_ms * CLAMP(progress, 0, 1);
}

// Sorts by insertion, since qsort may allocate.
static double median_heard_ms(const Clock *clock, double now_ms)
{
    double sorted[MEDIAN_MOST] = {0};
    size_t count = 0;
    for (; count < MIN(clock->count, MEDIAN_MOST); count++) {
        const ClockKnot *knot = knot_from_last(clock, count);
        if (knot->at_ms < now_ms - MEDIAN_SPAN_MS)
            break;
        size_t place = count;
        for (; place > 0 && sorted[place - 1] > knot->heard_ms; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = knot->heard_ms;
    }
    return count ? (sorted[(count - 1) / 2] + sorted[count / 2]) / 2 : 0;
}

static double choose_bend_ms(Clock *clock, double error_ms, double elapsed_ms)
{
    clock->unsettled_for_ms -= elapsed_ms;
    if (fabs(error_ms) > UPSET_MS || clock->count == 1)
        clock->unsettled_for_ms = SETTLING_MS;
    if (clock->unsettled_for_ms > 0)
        return fmax(error_ms, -MOST_LAG_MS);
    double drift = clock->drift + error_ms / AVERAGING_MS * elapsed_ms / DRIFT_AVERAGING_MS;
    clock->drift = CLAMP(drift, -MOST_DRIFT, MOST_DRIFT);
    return (error_ms / AVERAGING_MS + clock->drift) * BEND_SPAN_MS;
}

void clock_report(Clock *clock, double output_ms, double now_ms)
{
    double elapsed_ms = clock->count ? now_ms - knot_from_last(clock, 0)->at_ms : 0;
    double offset_ms = offset_at(clock, now_ms);
    ClockKnot *knot = &clock->knots[clock->count++ % CLOCK_HISTORY];
    *knot = (ClockKnot){.at_ms = now_ms, .heard_ms = output_ms - now_ms, .offset_ms = offset_ms};
    knot->bend_ms = choose_bend_ms(clock, median_heard_ms(clock, now_ms) - offset_ms, elapsed_ms);
}

double clock_output_ms(const Clock *clock, double stamp_ms)
{
    return stamp_ms + offset_at(clock, stamp_ms);
}
