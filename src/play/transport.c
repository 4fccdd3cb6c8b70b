#include "play/transport.h"

#include <glib.h>
#include <string.h>

// In real ms.
#define LEAD_IN_MS 2000.0
#define RUN_UP_MS 1500.0
#define WORTH_SKIPPING_MS 1500.0
#define LOOP_TAIL_MS 400.0
#define ENDING_MS 1200.0

#define SHORTEST_LOOP_MS 1000.0
#define RATE_STEPS_TO_ONE 20

bool transport_is_live(const Transport *transport)
{
    return transport->live.chart;
}

const Run *transport_run(const Transport *transport)
{
    return transport_is_live(transport) ? &transport->live : &transport->watched;
}

static double song_ms(const Transport *transport, double real_ms)
{
    return real_ms * transport_run(transport)->setup.rate;
}

static void set_time(Transport *transport, double ms)
{
    transport->ms = ms;
    transport->clock_changed = true;
}

static void measure_chart(Transport *transport)
{
    const Chart *chart = transport->chart;
    transport->start_ms = fmin(chart->first_ms - song_ms(transport, LEAD_IN_MS), 0);
    transport_extend(transport, chart->last_ms + MISS_SHOWN_MS + song_ms(transport, ENDING_MS));
}

void transport_extend(Transport *transport, double end_ms)
{
    transport->end_ms = fmax(transport->end_ms, end_ms);
}

static void start_live_run(Transport *transport, RunSetup setup)
{
    run_free(&transport->live);
    run_start(&transport->live, transport->chart, setup);
    transport->running_up = false;
    transport->run_changed = true;
}

// A run of a part of the chart starts just before that part.
static void go_to_lead_in(Transport *transport)
{
    double from_ms = transport_run(transport)->setup.from_ms;
    set_time(transport,
             isfinite(from_ms) ? from_ms - song_ms(transport, LEAD_IN_MS) : transport->start_ms);
}

void transport_play(Transport *transport, const Chart *chart, RunSetup setup)
{
    *transport = (Transport){.chart = chart, .live = {.setup = setup}};
    transport_retry(transport);
}

void transport_retry(Transport *transport)
{
    start_live_run(transport, transport->live.setup);
    measure_chart(transport);
    transport->paused = false;
    go_to_lead_in(transport);
    // Or the first frame would lack what autoplay has hit so far.
    run_advance(&transport->live, transport->ms);
}

static void start_watched_run(Transport *transport, RunSetup setup, const KeyEvents *events)
{
    run_free(&transport->watched);
    if (events)
        run_replay(&transport->watched, transport->chart, setup, events);
    else
        run_autoplay(&transport->watched, transport->chart, setup);
    transport->is_replay = events;
    transport->run_changed = true;
    measure_chart(transport);
}

void transport_watch(Transport *transport, const Chart *chart, RunSetup setup,
                     const KeyEvents *events)
{
    *transport = (Transport){.chart = chart};
    start_watched_run(transport, setup, events);
    go_to_lead_in(transport);
}

void transport_free(Transport *transport)
{
    run_free(&transport->watched);
    run_free(&transport->live);
}

void transport_set_chart(Transport *transport, const Chart *chart)
{
    transport_hand_back(transport);
    KeyEvents events = {0};
    run_list_events(&transport->watched, &events);
    transport->chart = chart;
    transport->end_ms = 0;
    start_watched_run(transport, transport->watched.setup, transport->is_replay ? &events : NULL);
    ARRAY_FREE(&events);
}

void transport_frame(const Transport *transport, const Motion *motion, double visual_offset_ms,
                     double speed, Frame *frame)
{
    const Run *run = transport_run(transport);
    FrameTime time = frame_time_at(transport->ms, speed);
    if (!transport_is_live(transport)) {
        frame_build(frame, run, motion, time);
        return;
    }
    time.ms += song_ms(transport, visual_offset_ms);
    time.state_ms = fmax(transport->ms, run->frontier_ms);
    frame_build(frame, run, motion, time);
    // Autoplay's perfects would hide how a practice is going.
    if (run_setup_is_partial(&run->setup)) {
        frame->totals = run->player_totals;
        frame->accuracy = totals_accuracy(&run->player_totals);
        frame->score = totals_score(&run->player_totals, &run->rules, run->player_judgement_count);
    }
    for (int lane = 0; transport->running_up && lane < frame->lanes; lane++)
        frame->keys[lane] = (FrameKey){transport->held[lane], transport->held[lane] ? 0 : INFINITY};
}

static void end_run_up_by(Transport *transport, double ms)
{
    Run *run = &transport->live;
    if (!transport->running_up || ms < run->frontier_ms)
        return;
    transport->running_up = false;
    for (int lane = 0; lane < transport->chart->lanes; lane++)
        run_key(run, (KeyEvent){run->frontier_ms, (uint8_t)lane, transport->held[lane]});
}

bool transport_key(Transport *transport, KeyEvent event)
{
    bool judging = transport_is_live(transport) && !transport->paused;
    // Until the caller has moved the clock, its stamps belong to the time that was left.
    if (transport->clock_changed)
        event.ms = transport->ms;
    if (judging)
        end_run_up_by(transport, event.ms);
    transport->held[event.lane] = event.down;
    if (!judging || transport->running_up)
        return false;
    bool pressed = event.down && !run_key_is_down(&transport->live, event.lane);
    run_key(&transport->live, event);
    return pressed;
}

// Bests are filed by rate, so 1.15 must always be the same double.
static double stepped_rate(double rate, int steps)
{
    rate = (round(rate * RATE_STEPS_TO_ONE) + steps) / RATE_STEPS_TO_ONE;
    return CLAMP(rate, RATE_MIN, RATE_MAX);
}

static void follow_live(Transport *transport)
{
    Run *run = &transport->live;
    end_run_up_by(transport, transport->ms);
    run_advance(run, transport->ms);
    if (!transport->looping || transport->ms < fmax(transport->loop.high, run->player_last_ms) +
                                                   song_ms(transport, LOOP_TAIL_MS))
        return;
    transport->last_pass = run->player_totals;
    transport->passes++;
    if (transport->speed_up_above > 0 && totals_judged(&transport->last_pass) > 0 &&
        totals_accuracy(&transport->last_pass) > transport->speed_up_above)
        run->setup.rate = stepped_rate(run->setup.rate, 1);
    transport_retry(transport);
}

void transport_follow_clock(Transport *transport, double ms)
{
    if (transport->paused || transport->clock_changed)
        return;
    double before_ms = transport->ms;
    transport->ms = fmax(ms, before_ms);
    double loop_end_ms = fmin(transport->loop.high, transport->end_ms);
    if (transport_is_live(transport)) {
        follow_live(transport);
    } else if (transport->looping && before_ms <= loop_end_ms && ms >= loop_end_ms) {
        set_time(transport, transport->loop.low - song_ms(transport, RUN_UP_MS));
    } else if (ms >= transport->end_ms) {
        transport->ms = fmax(transport->end_ms, before_ms);
        transport_pause(transport);
    }
}

void transport_pause(Transport *transport)
{
    // One before the first note or after the last is no rest, and one in a run-up is the same rest.
    Run *run = &transport->live;
    if (transport_is_live(transport) && !transport->paused && !transport->running_up)
        run->pauses += totals_judged(&run->player_totals) > 0 && !run_is_complete(run);
    transport->clock_changed |= !transport->paused;
    transport->paused = true;
}

void transport_resume(Transport *transport)
{
    if (!transport->paused)
        return;
    transport->paused = false;
    double ms = transport->ms;
    if (transport_is_live(transport)) {
        run_advance(&transport->live, ms);
        transport->running_up = true;
        ms = transport->live.frontier_ms - song_ms(transport, RUN_UP_MS);
    } else if (ms >= transport->end_ms) {
        ms = transport->start_ms;
    }
    set_time(transport, ms);
}

void transport_toggle_pause(Transport *transport)
{
    if (transport->paused)
        transport_resume(transport);
    else
        transport_pause(transport);
}

static double intro_end_ms(const Transport *transport)
{
    return transport->chart->first_ms - song_ms(transport, LEAD_IN_MS);
}

bool transport_can_skip_intro(const Transport *transport)
{
    return transport_is_live(transport) && !transport->paused &&
           transport->ms < intro_end_ms(transport) - song_ms(transport, WORTH_SKIPPING_MS);
}

void transport_skip_intro(Transport *transport)
{
    if (transport_can_skip_intro(transport))
        set_time(transport, intro_end_ms(transport));
}

bool transport_is_finished(const Transport *transport)
{
    const Run *run = &transport->live;
    if (!transport_is_live(transport) || transport->looping)
        return false;
    double last_ms = run->setup.to_ms == INFINITY ? transport->chart->last_ms : run->player_last_ms;
    return run->frontier_ms >= last_ms + song_ms(transport, ENDING_MS);
}

Run transport_take_run(Transport *transport)
{
    run_advance(&transport->live, INFINITY);
    Run run = transport->live;
    transport->live = (Run){0};
    transport->run_changed = true;
    return run;
}

void transport_seek(Transport *transport, double ms)
{
    transport_hand_back(transport);
    set_time(transport, CLAMP(ms, -LIMIT_TIME_MS, LIMIT_TIME_MS));
}

void transport_take_over(Transport *transport)
{
    if (transport_is_live(transport))
        return;
    RunSetup setup = transport->watched.setup;
    setup.from_ms = transport->looping ? transport->loop.low : transport->ms;
    setup.to_ms = transport->looping ? transport->loop.high : INFINITY;
    start_live_run(transport, setup);
    // While the song runs, the player has chosen the moment and needs no run-up.
    if (transport->paused || transport->looping)
        transport_retry(transport);
    else
        run_advance(&transport->live, transport->ms);
}

void transport_hand_back(Transport *transport)
{
    if (!transport_is_live(transport) || !transport->watched.chart)
        return;
    run_free(&transport->live);
    transport->running_up = false;
    transport->run_changed = true;
}

void transport_change_setup(Transport *transport, RunSetup setup)
{
    if (transport->is_replay)
        return;
    bool was_live = transport_is_live(transport);
    transport_hand_back(transport);
    start_watched_run(transport, setup, NULL);
    transport->clock_changed = true;
    if (was_live && !transport->paused)
        transport_take_over(transport);
}

void transport_set_loop(Transport *transport, Range loop)
{
    transport->looping = true;
    transport->loop = loop;
    transport->passes = 0;
    if (!transport_is_live(transport))
        return;
    transport->live.setup.from_ms = loop.low;
    transport->live.setup.to_ms = loop.high;
    transport_retry(transport);
}

void transport_clear_loop(Transport *transport)
{
    transport_hand_back(transport);
    transport->looping = false;
}

static void start_pass_again(Transport *transport)
{
    bool paused = transport->paused;
    transport_retry(transport);
    transport->paused = paused;
}

void transport_move_loop(Transport *transport, Range loop)
{
    const Chart *chart = transport->chart;
    double end_ms = fmax(chart->last_ms, chart->first_ms + SHORTEST_LOOP_MS);
    // The end that was moved pushes the other along.
    if (loop.low == transport->loop.low)
        loop.low = fmin(loop.low, loop.high - SHORTEST_LOOP_MS);
    loop.low = CLAMP(loop.low, chart->first_ms, end_ms - SHORTEST_LOOP_MS);
    loop.high = CLAMP(loop.high, loop.low + SHORTEST_LOOP_MS, end_ms);
    if (loop.low == transport->loop.low && loop.high == transport->loop.high)
        return;
    transport->loop = loop;
    transport->live.setup.from_ms = loop.low;
    transport->live.setup.to_ms = loop.high;
    start_pass_again(transport);
}

void transport_step_rate(Transport *transport, int steps)
{
    double rate = stepped_rate(transport->live.setup.rate, steps);
    if (rate == transport->live.setup.rate)
        return;
    transport->live.setup.rate = rate;
    start_pass_again(transport);
}
