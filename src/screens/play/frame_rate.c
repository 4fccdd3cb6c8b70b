#include "screens/play/frame_rate.h"

#define COUNTED_FOR_MS 500.0

static void count_frame(FrameRate *rate, double now_ms)
{
    if (rate->since_ms == 0) {
        *rate = (FrameRate){now_ms, now_ms, .text = "… fps"};
        return;
    }
    rate->frames++;
    rate->longest_ms = fmax(rate->longest_ms, now_ms - rate->last_ms);
    rate->last_ms = now_ms;
    if (now_ms - rate->since_ms < COUNTED_FOR_MS)
        return;
    FrameRate next = {.since_ms = now_ms, .last_ms = now_ms};
    g_snprintf(next.text, sizeof next.text, "%d fps · worst %d ms",
               (int)lround(1000 * rate->frames / (now_ms - rate->since_ms)),
               (int)ceil(rate->longest_ms));
    *rate = next;
}

void frame_rate_show(FrameRate *rate, Canvas *canvas, Rect *room, double now_ms)
{
    count_frame(rate, now_ms);
    Rect strip = rect_cut_bottom(room, 24);
    rect_cut_bottom(room, THEME_GAP / 2);
    if (strip.w <= 0)
        return;
    canvas_rounded(canvas, strip, 6, colour_fade(THEME_PANEL, 0.88));
    text_draw_in(canvas, rate->text, strip,
                 (TextStyle){TYPE_CAPTION, THEME_MUTED, .align = ALIGN_CENTRE, .tabular = true});
}
