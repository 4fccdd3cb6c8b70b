#include "play/heads.h"

#include <math.h>

void heads_add(Heads *heads, double ms, uint32_t note)
{
    uint32_t place = (uint32_t)heads->count;
    ARRAY_PUSH(heads, (Head){ms, note, place, place > 0 ? place - 1 : NO_HEAD});
}

void heads_close(Heads *heads)
{
    heads_add(heads, INFINITY, 0);
}

// Each search shortens the way for the next.
uint32_t heads_waiting(Heads *heads, uint32_t place)
{
    Head *all = heads->items;
    while (all[place].onward != place)
        place = all[place].onward = all[all[place].onward].onward;
    return place;
}

void heads_take(Heads *heads, uint32_t place)
{
    Head *head = &heads->items[place];
    head->onward = heads_waiting(heads, place + 1);
    heads->items[head->onward].back = head->back;
}

// The first that waits and lies no more than this many real ms before the time.
static uint32_t first_since(Heads *heads, const Run *run, double ms, double within_ms)
{
    double since_ms = ms - (within_ms + WINDOW_SLACK_MS) * run->setup.rate;
    uint32_t oldest = heads_waiting(heads, 0); // It usually is, since older ones time out.
    if (heads->items[oldest].ms > since_ms)
        return oldest;
    return heads_waiting(heads, (uint32_t)ARRAY_COUNT_UP_TO(heads, since_ms));
}

static bool is_in_reach(const Heads *heads, const Run *run, double ms, uint32_t place)
{
    const Rules *rules = &run->rules;
    const Head *head = &heads->items[place];
    if (rules->waits_for_previous && place > 0 && run_error_ms(run, ms, head[-1].ms) < 0)
        return false;
    return run_error_ms(run, ms, head->ms) >= -rules->early_ms - WINDOW_SLACK_MS &&
           ms <= run_deadline_ms(run, head->ms, rules->late_ms);
}

uint32_t heads_choose(Heads *heads, const Run *run, double ms)
{
    double earliest_ms = run->rules.earliest_ms;
    double latest_ms = run_deadline_ms(run, 0, run->rules.late_ms) / run->setup.rate;
    uint32_t ahead = first_since(heads, run, ms, fmin(earliest_ms, latest_ms));
    uint32_t behind = heads->items[ahead].back;
    double ahead_ms = is_in_reach(heads, run, ms, ahead)
                          ? fabs(run_error_ms(run, ms, heads->items[ahead].ms))
                          : INFINITY;
    if (ahead_ms <= earliest_ms + WINDOW_SLACK_MS)
        return ahead;
    if (behind != NO_HEAD && is_in_reach(heads, run, ms, behind) &&
        run_error_ms(run, ms, heads->items[behind].ms) - WINDOW_SLACK_MS <= ahead_ms)
        return first_since(heads, run, heads->items[behind].ms, 0);
    return isfinite(ahead_ms) ? ahead : NO_HEAD;
}
