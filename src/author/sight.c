#include "author/sight.h"

#include <glib.h>

#define POSITION_SLACK 1e-7
#define ROUGH_STEP_MS 8.0
#define FINE_STEP_MS 0.125
#define ROUGH_ERROR_MS 32.0

typedef struct {
    const Motion *motion;
    uint32_t index;
    const Note *note;
    double speed;
    Range readable;
} Watch;

// The positions of an end while its template's x stays in a range, before any zoom.
static Range position_over(const Motion *motion, uint32_t index, End end, Range x, double speed)
{
    int32_t template = note_end(&motion->chart->notes.items[index], end)->template_index;
    if (template != NO_TEMPLATE) {
        x = exact_curve_integral_range(&motion->templates.items[template].speed, x);
        speed = motion->chart->templates.items[template].absolute ? 1 : speed;
    }
    return range_scale(range_shift(x, -motion->ends[index][end].offset_distance),
                       speed / TAPE_PER_TRACK);
}

static Range position_during(const Watch *watch, Range ms)
{
    if (watch->note->drift_count > 0)
        return (Range){-INFINITY, INFINITY};
    const Tape *tape = motion_tape(watch->motion, watch->note->scroll_index);
    const EndMotion *head = &watch->motion->ends[watch->index][END_HEAD];
    Range lead = range_shift(range_scale(tape_position_range(tape, ms), -1), head->place);
    Range position = position_over(watch->motion, watch->index, END_HEAD,
                                   range_shift(lead, head->offset), watch->speed);
    return range_multiply(position, tape_zoom_range(tape, ms));
}

static bool is_readable_at(const Watch *watch, Range ms)
{
    // Charts put their leaps on round times, so the sample is taken where no such time falls.
    double at_ms = ms.low + (ms.high - ms.low) * (G_SQRT2 - 1);
    double position = motion_position(watch->motion, watch->index, END_HEAD, at_ms, watch->speed);
    return range_meets(range_of(position), watch->readable);
}

typedef struct {
    double seen_ms;
    bool sampled; // Whether any of it is an estimate.
} Count;

// Walks back from the hit. A stretch that is wholly in or out of sight is taken at once, and the
// next is twice as long; one that is neither is halved, down to a step that is sampled.
static Count count_time(const Watch *watch, double least_step_ms, double enough_ms)
{
    double ms = watch->note->head.ms, step_ms = enough_ms + 1;
    double from_ms = fmax(ms - SIGHT_BEFORE_HIT_MS, watch->note->appear_ms);
    Count count = {0};
    while (ms > from_ms && count.seen_ms < enough_ms) {
        Range stretch = {fmax(ms - step_ms, from_ms), ms};
        Range position = position_during(watch, stretch);
        bool inside = position.low >= watch->readable.low && position.high <= watch->readable.high;
        bool certain = inside || !range_meets(position, watch->readable);
        if (!certain && step_ms > least_step_ms) {
            step_ms /= 2;
            continue;
        }
        if (certain ? inside : is_readable_at(watch, stretch))
            count.seen_ms += stretch.high - stretch.low;
        count.sampled |= !certain;
        ms = stretch.low;
        step_ms *= certain ? 2 : 1;
    }
    return count;
}

double sight_time_ms(const Motion *motion, uint32_t note, double speed)
{
    Range readable = {-POSITION_SLACK, fmin(motion->chart->window_high, 1) + POSITION_SLACK};
    Watch watch = {motion, note, &motion->chart->notes.items[note], speed, readable};
    Count rough = count_time(&watch, ROUGH_STEP_MS, SIGHT_NEEDED_MS + ROUGH_ERROR_MS);
    bool close = rough.sampled && fabs(rough.seen_ms - SIGHT_NEEDED_MS) < ROUGH_ERROR_MS;
    return close ? count_time(&watch, FINE_STEP_MS, SIGHT_NEEDED_MS).seen_ms : rough.seen_ms;
}

Range sight_effect_of(const Curve *curve)
{
    const Point *points = curve->points.items;
    Range effect = RANGE_EMPTY;
    for (size_t i = 1; i < curve->points.count; i++) {
        if (points[i].y == points[i - 1].y)
            continue;
        size_t first = curve->form == CURVE_BEZIER ? i / 4 * 4 : i - 1;
        size_t last = curve->form == CURVE_BEZIER ? first + 3 : i;
        effect = range_join(effect, (Range){points[first].x, points[last].x});
    }
    return effect;
}

bool sight_shows_effect(const Motion *motion, uint32_t note, End end, Range x, double speed)
{
    const Chart *chart = motion->chart;
    const Note *written = &chart->notes.items[note];
    double hit_ms = note_end(written, end)->ms, offset = motion->ends[note][end].offset;
    if (written->scroll_index == PLAIN_TIME && written->drift_count == 0) {
        x.high = fmin(x.high, offset + hit_ms - written->appear_ms);
        if (written->kind == NOTE_TAP || written->kind == NOTE_HOLD)
            x.low = fmax(x.low, offset);
    }
    if (x.low > x.high)
        return false;
    Range zoom = tape_zoom_range(motion_tape(motion, written->scroll_index),
                                 (Range){hit_ms - SIGHT_BEFORE_HIT_MS, hit_ms});
    return range_meets(range_multiply(position_over(motion, note, end, x, speed), zoom),
                       (Range){chart->window_low, fmin(chart->window_high, 1)});
}
