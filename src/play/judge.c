#include "play/judge.h"

#include <glib.h>
#include <math.h>

#include "play/autoplay.h"

// The player's notes of one lane in time order, and the first that is not yet dealt with.
typedef struct {
    ARRAY(uint32_t) notes;
    size_t next;
} Queue;

typedef struct {
    Queue heads;
    Queue mines;
    size_t next_edge; // Span n goes down at edge 2n and up at edge 2n + 1.
    int32_t held;     // A note, or NO_NOTE.
} LaneJudge;

struct Judge {
    LaneJudge lanes[LIMIT_LANES];
    AutoplayHits autoplay;
    size_t next_autoplay;
    Totals totals;
};

// At one instant in one lane, steps are taken in this order.
typedef enum { STEP_KEY, STEP_HEAD_TIME_OUT, STEP_TAIL_TIME_OUT, STEP_MINE } StepKind;

typedef struct {
    double ms;
    StepKind kind;
} Step;

static const Note *note_at(const Run *run, size_t index)
{
    return &run->chart->notes.items[index];
}

Judge *judge_new(const Run *run)
{
    Judge *judge = g_new0(Judge, 1);
    for (int lane = 0; lane < LIMIT_LANES; lane++)
        judge->lanes[lane].held = NO_NOTE;
    for (size_t i = 0; i < run->chart->notes.count; i++) {
        uint32_t index = run->chart->time_order[i];
        const Note *note = note_at(run, index);
        if (note->kind == NOTE_FAKE || !run_setup_gives_player(&run->setup, note))
            continue;
        LaneJudge *lane = &judge->lanes[run->played_lane[note->lane]];
        Queue *queue = note->kind == NOTE_MINE ? &lane->mines : &lane->heads;
        ARRAY_PUSH(&queue->notes, index);
    }
    autoplay_list_hits(run, &judge->autoplay);
    return judge;
}

void judge_free(Judge *judge)
{
    if (!judge)
        return;
    for (int lane = 0; lane < LIMIT_LANES; lane++) {
        ARRAY_FREE(&judge->lanes[lane].heads.notes);
        ARRAY_FREE(&judge->lanes[lane].mines.notes);
    }
    ARRAY_FREE(&judge->autoplay);
    g_free(judge);
}

static void log_judgement(Run *run, Judgement judgement)
{
    const Note *note = note_at(run, judgement.note);
    totals_add(&run->judge->totals, judgement.grade);
    if (!judgement.by_autoplay)
        totals_add(&run->player_totals, judgement.grade);
    judgement.totals = run->judge->totals;
    judgement.lane = run->played_lane[note->lane];
    ARRAY_PUSH(&run->log, judgement);

    NoteOutcome *outcome = &run->outcomes[judgement.note];
    if (!judgement.is_tail && note->kind != NOTE_MINE)
        outcome->head = (uint32_t)run->log.count;
    if (judgement.is_tail || note->kind != NOTE_HOLD)
        outcome->last = (uint32_t)run->log.count;
}

static Judgement keyless(double ms, uint32_t note, Grade grade, bool is_tail)
{
    return (Judgement){
        .ms = ms, .note = note, .grade = (uint8_t)grade, .cause = CAUSE_NO_KEY, .is_tail = is_tail};
}

static void judge_head(Run *run, LaneJudge *lane, Judgement judgement)
{
    log_judgement(run, judgement);
    if (note_at(run, judgement.note)->kind == NOTE_HOLD) {
        if (judgement.grade == GRADE_MISS)
            log_judgement(run, keyless(judgement.ms, judgement.note, GRADE_MISS, true));
        else
            lane->held = (int32_t)judgement.note;
    }
    Queue *heads = &lane->heads;
    while (heads->next < heads->notes.count && run->outcomes[heads->notes.items[heads->next]].head)
        heads->next++;
}

// Heads that are too late to hit have timed out already.
static void press(Run *run, LaneJudge *lane, double ms)
{
    Judgement best = {.ms = ms, .error_ms = INFINITY, .cause = CAUSE_PRESS};
    for (size_t i = lane->heads.next; i < lane->heads.notes.count; i++) {
        uint32_t index = lane->heads.notes.items[i];
        double error_ms = (ms - note_at(run, index)->head.ms) / run->setup.rate;
        if (error_ms < -EARLY_MISS_WINDOW_MS - WINDOW_SLACK_MS)
            break;
        if (run->outcomes[index].head)
            continue;
        bool preferred = fabs(error_ms) <= PREFER_EARLIEST_WINDOW_MS + WINDOW_SLACK_MS;
        if (preferred || fabs(error_ms) < fabs(best.error_ms) - WINDOW_SLACK_MS) {
            best.note = index;
            best.error_ms = error_ms;
        }
        if (preferred || error_ms < 0)
            break;
    }
    if (isinf(best.error_ms))
        return;
    best.grade = (uint8_t)grade_for_error(best.error_ms);
    judge_head(run, lane, best);
}

static void release(Run *run, LaneJudge *lane, double ms)
{
    if (lane->held == NO_NOTE)
        return;
    uint32_t index = (uint32_t)lane->held;
    double error_ms = (ms - note_at(run, index)->tail.ms) / run->setup.rate;
    Grade grade = grade_for_error(error_ms / RELEASE_WINDOW_FACTOR);
    log_judgement(run, (Judgement){.ms = ms,
                                   .error_ms = error_ms,
                                   .note = index,
                                   .grade = (uint8_t)grade,
                                   .cause = CAUSE_RELEASE,
                                   .is_tail = true});
    lane->held = NO_NOTE;
}

// A deadline within the slack of a time that a key can have becomes that time. Then comparing
// the two exactly gives the key the slack, and rounding cannot reorder the log.
static double deadline(const Run *run, double ms, double window_ms)
{
    double exact = ms + window_ms * run->setup.rate;
    double on_grid = round_event_time(exact);
    return fabs(on_grid - exact) <= WINDOW_SLACK_MS * run->setup.rate ? on_grid : exact;
}

static void consider(Step *first, double ms, StepKind kind)
{
    if (ms < first->ms)
        *first = (Step){ms, kind};
}

static Step next_step(const Run *run, int lane_index)
{
    const LaneJudge *lane = &run->judge->lanes[lane_index];
    const double late_ms = GRADE_WINDOWS_MS[GRADE_BAD];
    const KeySpans *spans = &run->keys[lane_index];
    const KeySpan *span =
        lane->next_edge / 2 < spans->count ? &spans->items[lane->next_edge / 2] : NULL;
    bool down = lane->next_edge % 2;

    Step first = {.ms = INFINITY};
    if (span)
        consider(&first, down ? span->up_ms : span->down_ms, STEP_KEY);
    if (lane->heads.next < lane->heads.notes.count) {
        const Note *note = note_at(run, lane->heads.notes.items[lane->heads.next]);
        consider(&first, deadline(run, note->head.ms, late_ms), STEP_HEAD_TIME_OUT);
    }
    if (lane->held != NO_NOTE) {
        const Note *note = note_at(run, (size_t)lane->held);
        consider(&first, deadline(run, note->tail.ms, late_ms * RELEASE_WINDOW_FACTOR),
                 STEP_TAIL_TIME_OUT);
    }
    // Mines wait while the lane is up. The next press finds out which of them it has outlasted.
    if (span && down && lane->mines.next < lane->mines.notes.count) {
        const Note *note = note_at(run, lane->mines.notes.items[lane->mines.next]);
        consider(&first, fmax(note->head.ms, span->down_ms), STEP_MINE);
    }
    return first;
}

static void take_step(Run *run, LaneJudge *lane, Step step)
{
    switch (step.kind) {
    case STEP_KEY:
        if (lane->next_edge++ % 2 == 0)
            press(run, lane, step.ms);
        else
            release(run, lane, step.ms);
        break;
    case STEP_HEAD_TIME_OUT:
        judge_head(run, lane,
                   keyless(step.ms, lane->heads.notes.items[lane->heads.next], GRADE_MISS, false));
        break;
    case STEP_TAIL_TIME_OUT:
        log_judgement(run, keyless(step.ms, (uint32_t)lane->held, GRADE_GOOD, true));
        lane->held = NO_NOTE;
        break;
    case STEP_MINE: {
        uint32_t index = lane->mines.notes.items[lane->mines.next++];
        if (step.ms <= note_at(run, index)->tail.ms)
            log_judgement(run, keyless(step.ms, index, GRADE_MINE, false));
        break;
    }
    }
}

// Logs autoplay's hits that come before this time and lane.
static void autoplay_up_to(Judge *judge, Run *run, double ms, int lane)
{
    for (; judge->next_autoplay < judge->autoplay.count; judge->next_autoplay++) {
        const AutoplayHit *hit = &judge->autoplay.items[judge->next_autoplay];
        if (hit->ms > ms || (hit->ms == ms && hit->lane >= lane))
            return;
        log_judgement(run, (Judgement){.ms = hit->ms,
                                       .note = hit->note,
                                       .grade = GRADE_PERFECT,
                                       .cause = hit->is_tail ? CAUSE_RELEASE : CAUSE_PRESS,
                                       .is_tail = hit->is_tail,
                                       .by_autoplay = true});
    }
}

void judge_catch_up(Judge *judge, Run *run)
{
    Step steps[LIMIT_LANES] = {0};
    for (int lane = 0; lane < run->chart->lanes; lane++)
        steps[lane] = next_step(run, lane);
    for (;;) {
        int first = 0;
        for (int lane = 1; lane < run->chart->lanes; lane++)
            if (steps[lane].ms < steps[first].ms)
                first = lane;
        if (steps[first].ms >= run->frontier_ms)
            break;
        autoplay_up_to(judge, run, steps[first].ms, first);
        take_step(run, &judge->lanes[first], steps[first]);
        steps[first] = next_step(run, first);
    }
    autoplay_up_to(judge, run, run->frontier_ms, 0);
}
