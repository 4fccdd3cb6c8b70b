#include "play/run_state.h"

#include <math.h>

// The latest key time that is still rounded down to a whole ms.
#define ROUNDS_DOWN_MS 0.499

double run_error_ms(const Run *run, double key_ms, double moment_ms)
{
    double song_ms = key_ms - moment_ms;
    return (run->rules.whole_ms ? round(song_ms) : song_ms) / run->setup.rate;
}

// A deadline within the slack of a time that a key can have becomes that time. Then comparing
// the two exactly gives the key the slack, and rounding cannot reorder the log.
double run_deadline_ms(const Run *run, double moment_ms, double window_ms)
{
    double exact =
        moment_ms + window_ms * run->setup.rate + (run->rules.whole_ms ? ROUNDS_DOWN_MS : 0);
    double on_grid = round_event_time(exact);
    return fabs(on_grid - exact) <= WINDOW_SLACK_MS * run->setup.rate ? on_grid : exact;
}

double run_missed_ms(const Run *run, double moment_ms)
{
    double deadline_ms = run_deadline_ms(run, moment_ms, run->rules.late_ms);
    return run->rules.whole_ms ? round_event_time(deadline_ms - ROUNDS_DOWN_MS + 1) : deadline_ms;
}

void run_count(const Run *run, const Judgement *entry, Totals *totals)
{
    if (!entry->uncounted)
        totals_add(totals, &run->rules, entry->grade, entry->error_ms);
    else if (entry->is_tail && entry->grade == GRADE_MISS)
        totals->points += run->rules.drop_points;
}

void run_log(Run *run, Judgement entry)
{
    const Note *note = run_note(run, entry.note);
    entry.lane = run->played_lane[note->lane];
    entry.totals = run->log.count > 0 ? ARRAY_LAST(&run->log).totals : (Totals){0};
    ARRAY_PUSH(&run->log, entry);
    Totals *totals = &ARRAY_LAST(&run->log).totals;
    run_count(run, &entry, totals);
    if (!entry.by_autoplay)
        run_count(run, &entry, &run->player_totals);
    if (totals_life(totals) == 0)
        run->failed_ms = fmin(run->failed_ms, entry.ms);

    NoteOutcome *outcome = &run->outcomes[entry.note];
    NoteKind kind = run_setup_kind(&run->setup, note);
    uint32_t place = (uint32_t)run->log.count;
    if (!entry.is_tail && kind != NOTE_MINE)
        outcome->head = place;
    if (entry.uncounted && run->rules.holds == HOLDS_JUDGED_ONCE)
        outcome->drop = entry.grade == GRADE_MISS ? place : 0;
    else if (entry.is_tail || kind != NOTE_HOLD)
        outcome->last = place;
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

uint32_t run_score(const Run *run, const Totals *totals)
{
    return totals_score(totals, &run->rules, run->judgement_count);
}

bool run_is_complete(const Run *run)
{
    if (run->setup.stopped)
        return true;
    Totals totals = run_totals_at(run, INFINITY);
    return run->frontier_ms > run->chart->last_ms + run->rules.mine_reach_ms * run->setup.rate &&
           totals_notes_judged(&totals) == run->judgement_count;
}

Lamp run_lamp(const Run *run)
{
    Totals totals = run_totals_at(run, INFINITY);
    return isfinite(run->failed_ms) || run->setup.stopped ? LAMP_FAILED : totals_lamp(&totals);
}
