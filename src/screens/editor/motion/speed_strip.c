#include "screens/editor/motion/speed_strip.h"

#define ZERO_LEVEL 0.7 // Of the height, from the top.

static size_t bin_at(const SpeedStrip *strip, double ms)
{
    double fraction = (ms - strip->span_ms.low) / (strip->span_ms.high - strip->span_ms.low);
    return MIN((size_t)(clamp_unit(fraction) * SPEED_STRIP_BINS), SPEED_STRIP_BINS - 1);
}

static bool has_template_within(const Chart *chart, double from_ms, double to_ms)
{
    for (size_t i = note_rank(chart, from_ms, 0), end = note_rank(chart, to_ms, 0);
         i < end && chart->templates.count > 0; i++)
        if (chart->notes.items[chart->time_order[i]].head.template_index != NO_TEMPLATE)
            return true;
    return false;
}

static void measure(SpeedStrip *strip, const Motion *motion)
{
    const Tape *tape = motion_main_tape(motion);
    double width_ms = (strip->span_ms.high - strip->span_ms.low) / SPEED_STRIP_BINS;
    for (int bin = 0; bin < SPEED_STRIP_BINS; bin++) {
        double ms = strip->span_ms.low + bin * width_ms;
        double moved = tape_position(tape, ms + width_ms) - tape_position(tape, ms);
        strip->mean[bin] = moved / width_ms * tape_zoom(tape, ms);
        strip->extremes[bin] = range_of(strip->mean[bin]);
        strip->templated[bin] = has_template_within(motion->chart, ms, ms + width_ms);
    }
    ARRAY_EACH (step, &tape->steps) {
        if (!range_meets(strip->span_ms, range_of(step->ms)))
            continue;
        Range *extremes = &strip->extremes[bin_at(strip, step->ms)];
        *extremes = range_join(*extremes, range_of(step->speed * tape_zoom(tape, step->ms)));
    }
}

// Speed 1 is half way up, and no speed, however great, leaves the strip.
static double height_of(Rect rect, double speed)
{
    double room = rect.h * (speed > 0 ? ZERO_LEVEL : 1 - ZERO_LEVEL);
    return rect.y + rect.h * ZERO_LEVEL - room * speed / (fabs(speed) + 1);
}

static void draw_bin(const SpeedStrip *strip, Canvas *canvas, Rect rect, int bin)
{
    double x = round(rect.x + rect.w * bin / SPEED_STRIP_BINS);
    double width = round(rect.x + rect.w * (bin + 1) / SPEED_STRIP_BINS) - x;
    double zero = height_of(rect, 0), mean = height_of(rect, strip->mean[bin]);
    double top = height_of(rect, strip->extremes[bin].high);
    double bottom = height_of(rect, strip->extremes[bin].low);
    Colour colour = strip->mean[bin] < 0 ? THEME_ROSE : THEME_VIOLET;
    canvas_rect(canvas, (Rect){x, fmin(mean, zero), width, fabs(mean - zero)},
                colour_fade(colour, 0.25));
    canvas_rect(canvas, (Rect){x, top, width, bottom - top}, colour_fade(colour, 0.4));
    canvas_rect(canvas, (Rect){x, mean - 0.5, width, 1.5}, colour);
    if (strip->templated[bin])
        canvas_rect(canvas, (Rect){x, rect.y + rect.h - 2, width, 2}, THEME_GOOD);
}

void speed_strip_draw(SpeedStrip *strip, const Desk *desk, const Timeline *timeline, Rect rect)
{
    Canvas *canvas = ui_canvas(desk->ui);
    const Session *session = desk->session;
    if (strip->revision != desk->revision || strip->span_ms.low != timeline->span_ms.low ||
        strip->span_ms.high != timeline->span_ms.high) {
        strip->revision = desk->revision;
        strip->span_ms = timeline->span_ms;
        measure(strip, &session->motion);
    }
    canvas_rect(canvas, (Rect){rect.x, height_of(rect, 0), rect.w, 1}, THEME_BORDER);
    for (int bin = 0; bin < SPEED_STRIP_BINS; bin++)
        draw_bin(strip, canvas, rect, bin);
    double ms = session->transport.ms;
    canvas_rect(canvas, (Rect){timeline_x(timeline, ms) - 0.5, rect.y, 1, rect.h}, THEME_WHITE);

    const Tape *tape = motion_main_tape(&session->motion);
    ShortText label;
    g_snprintf(label.text, sizeof label.text, "scroll %.3g×",
               tape_speed(tape, ms) * tape_zoom(tape, ms) + 0.0);
    text_draw(canvas, session->motion.stilled ? "motion off" : label.text,
              (Point){rect.x - 124, rect.y + rect.h / 2},
              (TextStyle){TYPE_CAPTION, THEME_VIOLET, WEIGHT_MEDIUM, .tabular = true});
}
