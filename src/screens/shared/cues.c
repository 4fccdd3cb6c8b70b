#include "screens/shared/cues.h"

#include <stdio.h>

#define COUNT_STEP_MS 500.0
#define NARROWEST 130.0
#define WIDEST 250.0
#define SCORE_HEIGHT 150.0 // What the HUD has at the top of each side,
#define SONG_HEIGHT 90.0   // and above that where both are on one side.

typedef struct {
    Rect near, far;
} Sides;

// A side is given up whole to a stage that passes over it, or its text would be set anew in every
// frame. A pause hides no note that is coming, and needs the room.
static Rect unless_covered(const Session *session, Rect side)
{
    Range spread = playfield_spread(session->playfield);
    if (!session->transport.paused && range_meets(spread, (Range){side.x, side.x + side.w}))
        side.w = side.h = 0;
    return side;
}

// The right is nearer, unless it is narrow and the left is wider.
static Sides sides_of(const Session *session, Rect area)
{
    Rect track = playfield_track(session->playfield);
    rect_cut_top(&area, SCORE_HEIGHT);
    rect_cut_bottom(&area, THEME_GAP);
    Rect left = {area.x, area.y, track.x - area.x, area.h};
    Rect right = {track.x + track.w, area.y, area.x + area.w - track.x - track.w, area.h};
    if (fmin(left.w, right.w) < fmin(NARROWEST, 0.6 * fmax(left.w, right.w))) {
        rect_cut_top(&left, SONG_HEIGHT);
        rect_cut_top(&right, SONG_HEIGHT);
    }
    bool prefers_left = right.w < WIDEST && left.w > right.w + THEME_MARGIN;
    left = rect_inset(left, THEME_GAP, 0);
    right = rect_inset(right, THEME_GAP, 0);
    // Where one side has all of the HUD, that is at its outer edge.
    bool is_lopsided = fmax(left.w, right.w) > 2 * WIDEST && fmin(left.w, right.w) < WIDEST;
    left = (is_lopsided ? rect_cut_right : rect_cut_left)(&left, fmin(left.w, WIDEST));
    right = (is_lopsided ? rect_cut_left : rect_cut_right)(&right, fmin(right.w, WIDEST));
    left = unless_covered(session, left);
    right = unless_covered(session, right);
    return (prefers_left && left.w > 0) || right.w <= 0 ? (Sides){left, right}
                                                        : (Sides){right, left};
}

void cues_place_toasts(const Session *session, Rect area, Rect room)
{
    const double lowest = 100, narrowest = 80;
    Sides sides = sides_of(session, area);
    if (room.h < lowest && sides.far.w >= narrowest)
        room = sides.far;
    if (room.w < narrowest && session->transport.paused) {
        room = canvas_bounds(session->context->canvas); // What is below the scene, if anything.
        rect_cut_top(&room, area.y + area.h);
        room = rect_inset(room, THEME_GAP, THEME_GAP);
    }
    ui_place_toasts(session->context->ui, room);
}

// A negative fraction is an unknown one.
static void draw_card(const Session *session, Rect *room, const char *heading, const char *detail,
                      double fraction)
{
    if (room->w < NARROWEST / 2)
        return;
    Canvas *canvas = session->context->canvas;
    bool has_detail = room->w >= NARROWEST;
    TextStyle small = {TYPE_SMALL, .colour = THEME_MUTED};
    double detail_height =
        has_detail ? fmin(text_wrapped_height(canvas, detail, room->w - 24, small), 64) : 0;
    Rect card = rect_cut_top(room, 60 + detail_height);
    rect_cut_top(room, THEME_GAP);
    ui_panel(session->context->ui, card);
    Rect inside = rect_inset(card, 12, 10);
    ui_progress(session->context->ui, rect_cut_bottom(&inside, 4), fraction);
    text_draw_in(
        canvas, heading, rect_cut_top(&inside, 30),
        (TextStyle){has_detail ? TYPE_HEADING : TYPE_CAPTION, THEME_TEXT, .weight = WEIGHT_BOLD});
    if (has_detail)
        text_draw_wrapped(canvas, detail, inside, small);
}

static void draw_count(const Session *session, Rect *room, double until_ms, const char *detail)
{
    const Transport *transport = &session->transport;
    double left_ms = (until_ms - transport->ms) / transport->live.setup.rate;
    char count[16];
    snprintf(count, sizeof count, "%.0f", fmax(1, ceil(left_ms / COUNT_STEP_MS)));
    draw_card(session, room, left_ms > 3 * COUNT_STEP_MS ? "Ready" : count, detail,
              clamp_unit(left_ms / (3 * COUNT_STEP_MS)));
}

static bool is_holding(const Frame *frame)
{
    ARRAY_EACH (note, &frame->notes)
        if (note->state == STATE_HOLDING)
            return true;
    return false;
}

static void draw_run_up(const Session *session, Rect *room)
{
    const Transport *transport = &session->transport;
    if (transport->running_up) {
        draw_count(session, room, transport->live.frontier_ms,
                   is_holding(&session->frame) ? "Take your holds again" : "Get ready");
    } else if (transport->ms < transport->live.setup.from_ms) {
        char detail[64] = "Then the lanes are yours";
        if (transport->looping && transport->passes > 0)
            snprintf(detail, sizeof detail, "Pass %u: %s, %u missed", transport->passes,
                     text_percent(totals_accuracy(&transport->last_pass)).text,
                     transport->last_pass.counts[GRADE_MISS]);
        draw_count(session, room, transport->live.setup.from_ms, detail);
    }
}

Rect cues_draw(const Session *session, Rect area)
{
    const Transport *transport = &session->transport;
    Rect room = sides_of(session, area).near;
    if (session->media.music_pending && session->chart->samples.count > 0)
        draw_card(session, &room, "Loading", "The chart's sounds. Esc cancels.",
                  session->media.loaded_share);
    else if (!session->ready)
        draw_card(session, &room, "Loading", session->chart->title, -1);
    else if (transport_is_live(transport) && !transport->paused)
        draw_run_up(session, &room);
    cues_place_toasts(session, area, room);
    return room;
}
