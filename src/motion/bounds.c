#include "motion/bounds.h"

#include <glib.h>

#include "chart/sweep.h"
#include "motion/keyframes.h"

Ride ride_of(const Note *note)
{
    return (Ride){note->scroll_index, {note->head.template_index, note->tail.template_index}};
}

static bool ends_ride_alike(Ride ride)
{
    return ride.template_index[END_HEAD] == ride.template_index[END_TAIL];
}

static EndBounds end_bounds_join(EndBounds a, EndBounds b)
{
    return (EndBounds){range_join(a.place, b.place),
                       range_join(a.offset_distance, b.offset_distance)};
}

// No ease overshoots, so a drift's extremes are among its keyframes.
static Range drift_range(const Chart *chart, const Note *note, double until_ms)
{
    const Keyframe *keys = chart->drifts.items + note->drift_first;
    Range shift = range_of(keyframes_value(keys, note->drift_count, until_ms));
    for (size_t i = 0; i < note->drift_count && keys[i].ms <= until_ms; i++)
        shift = range_join(shift, range_of(keys[i].value));
    return shift;
}

static EndBounds bound_end(const Motion *motion, uint32_t index, End which, double until_ms)
{
    const Note *note = &motion->chart->notes.items[index];
    const EndMotion *fixed = &motion->ends[index][which];
    Range place = range_of(fixed->place);
    if (note->drift_count > 0) {
        const NoteEnd *end = note_end(note, which);
        Range ms = range_shift(drift_range(motion->chart, note, until_ms), end->ms);
        place = range_shift(tape_position_range(motion_tape(motion, note->scroll_index), ms),
                            end->nudge);
    }
    if (which == END_TAIL && chart_sweeps_note(motion->chart, note))
        place = tape_position_range(motion_tape(motion, note->scroll_index),
                                    (Range){note->head.ms, note->tail.ms});
    return (EndBounds){range_subtract(place, range_of(-fixed->offset)),
                       range_of(fixed->offset_distance)};
}

Bounds bounds_of_note(const Motion *motion, uint32_t index, double until_ms)
{
    const Note *note = &motion->chart->notes.items[index];
    EndBounds head = bound_end(motion, index, END_HEAD, until_ms);
    EndBounds tail = note->has_tail ? bound_end(motion, index, END_TAIL, until_ms) : head;
    if (ends_ride_alike(ride_of(note)))
        head = end_bounds_join(head, tail);
    return (Bounds){
        {note->head.ms, note->tail.ms}, note->appear_ms, note->kind <= NOTE_HOLD, {head, tail}};
}

Bounds bounds_join(const Bounds *a, const Bounds *b)
{
    return (Bounds){range_join(a->ms, b->ms),
                    MIN(a->appear_ms, b->appear_ms),
                    a->all_judged && b->all_judged,
                    {end_bounds_join(a->ends[END_HEAD], b->ends[END_HEAD]),
                     end_bounds_join(a->ends[END_TAIL], b->ends[END_TAIL])}};
}

Range bounds_position_range(const Motion *motion, int32_t template_index, const EndBounds *end,
                            TapeState tape, double scale)
{
    Range distance = range_subtract(end->place, tape.position);
    if (template_index != NO_TEMPLATE) {
        const ExactCurve *speed = &motion->templates.items[template_index].speed;
        distance =
            range_subtract(exact_curve_integral_range(speed, distance), end->offset_distance);
        if (motion->chart->templates.items[template_index].absolute)
            scale = 1;
    }
    return range_multiply(distance, range_scale(tape.zoom, scale / TAPE_PER_TRACK));
}

bool bounds_meet_window(const Motion *motion, Ride ride, const Bounds *bounds, TapeState tape,
                        double scale)
{
    Range span = bounds_position_range(motion, ride.template_index[END_HEAD],
                                       &bounds->ends[END_HEAD], tape, scale);
    if (!ends_ride_alike(ride))
        span = range_join(span, bounds_position_range(motion, ride.template_index[END_TAIL],
                                                      &bounds->ends[END_TAIL], tape, scale));
    return range_meets(span, (Range){motion->chart->window_low, motion->chart->window_high});
}
