#include "motion/tape.h"

#include "motion/keyframes.h"

double tape_step_position(const TapeStep *step, double ms)
{
    return step->position + step->speed * (ms - step->ms);
}

void tape_build(Tape *tape, const Scroll *scroll)
{
    *tape = (Tape){.lead_in = {.speed = 1}};
    if (!scroll)
        return;
    tape->lead_in.speed = scroll->initial_speed;
    if (scroll->speeds.count > 0)
        tape->lead_in.ms = fmin(scroll->speeds.items[0].ms, 0);

    TapeStep step = tape->lead_in;
    ARRAY_EACH (change, &scroll->speeds) {
        double reached = tape_step_position(&step, change->ms);
        step = (TapeStep){change->ms, reached + change->jump,
                          isnan(change->speed) ? step.speed : change->speed};
        ARRAY_PUSH(&tape->steps, step);
        ARRAY_PUSH(&tape->corners.points, (Extreme){step.ms, reached});
        if (change->jump != 0)
            ARRAY_PUSH(&tape->corners.points, (Extreme){step.ms, step.position});
    }
    extremes_build(&tape->corners);

    tape->zooms = scroll->zooms;
    ARRAY_EACH (key, &scroll->zooms)
        ARRAY_PUSH(&tape->zoom_corners.points, (Extreme){key->ms, key->value});
    extremes_build(&tape->zoom_corners);
}

void tape_free(Tape *tape)
{
    ARRAY_FREE(&tape->steps);
    extremes_free(&tape->corners);
    extremes_free(&tape->zoom_corners);
}

static const TapeStep *step_in_force(const Tape *tape, double ms)
{
    size_t started = ARRAY_COUNT_UP_TO(&tape->steps, ms);
    return started > 0 ? &tape->steps.items[started - 1] : &tape->lead_in;
}

double tape_position(const Tape *tape, double ms)
{
    return tape_step_position(step_in_force(tape, ms), ms);
}

double tape_speed(const Tape *tape, double ms)
{
    return step_in_force(tape, ms)->speed;
}

double tape_zoom(const Tape *tape, double ms)
{
    if (tape->zooms.count == 0 || ms < tape->zooms.items[0].ms)
        return 1;
    return keyframes_value(tape->zooms.items, tape->zooms.count, ms);
}

Range tape_position_range(const Tape *tape, Range ms)
{
    return range_join(range_between(tape_position(tape, ms.low), tape_position(tape, ms.high)),
                      extremes_within(&tape->corners, ms));
}

Range tape_zoom_range(const Tape *tape, Range ms)
{
    return range_join(range_between(tape_zoom(tape, ms.low), tape_zoom(tape, ms.high)),
                      extremes_within(&tape->zoom_corners, ms));
}
