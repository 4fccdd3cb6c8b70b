#include "play/stakes.h"

#include <math.h>

// A target typed as a percentage may differ in its last bits from the same accuracy earned.
#define SAME_ACCURACY 1e-9

const char *const ENDING_TITLES[ENDING_COUNT] = {"Stopped", "Life ran out", "Missed",
                                                 "Target lost"};

double stakes_target(const Stakes *stakes, double chart_target)
{
    if (chart_target > 0)
        return chart_target;
    return stakes->ending == ENDS_OFF_TARGET ? stakes->target : 0;
}

bool stakes_meets(double accuracy, double target)
{
    return accuracy >= target - SAME_ACCURACY;
}

// Once it is lost at one entry, it is at every later one.
static Ending loss_by(const Stakes *stakes, double target, const Run *run, const Judgement *entry)
{
    if (stakes->ending == ENDS_AT_NO_LIFE && entry->ms >= run->failed_ms)
        return ENDS_AT_NO_LIFE;
    if (stakes->ending == ENDS_AT_MISS && entry->totals.counts[GRADE_MISS] > 0)
        return ENDS_AT_MISS;
    if (target > 0 &&
        !stakes_meets(totals_best_accuracy(&entry->totals, run->judgement_count), target))
        return ENDS_OFF_TARGET;
    return ENDS_NEVER;
}

Ending stakes_apply(const Stakes *stakes, double chart_target, Run *run)
{
    double target = stakes_target(stakes, chart_target);
    if (run->log.count == 0 || run->setup.stopped || run_setup_is_partial(&run->setup) ||
        loss_by(stakes, target, run, &ARRAY_LAST(&run->log)) == ENDS_NEVER)
        return ENDS_NEVER;
    const Judgement *entry = run->log.items;
    Ending ending;
    while ((ending = loss_by(stakes, target, run, entry)) == ENDS_NEVER)
        entry++;
    RunSetup setup = run->setup;
    setup.stopped = true;
    setup.stopped_ms = floor(entry->ms) + 1;
    run_change(run, setup);
    return ending;
}
