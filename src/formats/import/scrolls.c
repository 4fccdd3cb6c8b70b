#include "formats/import/scrolls.h"

#include <glib.h>
#include <math.h>

#define GREATEST_VALUE 1e100 // Stands for infinity, and leaves room to multiply.
#define LONGEST_ROUND_TRIP 1e13

static double tame(double value, double most)
{
    return isnan(value) ? 0 : CLAMP(value, -most, most);
}

static void confine_speeds(Scroll *scroll)
{
    scroll->initial_speed = tame(scroll->initial_speed, GREATEST_VALUE);
    double speed = scroll->initial_speed;
    size_t kept = 0;
    ARRAY_EACH (entry, &scroll->speeds) {
        SpeedChange change = {entry->ms, tame(entry->speed, GREATEST_VALUE),
                              tame(entry->jump, GREATEST_VALUE)};
        bool overruled = entry < &ARRAY_LAST(&scroll->speeds) && entry[1].ms == entry->ms;
        if (change.ms < -LIMIT_TIME_MS) {
            speed = scroll->initial_speed = change.speed;
        } else if (change.ms <= LIMIT_TIME_MS &&
                   (change.jump != 0 || (!overruled && change.speed != speed))) {
            scroll->speeds.items[kept++] = change;
            speed = change.speed;
        }
    }
    scroll->speeds.count = kept;
}

// Where the line from a keyframe outside the time limit to its neighbour crosses that limit.
static Keyframe pull_within_limit(Keyframe outside, Keyframe neighbour)
{
    double ms = copysign(LIMIT_TIME_MS, outside.ms);
    double share = (ms - neighbour.ms) / (outside.ms - neighbour.ms);
    return (Keyframe){ms, neighbour.value + share * (outside.value - neighbour.value), EASE_LINEAR};
}

static void confine_zooms(Keyframes *zooms)
{
    Keyframes kept = {0};
    bool all_one = true;
    ARRAY_EACH (zoom, zooms)
        zoom->value = tame(zoom->value, LONGEST_LEAP);
    ARRAY_EACH (zoom, zooms) {
        Keyframe key = *zoom;
        bool is_last = zoom == &ARRAY_LAST(zooms);
        if (key.ms < -LIMIT_TIME_MS && is_last)
            key.ms = -LIMIT_TIME_MS;
        else if (key.ms < -LIMIT_TIME_MS && zoom[1].ms >= -LIMIT_TIME_MS)
            key = pull_within_limit(key, zoom[1]);
        else if (key.ms > LIMIT_TIME_MS && zoom > zooms->items && zoom[-1].ms <= LIMIT_TIME_MS)
            key = pull_within_limit(key, zoom[-1]);
        bool repeats = kept.count > 0 && ARRAY_LAST(&kept).ms == key.ms &&
                       ARRAY_LAST(&kept).value == key.value;
        if (fabs(key.ms) <= LIMIT_TIME_MS && isfinite(key.value) && !repeats) {
            ARRAY_PUSH(&kept, key);
            all_one = all_one && key.value == 1;
        }
    }
    ARRAY_FREE(zooms);
    *zooms = kept;
    if (all_one)
        ARRAY_FREE(zooms);
}

// One straight run of the tape: `*rate` times `length` is how far it goes.
typedef struct {
    double *rate;
    double length;
} Leg;

// Leg 0 comes before the first entry; then each entry has its jump and its speed.
static Leg leg_at(Scroll *scroll, size_t index, double first_ms, double last_ms)
{
    SpeedChange *changes = scroll->speeds.items;
    size_t count = scroll->speeds.count;
    if (index == 0)
        return (Leg){&scroll->initial_speed,
                     fmax((count > 0 ? changes->ms : last_ms) - first_ms, 1)};
    size_t entry = (index - 1) / 2;
    if (index % 2 == 1)
        return (Leg){&changes[entry].jump, 1};
    return (Leg){&changes[entry].speed, entry + 1 < count
                                            ? changes[entry + 1].ms - changes[entry].ms
                                            : fmax(last_ms - changes[entry].ms, 1)};
}

// A leap can be cut to all the travel in the other direction plus a margin: whatever lay on
// either side of it still never meets. So a leap that is later undone is left as it is.
static size_t shorten_leaps(Scroll *scroll, double first_ms, double last_ms)
{
    size_t legs = 1 + 2 * scroll->speeds.count, shortened = 0;
    double travel[2] = {0, 0}; // Forwards, backwards.
    for (size_t i = 0; i < legs; i++) {
        Leg leg = leg_at(scroll, i, first_ms, last_ms);
        travel[*leg.rate < 0] += fabs(*leg.rate) * leg.length;
    }
    for (size_t i = 0; i < legs; i++) {
        Leg leg = leg_at(scroll, i, first_ms, last_ms);
        double longest = fmin(LONGEST_LEAP + travel[*leg.rate > 0], LONGEST_ROUND_TRIP);
        if (fabs(*leg.rate) * leg.length > longest) {
            *leg.rate = copysign(longest / leg.length, *leg.rate);
            shortened++;
        }
    }
    return shortened;
}

size_t scroll_confine(Scroll *scroll, double first_ms, double last_ms)
{
    confine_speeds(scroll);
    confine_zooms(&scroll->zooms);
    return shorten_leaps(scroll, first_ms, last_ms);
}
