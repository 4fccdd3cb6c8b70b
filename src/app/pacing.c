#include "app/pacing.h"

#include <math.h>
#include <stdbool.h>

// For the GPU's share of a frame, which is not measured, and for waking late.
#define REFRESH_MARGIN_MS 3.0
#define DRAWING_DECAY 0.98

void pacing_count_frame(Pacing *pacing, FrameTimes frame, int cap, int refresh_rate)
{
    // A frame that is a little late does not delay those after it, so the rate is the cap exactly.
    double period_ms = cap > 0 ? 1000.0 / cap : 0;
    bool on_time = frame.begun_ms - pacing->by_cap_ms < period_ms;
    pacing->by_cap_ms = (on_time ? pacing->by_cap_ms : frame.begun_ms) + period_ms;

    // Under vsync, a frame that was begun at once would spend the whole refresh waiting to be
    // shown, and presses would wait with it.
    double refresh_ms = refresh_rate > 0 ? 1000.0 / refresh_rate : 0;
    pacing->drawing_ms =
        fmin(fmax(frame.drawn_ms - frame.begun_ms, pacing->drawing_ms * DRAWING_DECAY), refresh_ms);
    pacing->by_refresh_ms = frame.shown_ms + refresh_ms - pacing->drawing_ms - REFRESH_MARGIN_MS;
}

double pacing_next_frame_ms(const Pacing *pacing)
{
    return fmax(pacing->by_cap_ms, pacing->by_refresh_ms);
}
