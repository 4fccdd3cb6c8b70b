#include "play/run.h"

#include <glib.h>
#include <math.h>

#include "play/autoplay.h"
#include "play/judge.h"

// Room for presses that hit nothing, so that playing allocates nothing.
#define SPARE_PRESSES 4096

RunSetup run_setup_default(void)
{
    return (RunSetup){.rate = 1, .from_ms = -INFINITY, .to_ms = INFINITY};
}

bool run_setup_is_partial(const RunSetup *setup)
{
    return setup->from_ms != -INFINITY || setup->to_ms != INFINITY;
}

bool run_setup_sets_records(const RunSetup *setup)
{
    return !run_setup_is_partial(setup) && setup->lane_mod == LANES_AS_WRITTEN &&
           !setup->motion_off;
}

// Stored replays depend on this sequence, so it is spelled out here: Knuth's 64-bit generator.
static void shuffle_lanes(uint8_t *lanes, int count, uint64_t state)
{
    for (int last = count - 1; last > 0; last--) {
        for (int round = 0; round < 2; round++)
            state = state * 6364136223846793005U + 1442695040888963407U;
        uint64_t chosen = (state >> 33) % (uint64_t)(last + 1);
        uint8_t moved = lanes[chosen];
        lanes[chosen] = lanes[last];
        lanes[last] = moved;
    }
}

void run_start(Run *run, const Chart *chart, RunSetup setup)
{
    *run = (Run){
        .chart = chart, .setup = setup, .player_last_ms = -INFINITY, .frontier_ms = -INFINITY};
    for (int lane = 0; lane < chart->lanes; lane++)
        run->played_lane[lane] =
            (uint8_t)(setup.lane_mod == LANES_MIRRORED ? chart->lanes - 1 - lane : lane);
    if (setup.lane_mod == LANES_SHUFFLED)
        shuffle_lanes(run->played_lane, chart->lanes, setup.shuffle_seed);

    size_t lane_notes[LIMIT_LANES] = {0}, mines = 0;
    ARRAY_EACH (note, &chart->notes) {
        lane_notes[run->played_lane[note->lane]]++;
        mines += note->kind == NOTE_MINE;
        if (run_setup_gives_player(&setup, note))
            run->player_last_ms = MAX(run->player_last_ms, note->tail.ms);
    }
    for (int lane = 0; lane < chart->lanes; lane++)
        ARRAY_RESERVE(&run->keys[lane], lane_notes[lane] + SPARE_PRESSES);
    ARRAY_RESERVE(&run->log, chart->judgement_count + mines);
    run->outcomes = g_new0(NoteOutcome, chart->notes.count);
    run->judge = judge_new(run);
    if (run_setup_is_partial(&setup))
        autoplay_press_keys(run);
}

void run_autoplay(Run *run, const Chart *chart, RunSetup setup)
{
    setup.from_ms = INFINITY;
    run_start(run, chart, setup);
    run_advance(run, INFINITY);
}

void run_replay(Run *run, const Chart *chart, RunSetup setup, const KeyEvents *events)
{
    run_start(run, chart, setup);
    ARRAY_EACH (event, events)
        run_key(run, *event);
    run_advance(run, INFINITY);
}

void run_free(Run *run)
{
    for (int lane = 0; lane < LIMIT_LANES; lane++) {
        ARRAY_FREE(&run->keys[lane]);
        ARRAY_FREE(&run->autoplay_keys[lane]);
    }
    ARRAY_FREE(&run->log);
    g_free(run->outcomes);
    judge_free(run->judge);
    *run = (Run){0};
}

bool run_key_is_down(const Run *run, int lane)
{
    const KeySpans *spans = &run->keys[lane];
    return spans->count > 0 && ARRAY_LAST(spans).up_ms == INFINITY;
}

void run_key(Run *run, KeyEvent event)
{
    if (event.lane >= run->chart->lanes || run->frontier_ms == INFINITY ||
        event.down == run_key_is_down(run, event.lane))
        return;
    KeySpans *spans = &run->keys[event.lane];
    double ms = fmax(round_event_time(event.ms), run->frontier_ms);
    if (!event.down) {
        ARRAY_LAST(spans).up_ms = fmax(ms, ARRAY_LAST(spans).down_ms);
        return;
    }
    if (spans->count > 0)
        ms = fmax(ms, ARRAY_LAST(spans).up_ms);
    ARRAY_PUSH(spans, (KeySpan){ms, INFINITY});
}

// Steps in which nothing happens leave no trace, so the judge goes straight from one judgement
// to the next, and the log is the same as if it had stopped at every ms on the way.
void run_advance(Run *run, double ms)
{
    if (floor(ms) <= run->frontier_ms)
        return;
    run->frontier_ms = floor(ms);
    judge_catch_up(run->judge, run);
}

void run_list_events(const Run *run, KeyEvents *events)
{
    for (int lane = 0; lane < LIMIT_LANES; lane++) {
        ARRAY_EACH (span, &run->keys[lane]) {
            ARRAY_PUSH(events, (KeyEvent){span->down_ms, (uint8_t)lane, true});
            if (span->up_ms != INFINITY)
                ARRAY_PUSH(events, (KeyEvent){span->up_ms, (uint8_t)lane, false});
        }
    }
    ARRAY_SORT(events, compare_leading_double);
}

size_t run_judged_by(const Run *run, double ms)
{
    return ARRAY_COUNT_UP_TO(&run->log, ms);
}

Totals run_totals_at(const Run *run, double ms)
{
    size_t judged = run_judged_by(run, ms);
    return judged > 0 ? run->log.items[judged - 1].totals : (Totals){0};
}
