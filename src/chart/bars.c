#include "chart/bars.h"

#include <glib.h>
#include <math.h>

#define DEFAULT_BEATS_PER_BAR 4
#define LEAST_BAR_GAP_MS 50.0
#define MOST_BARS 100000
// Other games round their notes to whole ms.
#define ON_DIVISION_MS 2.0

typedef struct {
    double origin_beat;
    double beats_per_bar;
    double from_ms, to_ms; // to_ms is left out.
} Section;

static void list_section(const Tempo *tempo, Section section, BarTimes *times)
{
    const double rounding_ms = 1e-3;
    double from_ms = section.from_ms;
    while (section.beats_per_bar > 0 && from_ms < section.to_ms && times->count < MOST_BARS) {
        if (times->count > 0)
            from_ms = fmax(from_ms, ARRAY_LAST(times) + LEAST_BAR_GAP_MS);
        double beat = tempo_beat_at(tempo, from_ms - rounding_ms);
        double bar = ceil((beat - section.origin_beat) / section.beats_per_bar);
        double ms = tempo_ms_at(tempo, section.origin_beat + bar * section.beats_per_bar);
        // At an extreme tempo, rounding can put the answer before the question.
        if (!(ms >= from_ms - 2 * rounding_ms && ms < section.to_ms - rounding_ms))
            return;
        ARRAY_PUSH(times, ms);
    }
}

void bars_list(const Chart *chart, BarTimes *times)
{
    const Tempo *tempo = &chart->tempo;
    if (tempo->points.count == 0)
        return;
    double end_ms = chart->last_ms + 1;
    Section section = {0, DEFAULT_BEATS_PER_BAR, fmin(0, chart->first_ms), end_ms};
    ARRAY_EACH (meter, &chart->meters) {
        section.to_ms = fmin(meter->ms, end_ms);
        list_section(tempo, section, times);
        section = (Section){tempo_beat_at(tempo, meter->ms), meter->beats, meter->ms, end_ms};
    }
    list_section(tempo, section, times);
}

int bars_beat_division(const Chart *chart, double ms)
{
    static const int DIVISIONS[] = {1, 2, 3, 4, 6, 8, 12, 16};
    const Tempo *tempo = &chart->tempo;
    size_t started = ARRAY_COUNT_UP_TO(&chart->meters, ms + ON_DIVISION_MS);
    double origin = started > 0 ? tempo_beat_at(tempo, chart->meters.items[started - 1].ms) : 0;
    double beats = tempo_beat_at(tempo, ms) - origin;
    for (size_t i = 0; i < G_N_ELEMENTS(DIVISIONS); i++) {
        double nearest = round(beats * DIVISIONS[i]) / DIVISIONS[i];
        // The first test is for stops, in which a hair of a beat lasts long.
        if (fabs(nearest - beats) < 1e-3 ||
            fabs(tempo_ms_at(tempo, origin + nearest) - ms) <= ON_DIVISION_MS)
            return DIVISIONS[i];
    }
    return 0;
}
