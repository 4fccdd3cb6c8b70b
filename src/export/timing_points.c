#include "export/timing_points.h"

#include <math.h>

#define DEFAULT_BEATS_PER_BAR 4
#define MOST_BEATS_PER_BAR 1e6
#define ON_BAR_MS 1e-3
#define LEAST_BAR_GAP_MS 50.0 // As chart/bars.c thins them out.

double timing_points_start_ms(const Chart *chart, double latest_ms)
{
    const Tempo *tempo = &chart->tempo;
    latest_ms = fmin(latest_ms, chart->first_ms);
    if (chart->meters.count > 0)
        latest_ms = fmin(latest_ms, chart->meters.items->ms);
    double bars = floor(tempo_beat_at(tempo, latest_ms) / DEFAULT_BEATS_PER_BAR);
    return bars >= 0 ? tempo->first_beat_ms
                     : fmin(tempo_ms_at(tempo, bars * DEFAULT_BEATS_PER_BAR), latest_ms);
}

static double next_change_ms(const Chart *chart, double ms)
{
    const Tempo *tempo = &chart->tempo;
    size_t meter = ARRAY_COUNT_UP_TO(&chart->meters, ms);
    double next_ms = meter < chart->meters.count ? chart->meters.items[meter].ms : INFINITY;
    if (tempo->points.count < 2)
        return next_ms;
    // The first tempo holds before its own time too, so it is no change.
    const TempoPoint *changes = tempo->points.items + 1;
    size_t count = tempo->points.count - 1;
    size_t next = array_count_up_to(&changes->start_ms, count, sizeof *changes, ms);
    return next < count ? fmin(next_ms, changes[next].start_ms) : next_ms;
}

TimingPoint timing_point_at(const Chart *chart, double ms)
{
    const Tempo *tempo = &chart->tempo;
    // A meter and a tempo on one beat may differ by the rounding of that beat's time.
    double settled_ms = ms + ON_BAR_MS;
    TimingPoint point = {ms, tempo_bpm_at(tempo, settled_ms), 0, next_change_ms(chart, settled_ms)};
    size_t started = ARRAY_COUNT_UP_TO(&chart->meters, settled_ms);
    Meter meter = started > 0 ? chart->meters.items[started - 1]
                              : (Meter){tempo->first_beat_ms, DEFAULT_BEATS_PER_BAR};
    if (meter.beats == 0 || tempo->points.count == 0)
        return point;

    double origin = tempo_beat_at(tempo, meter.ms);
    double bar = round((tempo_beat_at(tempo, ms) - origin) / meter.beats);
    if (fabs(tempo_ms_at(tempo, origin + bar * meter.beats) - ms) <= ON_BAR_MS)
        point.beats_per_bar = (int)fmin(ceil(meter.beats), MOST_BEATS_PER_BAR);
    if (point.beats_per_bar == meter.beats)
        return point;
    double earliest_ms = ms + (point.beats_per_bar > 0 ? LEAST_BAR_GAP_MS : ON_BAR_MS);
    bar = ceil((tempo_beat_at(tempo, earliest_ms) - origin) / meter.beats);
    double bar_ms = tempo_ms_at(tempo, origin + bar * meter.beats);
    if (bar_ms > ms && bar_ms < point.next_ms - ON_BAR_MS && bar_ms <= chart->last_ms)
        point.next_ms = bar_ms;
    return point;
}
