#include "play/appearance.h"

Appearance appearance_default(void)
{
    Appearance appearance = {.lane_width = 1,
                             .hit_position = USUAL_HIT_POSITION,
                             .background_dim = 0.45,
                             .timing_marks = MARKS_MS};
    for (ScreenPart part = 0; part < PART_COUNT; part++)
        appearance.shown[part] = part != PART_BEST;
    return appearance;
}
