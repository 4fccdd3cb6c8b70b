// Time is halved until the head's range within each piece is narrow, by interval arithmetic, so no
// spike is missed. The pieces' ends are then thinned out to as few straight runs as will do.
#include "export/quaver/bake.h"

#include <glib.h>

#include "export/quaver/floats.h"
#include "motion/bounds.h"
#include "motion/keyframes.h"

// In track lengths. The first two add up to less than the third.
#define PIECE_ERROR 0.0025
#define THINNING_ERROR 0.0015
#define MOST_ERROR 0.005
#define HIDDEN 20.0 // Where a note waits to appear, beyond the window.
#define FARTHEST 1e4
#define LONGEST_BODY 200.0
// Off screen, these shares of the distance from it are allowed on top.
#define PIECE_SLACK 0.1
#define THINNING_SLACK 0.02

#define LEAD_IN_MS 10000.0
#define MISSED_MS 1000.0 // How long a missed note goes on moving.

typedef struct {
    const Motion *motion;
    uint32_t index;
    const Note *note;
    Range seen; // Where the head is while some part of the note is on screen.

    size_t steps_left;

    Scroll scroll;
    Point run_start, last; // As (ms, position).
    Range slopes;          // Those from run_start that pass close to every point before `last`.
} Baker;

static double hidden_position(const Baker *baker)
{
    return baker->motion->chart->window_high + HIDDEN;
}

// On a tape a note is at the line at its own time, whatever its nudge or drift.
static double position_at(const Baker *baker, double ms)
{
    if (ms == baker->note->head.ms)
        return 0;
    if (ms < baker->note->appear_ms)
        return hidden_position(baker);
    double position = motion_position(baker->motion, baker->index, END_HEAD, ms, 1);
    return CLAMP(position, -FARTHEST, FARTHEST);
}

static Range shift_range(const Baker *baker, Range ms)
{
    size_t count = baker->note->drift_count;
    const Keyframe *keys = baker->motion->chart->drifts.items + baker->note->drift_first;
    Range shift =
        range_between(keyframes_value(keys, count, ms.low), keyframes_value(keys, count, ms.high));
    for (size_t i = array_count_up_to(keys, count, sizeof *keys, ms.low);
         i < count && keys[i].ms <= ms.high; i++)
        shift = range_join(shift, range_of(keys[i].value));
    return shift;
}

static Range moving_range(const Baker *baker, Range ms)
{
    const Motion *motion = baker->motion;
    const NoteEnd *head = &baker->note->head;
    const EndMotion *fixed = &motion->ends[baker->index][END_HEAD];
    const Tape *tape = motion_tape(motion, baker->note->scroll_index);
    Range place = range_of(fixed->place);
    if (baker->note->drift_count > 0)
        place = range_shift(
            tape_position_range(tape, range_shift(shift_range(baker, ms), head->ms)), head->nudge);
    EndBounds end = {range_shift(place, fixed->offset), range_of(fixed->offset_distance)};
    TapeState state = {tape_position_range(tape, ms), tape_zoom_range(tape, ms)};
    return bounds_position_range(motion, head->template_index, &end, state, 1);
}

static Range position_range(const Baker *baker, Range ms)
{
    Range range = range_between(position_at(baker, ms.low), position_at(baker, ms.high));
    if (ms.low < baker->note->appear_ms)
        range = range_join(range, range_of(hidden_position(baker)));
    if (ms.high < baker->note->appear_ms)
        return range;
    Range moving = moving_range(baker, (Range){fmax(ms.low, baker->note->appear_ms), ms.high});
    return range_join(range, (Range){CLAMP(moving.low, -FARTHEST, FARTHEST),
                                     CLAMP(moving.high, -FARTHEST, FARTHEST)});
}

static double distance_off_screen(const Baker *baker, Range range)
{
    return fmax(0, fmax(range.low - baker->seen.high, baker->seen.low - range.high));
}

static double slope_to(const Baker *baker, double ms, double position)
{
    return (position - baker->run_start.y) / (ms - baker->run_start.x);
}

static void end_run(Baker *baker)
{
    double speed = -TAPE_PER_TRACK * slope_to(baker, baker->last.x, baker->last.y);
    if (baker->scroll.speeds.count == 0)
        baker->scroll.initial_speed = speed;
    ARRAY_PUSH(&baker->scroll.speeds, (SpeedChange){baker->run_start.x, speed, 0});
    baker->run_start = baker->last;
    baker->slopes = (Range){-INFINITY, INFINITY};
}

static void add_point(Baker *baker, Point point)
{
    if (!range_meets(baker->slopes, range_of(slope_to(baker, point.x, point.y))))
        end_run(baker);
    double error = THINNING_ERROR + THINNING_SLACK * distance_off_screen(baker, range_of(point.y));
    baker->slopes.low = fmax(baker->slopes.low, slope_to(baker, point.x, point.y - error));
    baker->slopes.high = fmin(baker->slopes.high, slope_to(baker, point.x, point.y + error));
    baker->last = point;
}

static void follow(Baker *baker, Range ms)
{
    baker->steps_left -= baker->steps_left > 0;
    double tick_ms = float_tick_ms(fmax(-ms.low, ms.high));
    double middle_ms = round((ms.low + ms.high) / 2 / tick_ms) * tick_ms;
    Range range = position_range(baker, ms);
    if (baker->steps_left == 0 || middle_ms <= ms.low || middle_ms >= ms.high ||
        range.high - range.low <= PIECE_ERROR + PIECE_SLACK * distance_off_screen(baker, range)) {
        add_point(baker, (Point){ms.high, position_at(baker, ms.high)});
        return;
    }
    follow(baker, (Range){ms.low, middle_ms});
    follow(baker, (Range){middle_ms, ms.high});
}

void bake_note(Tape *tape, const Motion *motion, uint32_t index, double tail_ms, size_t *steps_left)
{
    const Chart *chart = motion->chart;
    Baker baker = {motion, index, &chart->notes.items[index], .steps_left = *steps_left,
                   .slopes = {-INFINITY, INFINITY}};
    double body = position_at(&baker, tail_ms);
    body = CLAMP(body, -LONGEST_BODY, LONGEST_BODY);
    baker.seen = (Range){chart->window_low + fmin(body, 0), chart->window_high + fmax(body, 0)};

    // A tape is exact at these, so the ends' places on it are.
    const double stops_ms[] = {fmin(chart->first_ms, 0) - LEAD_IN_MS, baker.note->head.ms, tail_ms,
                               tail_ms + MISSED_MS};
    baker.run_start = (Point){stops_ms[0], position_at(&baker, stops_ms[0])};
    for (size_t i = 1; i < G_N_ELEMENTS(stops_ms); i++) {
        if (stops_ms[i] > stops_ms[i - 1]) {
            follow(&baker, (Range){stops_ms[i - 1], stops_ms[i]});
            end_run(&baker);
        }
    }
    tape_build(tape, &baker.scroll);
    ARRAY_FREE(&baker.scroll.speeds);
    *steps_left = baker.steps_left;
}

bool bake_suits_tail(const Tape *tape, const Motion *motion, uint32_t index)
{
    const int probes = 64;
    const Chart *chart = motion->chart;
    const Note *note = &chart->notes.items[index];
    double from_ms = fmax(note->head.ms - TAPE_PER_TRACK, note->appear_ms);
    for (int i = 0; note->has_tail && from_ms < note->tail.ms && i < probes; i++) {
        double ms = from_ms + (note->tail.ms - from_ms) * (i + 0.5) / probes;
        double wanted = motion_position(motion, index, END_TAIL, ms, 1);
        double baked =
            (tape_position(tape, note->tail.ms) - tape_position(tape, ms)) / TAPE_PER_TRACK;
        if (fabs(baked - wanted) > MOST_ERROR &&
            range_meets(range_between(baked, wanted),
                        (Range){chart->window_low, chart->window_high}))
            return false;
    }
    return true;
}
