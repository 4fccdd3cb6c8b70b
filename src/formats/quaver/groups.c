#include "formats/quaver/groups.h"

#include <glib.h>
#include <math.h>

#define INFINITE_BPM_SPEED 128

// Writes the default group's speeds anew, with the BPM worked in.
typedef struct {
    QuaGroup result;
    double base_bpm;
    double latest;
    bool started;
} Folding;

static void fold_speed(Folding *folding, double ms, double multiplier, double bpm)
{
    // In single floats, as the game does it: charts rely on leaps that cancel exactly.
    double speed = isinf(bpm) ? INFINITE_BPM_SPEED
                              : (float)multiplier * ((float)bpm / (float)folding->base_bpm);
    if (!folding->started)
        folding->result.initial_speed = speed;
    else if (speed != folding->latest)
        ARRAY_PUSH(&folding->result.speeds, (TimedValue){ms, speed});
    folding->latest = speed;
    folding->started = true;
}

static double base_bpm(const QuaTiming *timing, const Chart *chart)
{
    TimedValues bpms = {0};
    ARRAY_EACH (point, &timing->points)
        ARRAY_PUSH(&bpms, (TimedValue){point->ms, point->bpm});
    double bpm = beats_most_common(&bpms, chart);
    ARRAY_FREE(&bpms);
    return bpm;
}

static void fold_bpm_into_speeds(const QuaTiming *timing, const Chart *chart, QuaGroup *group)
{
    Folding folding = {.base_bpm = base_bpm(timing, chart)};
    const TimedValue *speeds = group->speeds.items;
    size_t next = 0, count = group->speeds.count;
    double bpm = timing->points.items->bpm;
    ARRAY_EACH (point, &timing->points) {
        for (; next < count && speeds[next].ms < point->ms; next++)
            fold_speed(&folding, speeds[next].ms, speeds[next].value, bpm);
        bool is_last_here = point == &ARRAY_LAST(&timing->points) || point[1].ms != point->ms;
        double multiplier = 1;
        for (; is_last_here && next < count && speeds[next].ms == point->ms; next++)
            multiplier = speeds[next].value;
        bpm = point->bpm;
        fold_speed(&folding, point->ms, multiplier, bpm);
    }
    for (; next < count; next++)
        fold_speed(&folding, speeds[next].ms, speeds[next].value, bpm);
    ARRAY_FREE(&group->speeds);
    group->speeds = folding.result.speeds;
    group->initial_speed = folding.result.initial_speed;
}

static void append_points(Scroll *scroll, const QuaGroup *group)
{
    ARRAY_EACH (speed, &group->speeds)
        ARRAY_PUSH(&scroll->speeds, (SpeedChange){speed->ms, speed->value, 0});
    ARRAY_EACH (zoom, &group->zooms)
        ARRAY_PUSH(&scroll->zooms, (Keyframe){zoom->ms, zoom->value, EASE_LINEAR});
}

// Returns how many entries the new scroll has.
static size_t add_scroll(const QuaTiming *timing, int32_t group_index, Chart *chart)
{
    const QuaGroup *group = &timing->groups.items[group_index];
    Scroll scroll = {.name = g_strdup(group->name), .initial_speed = group->initial_speed};
    append_points(&scroll, group);
    if (group_index != GLOBAL_GROUP)
        append_points(&scroll, &timing->groups.items[GLOBAL_GROUP]);
    ARRAY_SORT(&scroll.speeds, compare_leading_double);
    ARRAY_SORT(&scroll.zooms, compare_leading_double);
    ARRAY_PUSH(&chart->scrolls, scroll);
    return scroll.speeds.count + scroll.zooms.count;
}

// Only the groups that have notes become scrolls, after the default one that bar lines ride.
static bool add_scrolls(const QuaTiming *timing, Chart *chart, Error *err)
{
    int32_t *scroll_of = g_new0(int32_t, timing->groups.count);
    size_t entries = add_scroll(timing, DEFAULT_GROUP, chart);
    ARRAY_EACH (note, &chart->notes) {
        int32_t group = note->scroll_index;
        if (group != DEFAULT_GROUP && timing->groups.items[group].defined && !scroll_of[group]) {
            scroll_of[group] = (int32_t)chart->scrolls.count;
            entries += add_scroll(timing, group, chart);
        }
        note->scroll_index = scroll_of[group];
        if (entries > LIMIT_ENTRIES)
            break;
    }
    g_free(scroll_of);
    return import_check_entries(entries, err);
}

bool qua_timing_export(QuaTiming *timing, Chart *chart, Error *err)
{
    ARRAY_SORT(&timing->points, compare_leading_double);
    ARRAY_EACH (point, &timing->points)
        beats_add_timing_point(chart, point->ms, point->bpm, point->beats_per_bar);
    QuaGroup *group = &timing->groups.items[DEFAULT_GROUP];
    ARRAY_SORT(&group->speeds, compare_leading_double);
    if (!timing->bpm_is_ignored)
        fold_bpm_into_speeds(timing, chart, group);
    return add_scrolls(timing, chart, err);
}

void qua_timing_free(QuaTiming *timing)
{
    ARRAY_EACH (group, &timing->groups) {
        g_free(group->name);
        ARRAY_FREE(&group->speeds);
        ARRAY_FREE(&group->zooms);
    }
    ARRAY_FREE(&timing->groups);
    ARRAY_FREE(&timing->points);
}
