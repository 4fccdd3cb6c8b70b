#include "motion/motion.h"

#include "motion/keyframes.h"

const Tape *motion_tape(const Motion *motion, int32_t scroll_index)
{
    return scroll_index == PLAIN_TIME ? &motion->plain_time : &motion->tapes.items[scroll_index];
}

const Tape *motion_main_tape(const Motion *motion)
{
    return motion_tape(motion, motion->chart->scrolls.count > 0 ? 0 : PLAIN_TIME);
}

double motion_lead(const Motion *motion, uint32_t index, End which, double ms)
{
    const Note *note = &motion->chart->notes.items[index];
    const Tape *tape = motion_tape(motion, note->scroll_index);
    double place = motion->ends[index][which].place;
    if (note->drift_count > 0) {
        const NoteEnd *end = note_end(note, which);
        const Keyframe *drift = motion->chart->drifts.items + note->drift_first;
        double shift_ms = keyframes_value(drift, note->drift_count, ms);
        place = tape_position(tape, end->ms + shift_ms) + end->nudge;
    }
    return place - tape_position(tape, ms);
}

double motion_position(const Motion *motion, uint32_t index, End end, double ms, double scale)
{
    const Note *note = &motion->chart->notes.items[index];
    int32_t template_index = note_end(note, end)->template_index;
    double distance = motion_lead(motion, index, end, ms);
    if (template_index != NO_TEMPLATE) {
        const EndMotion *fixed = &motion->ends[index][end];
        const ExactCurve *speed = &motion->templates.items[template_index].speed;
        distance = exact_curve_integral(speed, distance + fixed->offset) - fixed->offset_distance;
        if (motion->chart->templates.items[template_index].absolute)
            scale = 1;
    }
    double zoom = tape_zoom(motion_tape(motion, note->scroll_index), ms);
    return scale * zoom * distance / TAPE_PER_TRACK;
}

Range motion_sweep(const Motion *motion, uint32_t index, double from_ms, double ms, double scale)
{
    const Note *note = &motion->chart->notes.items[index];
    const Tape *tape = motion_tape(motion, note->scroll_index);
    Range lead = range_shift(tape_position_range(tape, (Range){from_ms, note->tail.ms}),
                             -tape_position(tape, ms));
    // In motion_position's order, so that a body that never turns back ends exactly at its ends.
    double stretch = scale * tape_zoom(tape, ms);
    return range_between(stretch * lead.low / TAPE_PER_TRACK, stretch * lead.high / TAPE_PER_TRACK);
}

const PosePath *motion_axes(const Motion *motion, uint32_t index, End end)
{
    int32_t template_index = note_end(&motion->chart->notes.items[index], end)->template_index;
    return template_index == NO_TEMPLATE ? NULL : motion->templates.items[template_index].axes;
}

Pose motion_displacement(const Motion *motion, uint32_t index, End end, double ms)
{
    const PosePath *path = motion_axes(motion, index, end);
    if (!path)
        return (Pose){0};
    double offset = motion->ends[index][end].offset;
    Pose pose = pose_path_at(path, motion_lead(motion, index, end, ms) + offset);
    Pose at_hit = pose_path_at(path, offset);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        pose.axis[axis] -= at_hit.axis[axis];
    return pose;
}
