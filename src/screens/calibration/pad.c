#include "screens/calibration/pad.h"

void pad_draw_notes(Canvas *canvas, Rect area, const Settings *settings, int beats, double song_ms)
{
    Rect lane = rect_around(rect_centre(area), 110, area.h);
    double down = settings->appearance.upscroll ? -1 : 1;
    double line_y = rect_centre(lane).y + down * (lane.h / 2 - 70);
    double units_per_ms =
        canvas_bounds(canvas).h * (1 - settings->appearance.hit_position) * settings->speed / 1000;
    canvas_rect(canvas, lane, THEME_NIGHT);
    canvas_push_clip(canvas, lane);
    canvas_rect(canvas, (Rect){lane.x, line_y - 1.5, lane.w, 3}, THEME_TEXT);
    for (int beat = 0; beat < beats; beat++) {
        Point centre = {rect_centre(lane).x,
                        line_y - down * units_per_ms * (beat * CALIBRATION_BEAT_MS - song_ms)};
        if (rect_contains(rect_inset(lane, 0, -20), centre))
            canvas_rounded(canvas, rect_around(centre, lane.w - 12, 24), 7, THEME_ACCENT);
    }
    canvas_pop_clip(canvas);
}

void pad_draw_speaker(Canvas *canvas, Point centre, Colour colour)
{
    canvas_ring(canvas, centre, 110, 2, colour_fade(colour, 0.15));
    canvas_ring(canvas, centre, 84, 2, colour_fade(colour, 0.35));
    canvas_circle(canvas, centre, 58, THEME_RAISED);
    const double heights[] = {16, 36, 56, 30, 18};
    for (int i = 0; i < 5; i++)
        canvas_rounded(canvas,
                       rect_around((Point){centre.x + (i - 2) * 14, centre.y}, 7, heights[i]), 3.5,
                       colour);
}

void pad_draw_taps(Canvas *canvas, Rect area, const CalibrationResult *result)
{
    const double reach_ms = 150;
    Rect scale = rect_cut_bottom(&area, 30);
    double units_per_ms = area.w / 2 / reach_ms, middle = rect_centre(area).x;
    Rect band = rect_around(rect_centre(area), 2 * fmin(result->spread_ms, reach_ms) * units_per_ms,
                            area.h);
    canvas_rect(canvas, band, colour_fade(THEME_ACCENT, 0.1));
    canvas_rect(canvas, rect_around(rect_centre(area), 2, area.h), THEME_ACCENT);
    for (int i = 0; i < CALIBRATION_TAPS; i++) {
        double error_ms = CLAMP(result->errors_ms[i] - result->offset_ms, -reach_ms, reach_ms);
        Point at = {middle + error_ms * units_per_ms,
                    area.y + area.h * (i + 0.5) / CALIBRATION_TAPS};
        if (result->kept[i])
            canvas_circle(canvas, at, 5, THEME_TEXT);
        else
            canvas_ring(canvas, at, 5, 1.5, THEME_DANGER);
    }
    text_draw_in(canvas, "earlier", scale,
                 (TextStyle){.size = TYPE_CAPTION, .colour = THEME_EARLY});
    text_draw_in(canvas, "later", scale,
                 (TextStyle){.size = TYPE_CAPTION, .colour = THEME_LATE, .align = ALIGN_RIGHT});
}
