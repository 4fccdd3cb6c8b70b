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

static Range drifting_place(const Motion *motion, const Note *note, End which, double until_ms)
{
    const NoteEnd *end = note_end(note, which);
    Range ms = range_shift(drift_range(motion->chart, note, until_ms), end->ms);
    return range_shift(tape_position_range(motion_tape(motion, note->scroll_index), ms),
                       end->nudge);
}

static inline EndBounds bound_end(const Motion *motion, uint32_t index, End which, double until_ms)
{
    const Note *note = &motion->chart->notes.items[index];
    const EndMotion *fixed = &motion->ends[index][which];
    Range place = note->drift_count > 0 ? drifting_place(motion, note, which, until_ms)
                                        : range_of(fixed->place);
    if (which == END_TAIL && chart_sweeps_note(motion->chart, note))
        place = tape_position_range(motion_tape(motion, note->scroll_index),
                                    (Range){note->head.ms, note->tail.ms});
    return (EndBounds){range_subtract(place, range_of(-fixed->offset)),
                       range_of(fixed->offset_distance)};
}

Bounds bounds_of_notes(const Motion *motion, const uint32_t *indexes, size_t count, double until_ms)
{
    EndBounds heads = {RANGE_EMPTY, RANGE_EMPTY}, tails = heads;
    Bounds all = {.ms = RANGE_EMPTY, .appear_ms = INFINITY, .all_judged = true};
    for (size_t i = 0; i < count; i++) {
        const Note *note = &motion->chart->notes.items[indexes[i]];
        EndBounds head = bound_end(motion, indexes[i], END_HEAD, until_ms);
        heads = end_bounds_join(heads, head);
        tails = end_bounds_join(
            tails, note->has_tail ? bound_end(motion, indexes[i], END_TAIL, until_ms) : head);
        all.ms = range_join(all.ms, (Range){note->head.ms, note->tail.ms});
        all.appear_ms = MIN(all.appear_ms, note->appear_ms);
        all.all_judged &= note->kind <= NOTE_HOLD;
    }
    bool alike = ends_ride_alike(ride_of(&motion->chart->notes.items[indexes[0]]));
    all.ends[END_HEAD] = alike ? end_bounds_join(heads, tails) : heads;
    all.ends[END_TAIL] = tails;
    return all;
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
