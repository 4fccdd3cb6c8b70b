#include "export/quaver/floats.h"

#include <float.h>
#include <glib.h>

#define LEAST_TICK_MS (1.0 / 64)
#define MOST_DRIFT 0.1 // On the tape, at zoom 1.
#define MOST_ZOOM_ERROR 0.001
#define GREATEST_SPEED 1e30

double float_tick_ms(double ms)
{
    return fmax(LEAST_TICK_MS, ldexp(FLT_EPSILON, ilogb(fabs(ms) + 1)));
}

// Upwards, so that a note just before a change stays before it.
static double float_time(double ms)
{
    float rounded = (float)ms;
    return rounded < ms ? nextafterf(rounded, INFINITY) : rounded;
}

static double float_speed(double speed)
{
    return (float)CLAMP(speed, -GREATEST_SPEED, GREATEST_SPEED);
}

typedef struct {
    TimedValues *speeds;
    TapeStep written; // The last speed, and where the written tape has it begin.
} Follower;

static void set_speed(Follower *follower, double ms, double speed)
{
    TimedValues *speeds = follower->speeds;
    speed = float_speed(speed);
    if (speed == follower->written.speed)
        return;
    speeds->count -= speeds->count > 0 && ARRAY_LAST(speeds).ms == ms;
    ARRAY_PUSH(speeds, (TimedValue){ms, speed});
    follower->written = (TapeStep){ms, tape_step_position(&follower->written, ms), speed};
}

static void reach(Follower *follower, double ms, double position, double most_drift)
{
    // A burst's own speed is rounded too, so a long leap needs a second.
    double drift = fabs(position - tape_step_position(&follower->written, ms));
    for (int ticks = drift * FLT_EPSILON > most_drift ? 2 : 1; drift > most_drift && ticks > 0;
         ticks--) {
        double from_ms = float_time(ms - ticks * float_tick_ms(ms));
        if (follower->speeds->count > 0)
            from_ms = fmax(from_ms, ARRAY_LAST(follower->speeds).ms);
        double until_ms = ticks > 1 ? float_time(ms - float_tick_ms(ms)) : ms;
        double gap = position - tape_step_position(&follower->written, from_ms);
        if (until_ms > from_ms)
            set_speed(follower, from_ms, gap / (until_ms - from_ms));
    }
}

static void follow_speeds(FloatTape *floats, const Tape *tape)
{
    if (tape->steps.count == 0)
        return;
    Range zoom = tape_zoom_range(tape, (Range){-2 * LIMIT_TIME_MS, 2 * LIMIT_TIME_MS});
    double most_drift = MOST_DRIFT / fmax(zoom.high, -zoom.low);
    double first_ms = tape->steps.items->ms;
    Follower follower = {
        &floats->speeds,
        {first_ms, tape_step_position(&tape->lead_in, first_ms), floats->initial_speed}};
    ARRAY_EACH (step, &tape->steps) {
        double ms = float_time(step->ms);
        if (step < &ARRAY_LAST(&tape->steps) && step[1].ms <= ms)
            continue;
        reach(&follower, ms, tape_step_position(step, ms), most_drift);
        set_speed(&follower, ms, step->speed);
    }
}

// Adds what is needed strictly between the two. An ease is a cubic, so three places tell.
static void follow_ease(TimedValues *zooms, const Tape *tape, TimedValue from, TimedValue to)
{
    bool is_straight = true;
    for (int quarter = 1; quarter < 4; quarter++) {
        double zoom = tape_zoom(tape, from.ms + (to.ms - from.ms) * quarter / 4);
        double chord = from.value + (to.value - from.value) * quarter / 4;
        is_straight = is_straight && fabs(chord - zoom) <= MOST_ZOOM_ERROR * fabs(zoom);
    }
    double ms = round((from.ms + to.ms) / 2);
    if (is_straight || ms <= from.ms || ms >= to.ms)
        return;
    TimedValue middle = {ms, tape_zoom(tape, ms)};
    follow_ease(zooms, tape, from, middle);
    ARRAY_PUSH(zooms, middle);
    follow_ease(zooms, tape, middle, to);
}

FloatTape float_tape_make(const Tape *tape)
{
    FloatTape floats = {.initial_speed = float_speed(tape->lead_in.speed)};
    follow_speeds(&floats, tape);
    ARRAY_EACH (key, &tape->zooms) {
        ARRAY_PUSH(&floats.zooms, (TimedValue){float_time(key->ms), key->value});
        if (key->ease != EASE_LINEAR && key < &ARRAY_LAST(&tape->zooms))
            follow_ease(&floats.zooms, tape, (TimedValue){key->ms, key->value},
                        (TimedValue){key[1].ms, key[1].value});
    }
    return floats;
}

void float_tape_free(FloatTape *tape)
{
    ARRAY_FREE(&tape->speeds);
    ARRAY_FREE(&tape->zooms);
}
