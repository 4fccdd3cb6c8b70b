#include "play/calibration.h"

#include <glib.h>

#include "play/statistics.h"

#define EARLIEST_OFFSET_MS (-200.0)

void calibration_tap(Calibration *calibration, double ms)
{
    size_t count = calibration->count;
    bool bounced = count > 0 && ms - calibration->taps_ms[count - 1] < CALIBRATION_BEAT_MS / 4;
    if (!bounced && !calibration_is_done(calibration))
        calibration->taps_ms[calibration->count++] = ms;
}

// The same place in the beat, within the beat that starts at `from_ms`.
static double fold(double ms, double from_ms)
{
    return ms - CALIBRATION_BEAT_MS * floor((ms - from_ms) / CALIBRATION_BEAT_MS);
}

// Averaged as angles, so that taps either side of where the beat wraps round stay together.
static double rough_offset_ms(const Calibration *calibration)
{
    const double radians_per_ms = 2 * G_PI / CALIBRATION_BEAT_MS;
    double x = 0, y = 0;
    for (size_t i = 0; i < calibration->count; i++) {
        x += cos(calibration->taps_ms[i] * radians_per_ms);
        y += sin(calibration->taps_ms[i] * radians_per_ms);
    }
    return fold(atan2(y, x) / radians_per_ms, EARLIEST_OFFSET_MS);
}

// Three standard deviations, as estimated by the median distance, which outliers cannot inflate.
static Range range_to_keep(const double *errors_ms, size_t count)
{
    const double deviations_per_median = 1.4826, least_reach_ms = 15;
    double values[CALIBRATION_TAPS];
    memcpy(values, errors_ms, sizeof values);
    double median = statistics_summarise(values, count).median;
    for (size_t i = 0; i < count; i++)
        values[i] = fabs(values[i] - median);
    double reach = 3 * deviations_per_median * statistics_summarise(values, count).median;
    reach = fmax(reach, least_reach_ms);
    return (Range){median - reach, median + reach};
}

CalibrationResult calibration_result(const Calibration *calibration)
{
    const double widest_spread_ms = 45;
    CalibrationResult result = {0};
    double from_ms = rough_offset_ms(calibration) - CALIBRATION_BEAT_MS / 2;
    for (size_t i = 0; i < calibration->count; i++)
        result.errors_ms[i] = fold(calibration->taps_ms[i], from_ms);

    Range keep = range_to_keep(result.errors_ms, calibration->count);
    double kept_ms[CALIBRATION_TAPS];
    for (size_t i = 0; i < calibration->count; i++) {
        result.kept[i] = range_meets(keep, range_of(result.errors_ms[i]));
        if (result.kept[i])
            kept_ms[result.kept_count++] = result.errors_ms[i];
    }
    Summary summary = statistics_summarise(kept_ms, result.kept_count);
    result.offset_ms = summary.mean;
    result.spread_ms = summary.deviation;
    result.steady =
        result.kept_count >= CALIBRATION_TAPS * 2 / 3 && result.spread_ms <= widest_spread_ms;
    return result;
}
