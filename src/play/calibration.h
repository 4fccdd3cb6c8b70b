// calibration.h: how late a player taps along to a steady beat.
#ifndef PLAY_CALIBRATION_H
#define PLAY_CALIBRATION_H

#include <stdbool.h>
#include <stddef.h>

#define CALIBRATION_BEAT_MS 600.0
#define CALIBRATION_TAPS 24

// Start from a zeroed one.
typedef struct {
    double taps_ms[CALIBRATION_TAPS];
    size_t count;
} Calibration;

typedef struct {
    double offset_ms; // The mean of the taps that were kept; positive when late.
    double spread_ms;
    double errors_ms[CALIBRATION_TAPS];
    bool kept[CALIBRATION_TAPS];
    size_t kept_count;
    bool steady; // Whether the taps agree well enough for the offset to be believed.
} CalibrationResult;

// Beats fall on multiples of CALIBRATION_BEAT_MS. Beats may be skipped. A tap hard on the heels
// of the last is ignored, as are those after the last that is needed.
void calibration_tap(Calibration *calibration, double ms);

static inline bool calibration_is_done(const Calibration *calibration)
{
    return calibration->count == CALIBRATION_TAPS;
}

// Wireless headphones lag by a third of a second, and nobody is that early, so offsets are found
// from 200 ms early to 400 ms late.
CalibrationResult calibration_result(const Calibration *calibration);

#endif
