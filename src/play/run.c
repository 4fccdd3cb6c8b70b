#include "play/run.h"

#include <glib.h>
#include <math.h>

#include "play/judge.h"

// Room for presses that hit nothing, so that playing allocates nothing.
#define SPARE_PRESSES 4096

static void measure_players_part(Run *run)
{
    size_t lane_notes[LIMIT_LANES] = {0};
    ARRAY_EACH (note, &run->chart->notes) {
        lane_notes[run->played_lane[note->lane]]++;
        if (!run_setup_gives_player(&run->setup, note))
            continue;
        NoteKind kind = run_setup_kind(&run->setup, note);
        run->player_judgement_count += kind <= NOTE_HOLD;
        run->player_judgement_count += kind == NOTE_HOLD && run->rules.holds == HOLDS_JUDGED_TWICE;
        run->player_last_ms = MAX(run->player_last_ms, run_setup_end_ms(&run->setup, note));
    }
    for (int lane = 0; lane < run->chart->lanes; lane++)
        ARRAY_RESERVE(&run->keys[lane], lane_notes[lane] + SPARE_PRESSES);
}

void run_start(Run *run, const Chart *chart, RunSetup setup)
{
    setup.stopped = false;
    *run = (Run){.chart = chart,
                 .setup = setup,
                 .rules = rules_for_chart(setup.rules, &setup.osu, chart, setup.rate),
                 .player_last_ms = -INFINITY,
                 .failed_ms = INFINITY,
                 .frontier_ms = -INFINITY};
    run_setup_map_lanes(&setup, chart->lanes, run->played_lane);

    uint32_t holds = setup.holds_as_taps ? 0 : chart->kind_counts[NOTE_HOLD];
    run->judgement_count = chart->kind_counts[NOTE_TAP] + chart->kind_counts[NOTE_HOLD] +
                           (run->rules.holds == HOLDS_JUDGED_TWICE ? holds : 0);
    size_t further_entries = run->rules.holds == HOLDS_JUDGED_ONCE ? 2 : 1; // For each hold.
    ARRAY_RESERVE(&run->log, chart->notes.count + holds * further_entries);
    if (setup.from_ms <= chart->last_ms)
        measure_players_part(run);
    run->outcomes = g_new0(NoteOutcome, chart->notes.count);
    run->judge = judge_new(run);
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
    run->setup = setup;
    ARRAY_EACH (event, events)
        if (!setup.stopped || event->ms < setup.stopped_ms)
            run_key(run, *event);
    run_advance(run, INFINITY);
}

void run_rejudge(Run *run, const Run *played, RunSetup setup)
{
    KeyEvents events = {0};
    run_list_events(played, &events);
    run_replay(run, played->chart, setup, &events);
    run->pauses = played->pauses;
    ARRAY_FREE(&events);
}

void run_change(Run *run, RunSetup setup)
{
    Run before = *run;
    run_rejudge(run, &before, setup);
    run_free(&before);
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
    ARRAY_PUSH(spans, (KeySpan){ms, INFINITY, NO_NOTE});
}

int32_t run_note_pressed(const Run *run, int lane)
{
    return judge_foresee(run->judge, run, lane);
}

// Steps in which nothing happens leave no trace, so the judge goes straight from one judgement
// to the next, and the log is the same as if it had stopped at every ms on the way.
void run_advance(Run *run, double ms)
{
    if (run->setup.stopped)
        ms = fmin(ms, run->setup.stopped_ms);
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
