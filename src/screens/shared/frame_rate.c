#include "screens/shared/frame_rate.h"

#define COUNTED_FOR_MS 500.0 // Figures that changed in every frame could not be read.

void frame_rate_count(FrameRate *rate, double now_ms)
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
    *rate = (FrameRate){now_ms, now_ms, .mean_ms = (now_ms - rate->since_ms) / rate->frames,
                        .worst_ms = rate->longest_ms};
}

void frame_rate_show(FrameRate *rate, Canvas *canvas, Rect *room, double now_ms)
{
    frame_rate_count(rate, now_ms);
    Rect strip = rect_cut_bottom(room, 24);
    rect_cut_bottom(room, THEME_GAP / 2);
    if (strip.w <= 0 || rate->mean_ms == 0)
        return;
    char text[48];
    g_snprintf(text, sizeof text, "%.0f fps · %s%.0f ms", 1000 / rate->mean_ms,
               strip.w < 150 ? "" : "worst ", ceil(rate->worst_ms));
    canvas_rounded(canvas, strip, 6, colour_fade(THEME_PANEL, 0.88));
    text_draw_in(canvas, text, strip,
                 (TextStyle){TYPE_CAPTION, THEME_MUTED, .align = ALIGN_CENTRE, .tabular = true});
}
