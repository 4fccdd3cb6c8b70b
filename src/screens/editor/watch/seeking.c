#include "screens/editor/watch/seeking.h"

#include "screens/editor/watch/actions.h"

#define JUMP_MS 5000.0
#define FRAME_MS (1000.0 / 60)
#define WHEEL_MS 250.0
#define SLOW_MOTION_STEP 0.25
#define MISS_RUN_UP_MS 1200.0
// Misses this close count as one. Going back allows more, since the replay may have run on.
#define NEXT_MISS_GAP_MS 250.0
#define PREVIOUS_MISS_GAP_MS 600.0

// Steps stop at the song's ends, unless a typed time has already led beyond them.
static void step_to(Transport *transport, double ms)
{
    double least = fmin(transport->start_ms, transport->ms);
    double most = fmax(transport->end_ms, transport->ms);
    transport_seek(transport, CLAMP(ms, least, most));
}

static void follow_steps(Ui *ui, Transport *transport, Rect wheel_area)
{
    const Tempo *tempo = &transport->chart->tempo;
    int jumps = ui_action_steps(ui, WATCH[WATCH_JUMP]);
    int beats = ui_action_steps(ui, WATCH[WATCH_BEAT]);
    int frames = ui_action_steps(ui, WATCH[WATCH_FRAME]);
    double notches = ui_modifiers(ui) & KMOD_CTRL ? 0 : ui_wheel(ui, wheel_area);
    if (frames != 0)
        transport_pause(transport);
    if (beats != 0)
        step_to(transport, tempo_ms_at(tempo, tempo_beat_at(tempo, transport->ms) + beats));
    else if (jumps != 0 || frames != 0 || notches != 0)
        step_to(transport,
                transport->ms + jumps * JUMP_MS + frames * FRAME_MS + notches * WHEEL_MS);
    if (ui_action(ui, WATCH[WATCH_START]))
        transport_seek(transport, transport->start_ms);
    if (ui_action(ui, WATCH[WATCH_END]))
        transport_seek(transport, transport->end_ms);
}

static void go_to_miss(Ui *ui, Transport *transport, int direction)
{
    const Run *run = &transport->watched;
    double run_up_ms = MISS_RUN_UP_MS * run->setup.rate;
    double gap_ms = direction < 0 && !transport->paused ? PREVIOUS_MISS_GAP_MS : NEXT_MISS_GAP_MS;
    size_t judged = run_judged_by(run, transport->ms + run_up_ms + direction * gap_ms);
    // Going back, the index ends by wrapping round.
    for (size_t i = judged - (direction < 0); i < run->log.count; i += (size_t)direction) {
        if (run->log.items[i].grade >= GRADE_MISS) {
            transport_seek(transport, run->log.items[i].ms - run_up_ms);
            return;
        }
    }
    ui_toast(ui, TOAST_INFO, "There is no %s miss.", direction < 0 ? "earlier" : "later");
}

// One end alone loops from the song's start, or to its end.
static void follow_loop_keys(Ui *ui, Transport *transport)
{
    double ms = transport->ms;
    Range whole = {fmin(transport->start_ms, ms), fmax(transport->end_ms, ms)};
    Range loop = transport->looping ? transport->loop : whole;
    if (ui_action(ui, WATCH[WATCH_LOOP_FROM]))
        transport_set_loop(transport, (Range){ms, loop.high > ms ? loop.high : whole.high});
    if (ui_action(ui, WATCH[WATCH_LOOP_TO]))
        transport_set_loop(transport, (Range){loop.low < ms ? loop.low : whole.low, ms});
    if (ui_action(ui, WATCH[WATCH_NO_LOOP]))
        transport_clear_loop(transport);
}

void seeking_follow_input(Ui *ui, Transport *transport, Rect wheel_area)
{
    if (ui_action(ui, WATCH[WATCH_PAUSE]))
        transport_toggle_pause(transport);
    follow_steps(ui, transport, wheel_area);
    if (transport_is_live(transport))
        return;
    follow_loop_keys(ui, transport);
    int misses = ui_action(ui, WATCH[WATCH_NEXT_MISS]) - ui_action(ui, WATCH[WATCH_PREVIOUS_MISS]);
    if (misses != 0 && transport->is_replay)
        go_to_miss(ui, transport, misses);
}

double seeking_slower(double pace)
{
    return pace > SLOW_MOTION_STEP ? pace - SLOW_MOTION_STEP : 1;
}

void time_box_open(TimeBox *box)
{
    *box = (TimeBox){.open = true};
}

void time_box_frame(TimeBox *box, Ui *ui, Transport *transport)
{
    if (!box->open)
        return;
    Rect area = ui_modal_panel(ui, "Go to", 560, 250);
    if (ui_text_field(ui, rect_cut_top(&area, CONTROL_HEIGHT), &box->field, "1:23.5"))
        box->problem.message[0] = '\0';
    bool failed = box->problem.message[0];
    Reply reply = ui_reply_row(ui, &area, "Go");
    text_draw_in(ui_canvas(ui),
                 failed ? box->problem.message : "Type m:ss.mmm, or ms, or a beat as b64.", area,
                 (TextStyle){.size = TYPE_SMALL, .colour = failed ? THEME_DANGER : THEME_MUTED});

    box->open = reply != REPLY_CANCEL;
    double ms = 0;
    if (reply == REPLY_YES &&
        tempo_parse_time(&transport->chart->tempo, box->field.text, &ms, &box->problem)) {
        transport_seek(transport, ms);
        box->open = false;
    }
    if (!box->open || failed != (box->problem.message[0] != '\0'))
        ui_redraw_in(ui, 0);
    ui_modal_end(ui);
}
