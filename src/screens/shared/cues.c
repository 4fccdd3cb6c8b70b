#include "screens/shared/cues.h"

#include <stdio.h>

#define COUNT_STEP_MS 500.0

// A small card on the track, above the combo. Returns the strip at its foot, for a bar.
static Rect draw_card(const Session *session, Rect area, const char *heading, const char *detail)
{
    Canvas *canvas = session->context->canvas;
    Point centre = {rect_centre(area).x, area.y + area.h * 0.17};
    Rect card = rect_around(centre, 250, 96);
    canvas_rounded(canvas, card, THEME_RADIUS, colour_fade(THEME_PANEL, 0.88));
    canvas_outline(canvas, card, THEME_RADIUS, 1, THEME_BORDER);
    Rect inside = rect_inset(card, 18, 12);
    TextStyle style = {TYPE_HEADING, THEME_TEXT, WEIGHT_BOLD, .align = ALIGN_CENTRE};
    text_draw_in(canvas, heading, rect_cut_top(&inside, 32), style);
    style = (TextStyle){TYPE_SMALL, THEME_MUTED, .align = ALIGN_CENTRE};
    text_draw_in(canvas, detail, rect_cut_top(&inside, 26), style);
    return rect_cut_bottom(&inside, 6);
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
