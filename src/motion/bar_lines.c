#include "motion/bar_lines.h"

#include "chart/bars.h"

// As long as a passed note lasts, so that a reverse does not bring back the whole song's lines.
#define SHOWN_AFTER_MS 1000.0

void bar_lines_build(BarLines *lines, const Chart *chart, const Tape *tape)
{
    *lines = (BarLines){0};
    BarTimes times = {0};
    bars_list(chart, &times);
    ARRAY_EACH (ms, &times)
        ARRAY_PUSH(lines, (BarLine){tape_position(tape, *ms), *ms});
    ARRAY_FREE(&times);
    ARRAY_SORT(lines, compare_leading_double);
}

size_t bar_lines_visible(const BarLines *lines, const Tape *tape, double ms, double scale,
                         Range window, double *positions, size_t most)
{
    double stretch = scale * tape_zoom(tape, ms) / TAPE_PER_TRACK;
    if (stretch == 0)
        return 0;
    double now = tape_position(tape, ms);
    Range places = range_shift(range_scale(window, 1 / stretch), now);
    size_t count = 0;
    for (size_t i = ARRAY_COUNT_UP_TO(lines, places.low);
         i < lines->count && lines->items[i].place <= places.high && count < most; i++)
        if (ms < lines->items[i].ms + SHOWN_AFTER_MS)
            positions[count++] = stretch * (lines->items[i].place - now);
    return count;
}
