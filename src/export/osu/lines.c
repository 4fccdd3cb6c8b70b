// osu! scrolls at a green line's multiplier, times the most common beat length over the current
// one. Where the multiplier's range is too narrow, a red line bends the beat length.
#include "export/osu/lines.h"

#include <math.h>

#include "base/text.h"
#include "export/timing_points.h"
#include "formats/import/beats.h"

#define LEAST_MULTIPLIER 0.01
#define GREATEST_MULTIPLIER 10.0
#define LONGEST_BEAT_MS 1e9 // Stands for a stop; lazer reads no number past 2^31.
#define LAZER_SHORTEST_BEAT_MS 6.0
#define LAZER_LONGEST_BEAT_MS 60000.0
#define JUMP_MS (1.0 / 1024) // A jump is this long a burst of speed, which ends at its moment.
#define LEAD_IN_MS 10000.0   // Nothing is on screen this long before the song and its first note.
#define MOST_BEATS_PER_BAR 1e6
#define EFFECT_OMIT_FIRST_BAR 8

typedef struct {
    double ms;
    double beat_ms; // A green line has that of the red line in force.
    double multiplier;
    int beats_per_bar; // As in a TimingPoint.
    bool red;
} Line;

typedef ARRAY(Line) Lines;

// The speed from each time on, the first from -INFINITY. Returns when the scroll first goes
// backwards, which osu! cannot follow.
static double list_speeds(const Scroll *scroll, TimedValues *speeds)
{
    double backwards_ms = scroll->initial_speed < 0 ? -INFINITY : INFINITY;
    double speed = scroll->initial_speed, jump = 0;
    ARRAY_PUSH(speeds, (TimedValue){-INFINITY, fmax(speed, 0)});
    ARRAY_EACH (change, &scroll->speeds) {
        speed = isnan(change->speed) ? speed : change->speed;
        jump += change->jump;
        if (change < &ARRAY_LAST(&scroll->speeds) && change[1].ms == change->ms)
            continue;
        TimedValue before = ARRAY_LAST(speeds);
        double burst_ms = fmax(change->ms - JUMP_MS, (before.ms + change->ms) / 2);
        if (jump > 0 && burst_ms < change->ms)
            ARRAY_PUSH(speeds,
                       (TimedValue){burst_ms, before.value + jump / (change->ms - burst_ms)});
        if (fmax(speed, 0) != ARRAY_LAST(speeds).value)
            ARRAY_PUSH(speeds, (TimedValue){change->ms, fmax(speed, 0)});
        backwards_ms = speed < 0 || jump < 0 ? fmin(backwards_ms, change->ms) : backwards_ms;
        jump = 0;
    }
    return backwards_ms;
}

static Lines list_lines(const Chart *chart, const TimedValues *speeds, double base_ms, double ms)
{
    Lines lines = {0};
    TimingPoint point = {0};
    while (ms < INFINITY) {
        size_t next = ARRAY_COUNT_UP_TO(speeds, ms);
        double speed = speeds->items[next - 1].value;
        TimingPoint here = timing_point_at(chart, ms);
        double beat_ms = MS_PER_MINUTE / here.bpm, wanted = speed * beat_ms / base_ms;
        Line line = {ms, beat_ms, CLAMP(wanted, LEAST_MULTIPLIER, GREATEST_MULTIPLIER),
                     here.beats_per_bar, true};
        if (line.multiplier != wanted) {
            line.beat_ms = fmin(line.multiplier * base_ms / speed, LONGEST_BEAT_MS);
            line.beats_per_bar = 0;
        }
        if (lines.count == 0 || ms >= point.next_ms || line.beat_ms != ARRAY_LAST(&lines).beat_ms) {
            point = here;
            ARRAY_PUSH(&lines, line);
            ARRAY_LAST(&lines).multiplier = 1;
        }
        line.red = false;
        if (fabs(line.multiplier / ARRAY_LAST(&lines).multiplier - 1) > 1e-14)
            ARRAY_PUSH(&lines, line);
        ms = fmin(point.next_ms, next < speeds->count ? speeds->items[next].ms : INFINITY);
    }
    return lines;
}

// Lazer counts beat lengths together that are equal to a step of 0.001; stable has a step of 0.
static double to_step(double beat_ms, double step)
{
    return step > 0 ? round(beat_ms / step) * step : beat_ms;
}

static double most_common_beat(const Lines *lines, const Chart *chart, double step)
{
    TimedValues reds = {0};
    ARRAY_EACH (line, lines)
        if (line->red)
            ARRAY_PUSH(&reds, (TimedValue){line->ms, to_step(line->beat_ms, step)});
    double beat_ms = beats_most_common(&reds, chart);
    ARRAY_FREE(&reds);
    return beat_ms;
}

static double main_beat_ms(const Chart *chart, double start_ms)
{
    Lines tempo = {0};
    for (double ms = start_ms; ms < INFINITY;) {
        TimingPoint point = timing_point_at(chart, ms);
        ARRAY_PUSH(&tempo, (Line){ms, MS_PER_MINUTE / point.bpm, .red = true});
        ms = point.next_ms;
    }
    double beat_ms = most_common_beat(&tempo, chart, 0);
    ARRAY_FREE(&tempo);
    return beat_ms;
}

// Bent lines can outlast the main tempo, and would then rescale the whole chart. A longer stretch
// of the main tempo, before anything is on screen, keeps it the most common. The first line is
// counted from time 0, so one with another beat length must come before that stretch.
static Lines list_anchored_lines(const Chart *chart, const TimedValues *speeds, double base_ms,
                                 double start_ms)
{
    start_ms = floor(fmin(start_ms, 0) - LEAD_IN_MS);
    double anchor_ms = start_ms - (chart->last_ms - start_ms) - LEAD_IN_MS;
    Lines lines = {0}, rest = list_lines(chart, speeds, base_ms, start_ms);
    ARRAY_PUSH(&lines, (Line){anchor_ms - 1, 2 * base_ms, 1, 0, true});
    ARRAY_PUSH(&lines, (Line){anchor_ms, base_ms, 1, 0, true});
    ARRAY_EACH (line, &rest)
        ARRAY_PUSH(&lines, *line);
    ARRAY_FREE(&rest);
    return lines;
}

// With no bar line wanted, the first is omitted and the bar outlasts the line.
static void write_line(const Line *line, double until_ms, GString *out)
{
    bool hides_bars = line->red && line->beats_per_bar == 0;
    double beats = line->beats_per_bar > 0 ? line->beats_per_bar : 4;
    if (hides_bars)
        beats = CLAMP(floor((until_ms - line->ms) / line->beat_ms) + 2, 4, MOST_BEATS_PER_BAR);
    g_string_append_printf(out, "%s,%s,%d,1,0,100,%d,%d\r\n", text_number(line->ms).text,
                           text_number(line->red ? line->beat_ms : -100 / line->multiplier).text,
                           (int)beats, line->red, hides_bars ? EFFECT_OMIT_FIRST_BAR : 0);
}

static void write_lines(const Portable *portable, const Lines *lines, GString *out)
{
    double unfit_ms = INFINITY;
    const Line *end = lines->items + lines->count;
    ARRAY_EACH (line, lines) {
        const Line *next_red = line + 1;
        while (line->red && next_red < end && !next_red->red)
            next_red++;
        write_line(line, next_red < end ? next_red->ms : portable->chart.last_ms, out);
        if (line->beat_ms < LAZER_SHORTEST_BEAT_MS || line->beat_ms > LAZER_LONGEST_BEAT_MS)
            unfit_ms = fmin(unfit_ms, line->ms);
    }
    portable_warn_from(portable, unfit_ms, "lazer-speed",
                       "a speed is too fast or too slow for osu!lazer; osu!stable shows it");
}

void osu_write_lines(const Portable *portable, int32_t scroll_index, GString *out)
{
    const Chart *chart = &portable->chart;
    const Scroll plain = {.initial_speed = 1};
    TimedValues speeds = {0};
    double backwards_ms = list_speeds(
        scroll_index == PLAIN_TIME ? &plain : &chart->scrolls.items[scroll_index], &speeds);
    portable_warn_from(portable, backwards_ms, "lost-reversal",
                       "osu! cannot scroll backwards, so the notes stand still instead");

    // The first line's speed holds before it too, so it must come before any change.
    double start_ms =
        timing_points_start_ms(chart, speeds.count > 1 ? speeds.items[1].ms - JUMP_MS : INFINITY);
    double base_ms = main_beat_ms(chart, start_ms);
    Lines lines = list_lines(chart, &speeds, base_ms, start_ms);
    if (most_common_beat(&lines, chart, 0) != base_ms ||
        most_common_beat(&lines, chart, 0.001) != to_step(base_ms, 0.001)) {
        ARRAY_FREE(&lines);
        lines = list_anchored_lines(chart, &speeds, base_ms, start_ms);
    }
    write_lines(portable, &lines, out);
    ARRAY_FREE(&lines);
    ARRAY_FREE(&speeds);
}
