#include "author/snap.h"

#include <math.h>

#define ON_LINE_MS 1.0 // Other games round their notes to whole ms.
#define HAIR_MS 1e-3

const int SNAP_DIVISIONS[SNAP_DIVISION_COUNT] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 16, 24, 32, 48};

// The lines on either side of the time; the first may be at it. A meter's start is a line too.
static void lines_around(const Chart *chart, double ms, int division, double lines[2])
{
    const Tempo *tempo = &chart->tempo;
    size_t started = ARRAY_COUNT_UP_TO(&chart->meters, ms);
    double origin = started > 0 ? tempo_beat_at(tempo, chart->meters.items[started - 1].ms) : 0;
    // Worked back from its time, a meter's beat is a hair off.
    if (fabs(origin * 48 - round(origin * 48)) < 1e-6)
        origin = round(origin * 48) / 48;
    double steps = floor((tempo_beat_at(tempo, ms) - origin) * division);
    for (int i = 0; i < 2; i++)
        lines[i] = tempo_ms_at(tempo, origin + (steps + i) / division);
    if (started < chart->meters.count)
        lines[1] = fmin(lines[1], chart->meters.items[started].ms);
}

double snap_nearest(const Chart *chart, double ms, int division)
{
    double lines[2];
    lines_around(chart, ms, division, lines);
    return lines[ms - lines[0] > lines[1] - ms];
}

double snap_step(const Chart *chart, double ms, int division, int step)
{
    double lines[2];
    lines_around(chart, ms + step * HAIR_MS, division, lines);
    return lines[step > 0];
}

int snap_division_of(const Chart *chart, double ms)
{
    for (size_t i = 0; i < SNAP_DIVISION_COUNT; i++)
        if (fabs(snap_nearest(chart, ms, SNAP_DIVISIONS[i]) - ms) < ON_LINE_MS)
            return SNAP_DIVISIONS[i];
    return 0;
}
