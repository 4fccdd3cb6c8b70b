#include "play/hold.h"

#include <math.h>

bool hold_end_is_uncounted(const Rules *rules, bool is_tail)
{
    return rules->holds == (is_tail ? HOLDS_KEPT : HOLDS_JUDGED_ONCE);
}

static double tail_ms(const Hold *hold, const Run *run)
{
    return run_note(run, hold->note)->tail.ms;
}

static double release_window_ms(const Rules *rules)
{
    return rules->windows_ms[GRADE_BAD] * rules->release_factor;
}

static Judgement tail_entry(const Hold *hold, const Run *run, double ms, Grade grade, Cause cause)
{
    return (Judgement){
        .ms = ms,
        .error_ms = cause == CAUSE_RELEASE ? run_error_ms(run, ms, tail_ms(hold, run)) : 0,
        .note = hold->note,
        .grade = (uint8_t)grade,
        .cause = (uint8_t)cause,
        .is_tail = true,
        .uncounted = hold_end_is_uncounted(&run->rules, true),
    };
}

static void finish(Hold *hold, Run *run, double ms, Grade grade, Cause cause)
{
    run_log(run, tail_entry(hold, run, ms, grade, cause));
    hold->going = false;
}

static void wait_until(Hold *hold, bool held, double due_ms, double now_ms)
{
    hold->held = held;
    hold->due_ms = fmax(due_ms, now_ms);
}

bool hold_press(Hold *hold, const Run *run, double ms)
{
    if (hold->broken && ms > hold->last_chance_ms)
        return false;
    double end_ms = tail_ms(hold, run);
    if (run->rules.holds != HOLDS_KEPT)
        end_ms = run_deadline_ms(run, end_ms, release_window_ms(&run->rules));
    wait_until(hold, true, end_ms, ms);
    return true;
}

static Judgement missed_tail(const Run *run, uint32_t note, double ms)
{
    return tail_entry(&(Hold){.note = note}, run, ms, GRADE_MISS, CAUSE_NO_KEY);
}

static void lose(Hold *hold, Run *run, uint32_t note, double ms)
{
    if (run->rules.holds != HOLDS_JUDGED_ONCE) {
        run_log(run, missed_tail(run, note, ms));
        return;
    }
    ms = fmax(ms, run_missed_ms(run, run_note(run, note)->tail.ms));
    if (hold->lost.count > 0)
        ms = fmax(ms, ARRAY_LAST(&hold->lost).ms);
    ARRAY_PUSH(&hold->lost, missed_tail(run, note, ms));
}

void hold_begin(Hold *hold, Run *run, Judgement head, double next_head_ms)
{
    const Rules *rules = &run->rules;
    // The press that begins this one also saves one that was let go a moment ago.
    if (hold->going && head.cause == CAUSE_PRESS)
        hold_time_out(hold, run, head.ms);
    head.uncounted = hold_end_is_uncounted(rules, false);
    run_log(run, head);

    bool broken = head.grade == GRADE_MISS;
    if (broken && (rules->holds != HOLDS_JUDGED_ONCE || hold->going)) {
        lose(hold, run, head.note, head.ms);
        return;
    }
    hold->going = true;
    hold->broken = broken;
    hold->note = head.note;
    hold->head_error_ms = head.error_ms;
    hold->last_chance_ms =
        fmin(run_deadline_ms(run, tail_ms(hold, run), rules->late_ms),
             run_deadline_ms(run, next_head_ms, -rules->early_ms - 1 / run->setup.rate));
    if (broken)
        wait_until(hold, false, hold->last_chance_ms, head.ms);
    else
        hold_press(hold, run, head.ms);
}

// osu!'s: the best grade that both the head's error, and the mean of the two, are within.
static Grade grade_whole(const Hold *hold, const Rules *rules, double release_error_ms)
{
    static const double LENIENCE[GRADE_BAD] = {1.2, 1.1, 1, 1};
    double head_ms = fabs(hold->head_error_ms);
    double worse_ms = fmax(head_ms, (head_ms + fabs(release_error_ms)) / 2);
    Grade grade = hold->broken ? GRADE_BAD : GRADE_PERFECT;
    while (grade < GRADE_BAD &&
           worse_ms > LENIENCE[grade] * rules->windows_ms[grade] + WINDOW_SLACK_MS)
        grade++;
    return grade;
}

static void drop(Hold *hold, Run *run, double ms)
{
    if (!hold->broken) {
        Judgement entry = tail_entry(hold, run, ms, GRADE_MISS, CAUSE_RELEASE);
        entry.uncounted = true;
        run_log(run, entry);
    }
    hold->broken = true;
    wait_until(hold, false, hold->last_chance_ms, ms);
}

static void begin_grace(Hold *hold, Run *run, double ms)
{
    double up_since_ms = fmax(ms, run_note(run, hold->note)->head.ms);
    double lost_ms = run_deadline_ms(run, up_since_ms, run->rules.grace_ms);
    if (lost_ms >= tail_ms(hold, run))
        finish(hold, run, ms, GRADE_PERFECT, CAUSE_NO_KEY);
    else
        wait_until(hold, false, lost_ms, ms);
}

void hold_release(Hold *hold, Run *run, double ms)
{
    const Rules *rules = &run->rules;
    if (!hold->held)
        return;
    double error_ms = run_error_ms(run, ms, tail_ms(hold, run));
    Grade grade = rules_grade(rules, error_ms / rules->release_factor);
    switch (rules->holds) {
    case HOLDS_JUDGED_TWICE:
        finish(hold, run, ms, grade == GRADE_BAD ? rules->worst_release : grade, CAUSE_RELEASE);
        break;
    case HOLDS_JUDGED_ONCE:
        if (grade == GRADE_MISS)
            drop(hold, run, ms);
        else
            finish(hold, run, ms, grade_whole(hold, rules, error_ms), CAUSE_RELEASE);
        break;
    case HOLDS_KEPT:
        begin_grace(hold, run, ms);
        break;
    }
}

void hold_time_out(Hold *hold, Run *run, double ms)
{
    const Rules *rules = &run->rules;
    hold->going = false;
    if (!hold->held)
        lose(hold, run, hold->note, ms);
    else if (rules->holds == HOLDS_JUDGED_ONCE)
        finish(hold, run, ms, grade_whole(hold, rules, release_window_ms(rules)), CAUSE_NO_KEY);
    else
        finish(hold, run, ms, rules->unreleased, CAUSE_NO_KEY);
}
