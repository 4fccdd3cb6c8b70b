#include "screens/play/frame_rate.h"

#define COUNTED_FOR_MS 500.0

static void count_frame(FrameRate *rate, double now_ms)
{
    if (rate->since_ms == 0) {
        *rate = (FrameRate){.since_ms = now_ms, .last_ms = now_ms};
        return;
    }
    rate->frames++;
    rate->longest_ms = fmax(rate->longest_ms, now_ms - rate->last_ms);
    rate->last_ms = now_ms;
    if (now_ms - rate->since_ms < COUNTED_FOR_MS)
        return;
    *rate =
        (FrameRate){now_ms, now_ms, .per_second = 1000 * rate->frames / (now_ms - rate->since_ms),
                    .worst_ms = ceil(rate->longest_ms)};
}

void frame_rate_show(FrameRate *rate, Canvas *canvas, Rect *room, double now_ms)
{
    count_frame(rate, now_ms);
    Rect strip = rect_cut_bottom(room, 24);
    rect_cut_bottom(room, THEME_GAP / 2);
    if (strip.w <= 0 || rate->per_second == 0)
        return;
    char text[48];
    g_snprintf(text, sizeof text, "%.0f fps · %s%.0f ms", rate->per_second,
               strip.w < 150 ? "" : "worst ", rate->worst_ms);
    canvas_rounded(canvas, strip, 6, colour_fade(THEME_PANEL, 0.88));
    text_draw_in(canvas, text, strip,
                 (TextStyle){TYPE_CAPTION, THEME_MUTED, .align = ALIGN_CENTRE, .tabular = true});
}
