#include "screens/shared/cues.h"

#include <stdio.h>

#define COUNT_STEP_MS 500.0

// Slim, and at the very edge, so that it hides no note that is about to be played. Returns the
// strip at its foot, for a bar.
static Rect draw_card(const Session *session, Rect area, const char *heading, const char *detail)
{
    Canvas *canvas = session->context->canvas;
    Rect card = rect_around((Point){rect_centre(area).x, area.y + 36}, 310, 48);
    canvas_rounded(canvas, card, THEME_RADIUS, colour_fade(THEME_PANEL, 0.88));
    canvas_outline(canvas, card, THEME_RADIUS, 1, THEME_BORDER);
    Rect inside = rect_inset(card, 14, 6);
    Rect bar = rect_cut_bottom(&inside, 4);
    TextStyle style = {TYPE_HEADING, THEME_TEXT, .weight = WEIGHT_BOLD};
    text_draw_in(canvas, heading,
                 rect_cut_left(&inside, text_width(canvas, heading, style) + THEME_GAP), style);
    text_draw_in(canvas, detail, inside,
                 (TextStyle){TYPE_SMALL, THEME_MUTED, .align = ALIGN_RIGHT});
    return bar;
}

static void draw_count(const Session *session, Rect area, double until_ms, const char *detail)
{
    const Transport *transport = &session->transport;
    double left_ms = (until_ms - transport->ms) / transport->live.setup.rate;
    char count[16];
    snprintf(count, sizeof count, "%.0f", fmax(1, ceil(left_ms / COUNT_STEP_MS)));
    Rect bar = draw_card(session, area, left_ms > 3 * COUNT_STEP_MS ? "Ready" : count, detail);
    ui_progress(session->context->ui, bar, clamp_unit(left_ms / (3 * COUNT_STEP_MS)));
}

static bool is_holding(const Frame *frame)
{
    ARRAY_EACH (note, &frame->notes)
        if (note->state == STATE_HOLDING)
            return true;
    return false;
}

void cues_draw(const Session *session, Rect area)
{
    const Transport *transport = &session->transport;
    session->context->song_is_running = !transport->paused;
    if (!session->ready) {
        ui_progress(session->context->ui,
                    draw_card(session, area, "Loading", session->chart->title), -1);
        return;
    }
    if (!transport_is_live(transport) || transport->paused)
        return;
    if (transport->running_up) {
        draw_count(session, area, transport->live.frontier_ms,
                   is_holding(&session->frame) ? "Take your holds again" : "Get ready");
    } else if (transport->ms < transport->live.setup.from_ms) {
        char detail[64] = "Then the lanes are yours";
        if (transport->looping && transport->passes > 0)
            snprintf(detail, sizeof detail, "Pass %u: %s, %u missed", transport->passes,
                     text_percent(totals_accuracy(&transport->last_pass)).text,
                     transport->last_pass.counts[GRADE_MISS]);
        draw_count(session, area, transport->live.setup.from_ms, detail);
    }
}
