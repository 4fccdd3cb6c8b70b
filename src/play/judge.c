#include "play/judge.h"

#include <glib.h>
#include <math.h>

#include "play/autoplay.h"
#include "play/heads.h"
#include "play/hold.h"

// The player's notes of one lane, and how far its keys have been dealt with.
typedef struct {
    Heads heads;
    ARRAY(uint32_t) mines; // In time order.
    size_t next_mine;
    size_t next_edge; // Span n goes down at edge 2n and up at edge 2n + 1.
    Hold hold;
} LaneJudge;

struct Judge {
    LaneJudge lanes[LIMIT_LANES];
    AutoplayHits autoplay;
    size_t next_autoplay;
};

// At one instant in one lane, steps are taken in this order.
typedef enum {
    STEP_KEY,
    STEP_HEAD_TIME_OUT,
    STEP_HOLD_TIME_OUT,
    STEP_LOST_HOLD,
    STEP_MINE
} StepKind;

typedef struct {
    double ms;
    StepKind kind;
} Step;

Judge *judge_new(Run *run)
{
    Judge *judge = g_new0(Judge, 1);
    bool has_player = run->setup.from_ms <= run->chart->last_ms;
    for (size_t i = 0; has_player && i < run->chart->notes.count; i++) {
        uint32_t index = run->chart->time_order[i];
        const Note *note = run_note(run, index);
        LaneJudge *lane = &judge->lanes[run->played_lane[note->lane]];
        if (!run_setup_gives_player(&run->setup, note))
            continue;
        if (note->kind <= NOTE_HOLD)
            heads_add(&lane->heads, note->head.ms, index);
        else if (note->kind == NOTE_MINE && run->rules.mines != MINES_IGNORED)
            ARRAY_PUSH(&lane->mines, index);
    }
    for (int lane = 0; lane < run->chart->lanes; lane++) {
        heads_close(&judge->lanes[lane].heads);
        if (run->rules.holds == HOLDS_JUDGED_ONCE)
            ARRAY_RESERVE(&judge->lanes[lane].hold.lost, judge->lanes[lane].heads.count);
    }
    if (run_setup_is_partial(&run->setup))
        autoplay_plan(run, &judge->autoplay);
    return judge;
}

void judge_free(Judge *judge)
{
    if (!judge)
        return;
    for (int lane = 0; lane < LIMIT_LANES; lane++) {
        ARRAY_FREE(&judge->lanes[lane].heads);
        ARRAY_FREE(&judge->lanes[lane].mines);
        ARRAY_FREE(&judge->lanes[lane].hold.lost);
    }
    ARRAY_FREE(&judge->autoplay);
    g_free(judge);
}

static Judgement keyless(double ms, uint32_t note, Grade grade)
{
    return (Judgement){.ms = ms, .note = note, .grade = (uint8_t)grade, .cause = CAUSE_NO_KEY};
}

static void judge_head(Run *run, LaneJudge *lane, uint32_t place, Judgement entry)
{
    heads_take(&lane->heads, place);
    if (run_setup_kind(&run->setup, run_note(run, entry.note)) == NOTE_HOLD)
        hold_begin(&lane->hold, run, entry, lane->heads.items[place + 1].ms);
    else
        run_log(run, entry);
}

static Judgement pressed(const Run *run, const Head *head, double ms)
{
    double error_ms = run_error_ms(run, ms, head->ms);
    return (Judgement){.ms = ms,
                       .error_ms = error_ms,
                       .note = head->note,
                       .grade = (uint8_t)rules_grade(&run->rules, error_ms),
                       .cause = CAUSE_PRESS};
}

static int32_t note_hit(const Judgement *entry)
{
    return entry->grade == GRADE_MISS ? NO_NOTE : (int32_t)entry->note;
}

static void press(Run *run, LaneJudge *lane, KeySpan *span)
{
    if (lane->hold.going && hold_press(&lane->hold, run, span->down_ms) && lane->hold.broken)
        span->note = (int32_t)lane->hold.note;
    uint32_t place = heads_choose(&lane->heads, run, span->down_ms);
    if (place == NO_HEAD)
        return;
    Judgement entry = pressed(run, &lane->heads.items[place], span->down_ms);
    span->note = note_hit(&entry);
    judge_head(run, lane, place, entry);
}

int32_t judge_foresee(Judge *judge, const Run *run, int lane_index)
{
    LaneJudge *lane = &judge->lanes[lane_index];
    const KeySpans *spans = &run->keys[lane_index];
    if (spans->count == 0)
        return NO_NOTE;
    const KeySpan *span = &ARRAY_LAST(spans);
    if (span->down_ms < run->frontier_ms)
        return span->note;
    uint32_t place = heads_choose(&lane->heads, run, span->down_ms);
    if (place == NO_HEAD)
        return NO_NOTE;
    Judgement entry = pressed(run, &lane->heads.items[place], span->down_ms);
    return note_hit(&entry);
}

static void consider(Step *first, double ms, StepKind kind)
{
    if (ms < first->ms)
        *first = (Step){ms, kind};
}

static double mine_reach_ms(const Run *run)
{
    return run->rules.mine_reach_ms * run->setup.rate;
}

static Step next_step(const Run *run, int lane_index)
{
    LaneJudge *lane = &run->judge->lanes[lane_index];
    const KeySpans *spans = &run->keys[lane_index];
    const KeySpan *span =
        lane->next_edge / 2 < spans->count ? &spans->items[lane->next_edge / 2] : NULL;
    bool down = lane->next_edge % 2;

    Step first = {.ms = INFINITY};
    if (span)
        consider(&first, down ? span->up_ms : span->down_ms, STEP_KEY);
    double head_ms = lane->heads.items[heads_waiting(&lane->heads, 0)].ms;
    consider(&first, run_missed_ms(run, head_ms), STEP_HEAD_TIME_OUT);
    if (lane->hold.going)
        consider(&first, lane->hold.due_ms, STEP_HOLD_TIME_OUT);
    if (lane->hold.next_lost < lane->hold.lost.count)
        consider(&first, lane->hold.lost.items[lane->hold.next_lost].ms, STEP_LOST_HOLD);
    // Mines wait while the lane is up. The next press finds out which of them it has outlasted.
    if (span && down && lane->next_mine < lane->mines.count) {
        const Note *note = run_note(run, lane->mines.items[lane->next_mine]);
        consider(&first, fmax(note->head.ms - mine_reach_ms(run), span->down_ms), STEP_MINE);
    }
    return first;
}

static void take_step(Run *run, int lane_index, Step step)
{
    LaneJudge *lane = &run->judge->lanes[lane_index];
    switch (step.kind) {
    case STEP_KEY: {
        size_t edge = lane->next_edge++;
        if (edge % 2 == 0)
            press(run, lane, &run->keys[lane_index].items[edge / 2]);
        else if (lane->hold.going)
            hold_release(&lane->hold, run, step.ms);
        break;
    }
    case STEP_HEAD_TIME_OUT: {
        uint32_t place = heads_waiting(&lane->heads, 0);
        judge_head(run, lane, place, keyless(step.ms, lane->heads.items[place].note, GRADE_MISS));
        break;
    }
    case STEP_HOLD_TIME_OUT:
        hold_time_out(&lane->hold, run, step.ms);
        break;
    case STEP_LOST_HOLD:
        run_log(run, lane->hold.lost.items[lane->hold.next_lost++]);
        break;
    case STEP_MINE: {
        uint32_t index = lane->mines.items[lane->next_mine++];
        if (step.ms <= run_note(run, index)->tail.ms + mine_reach_ms(run))
            run_log(run, keyless(step.ms, index, GRADE_MINE));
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
        bool is_hold = run_setup_kind(&run->setup, run_note(run, hit->note)) == NOTE_HOLD;
        run_log(run, (Judgement){.ms = hit->ms,
                                 .note = hit->note,
                                 .grade = GRADE_PERFECT,
                                 .cause = hit->is_tail ? CAUSE_RELEASE : CAUSE_PRESS,
                                 .is_tail = hit->is_tail,
                                 .by_autoplay = true,
                                 .uncounted =
                                     is_hold && hold_end_is_uncounted(&run->rules, hit->is_tail)});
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
        take_step(run, first, steps[first]);
        steps[first] = next_step(run, first);
    }
    autoplay_up_to(judge, run, run->frontier_ms, 0);
}
