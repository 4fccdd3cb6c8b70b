#include "play/appearance.h"

#include <glib.h>

Appearance appearance_default(void)
{
    Appearance appearance = {.lane_width = 1,
                             .hit_position = USUAL_HIT_POSITION,
                             .background_dim = 0.45,
                             .timing_marks = MARKS_MS};
    for (ScreenPart part = 0; part < PART_COUNT; part++)
        appearance.shown[part] = true;
    return appearance;
}

int appearance_column(ScratchSide side, int lanes, uint32_t scratch, int lane)
{
    int turntable = g_bit_nth_lsf(scratch, -1);
    if (turntable < 0 || scratch != 1U << turntable)
        return lane;
    if (lane == turntable)
        return side == SCRATCH_LEFT ? 0 : lanes - 1;
    return lane - (lane > turntable) + (side == SCRATCH_LEFT);
}
