#include "author/tap_tempo.h"

#include <math.h>
#include <string.h>

#include "base/array.h"

#define LONGEST_GAP_MS 3000.0
#define LEAST_TAPS 4
#define MS_PER_MINUTE 60000.0

void tap_tempo_add(TapTempo *taps, double ms)
{
    double gap_ms = taps->count > 0 ? ms - taps->ms[taps->count - 1] : 0;
    if (gap_ms <= 0 || gap_ms > LONGEST_GAP_MS)
        taps->count = 0;
    if (taps->count == TAP_TEMPO_MOST)
        memmove(taps->ms, taps->ms + 1, --taps->count * sizeof *taps->ms);
    taps->ms[taps->count++] = ms;
}

// Gives each tap the number of its beat, by the usual gap.
static void count_beats(const TapTempo *taps, double *beats)
{
    double gaps[TAP_TEMPO_MOST];
    for (size_t i = 1; i < taps->count; i++)
        gaps[i - 1] = taps->ms[i] - taps->ms[i - 1];
    array_sort(gaps, taps->count - 1, sizeof *gaps, compare_leading_double);
    beats[0] = 0;
    for (size_t i = 1; i < taps->count; i++)
        beats[i] =
            beats[i - 1] + round((taps->ms[i] - taps->ms[i - 1]) / gaps[(taps->count - 1) / 2]);
}

bool tap_tempo_fit(const TapTempo *taps, double *bpm, double *beat_ms)
{
    if (taps->count < LEAST_TAPS)
        return false;
    double beats[TAP_TEMPO_MOST], count = (double)taps->count, mean_beat = 0, mean_ms = 0;
    count_beats(taps, beats);
    for (size_t i = 0; i < taps->count; i++) {
        mean_beat += beats[i] / count;
        mean_ms += taps->ms[i] / count;
    }
    // A straight line by least squares, and the standard error of its slope.
    double xx = 0, xy = 0, yy = 0;
    for (size_t i = 0; i < taps->count; i++) {
        double x = beats[i] - mean_beat, y = taps->ms[i] - mean_ms;
        xx += x * x;
        xy += x * y;
        yy += y * y;
    }
    double period_ms = xy / xx, fitted = MS_PER_MINUTE / period_ms;
    double doubt = fitted / period_ms * sqrt(fmax(yy - xy * period_ms, 0) / (count - 2) / xx);
    *bpm = fabs(round(fitted) - fitted) <= 3 * doubt ? round(fitted) : round(fitted * 100) / 100;
    *beat_ms = mean_ms - mean_beat * MS_PER_MINUTE / *bpm;
    return true;
}
