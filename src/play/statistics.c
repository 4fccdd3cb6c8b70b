#include "play/statistics.h"

#include <glib.h>

Summary statistics_summarise(double *values, size_t count)
{
    if (count == 0)
        return (Summary){0};
    array_sort(values, count, sizeof *values, compare_leading_double);
    double sum = 0, squares = 0;
    for (size_t i = 0; i < count; i++)
        sum += values[i];
    double mean = sum / (double)count;
    for (size_t i = 0; i < count; i++)
        squares += (values[i] - mean) * (values[i] - mean);
    return (Summary){mean, (values[(count - 1) / 2] + values[count / 2]) / 2,
                     sqrt(squares / (double)count)};
}

static void measure_timing(Statistics *statistics, const Run *run)
{
    ARRAY(double) errors = {0};
    statistics->bin_ms = floor(2 * run->rules.windows_ms[GRADE_BAD] / HISTOGRAM_BINS + 0.001) + 1;
    ARRAY_EACH (judgement, &run->log) {
        LaneStatistics *lane = &statistics->lanes[judgement->lane];
        if (judgement->by_autoplay)
            continue;
        run_count(run, judgement, &lane->totals);
        if (judgement->cause != CAUSE_PRESS || judgement->grade >= GRADE_MISS)
            continue;
        lane->mean_ms += (judgement->error_ms - lane->mean_ms) / ++lane->presses;
        ARRAY_PUSH(&errors, judgement->error_ms);
        statistics->early += judgement->error_ms < 0;
        statistics->late += judgement->error_ms > 0;
        statistics
            ->histogram[HISTOGRAM_BINS / 2 + lround(judgement->error_ms / statistics->bin_ms)]++;
    }
    Summary summary = statistics_summarise(errors.items, errors.count);
    statistics->presses = (uint32_t)errors.count;
    statistics->mean_ms = summary.mean;
    statistics->median_ms = summary.median;
    statistics->spread_ms = summary.deviation;
    ARRAY_FREE(&errors);
}

// The counts and points of the log's entries from `first` to `last`, inclusive.
static Totals totals_between(const Run *run, size_t first, size_t last)
{
    Totals totals = run->log.items[last].totals;
    Totals before = first > 0 ? run->log.items[first - 1].totals : (Totals){0};
    for (int grade = 0; grade < GRADE_COUNT; grade++)
        totals.counts[grade] -= before.counts[grade];
    totals.points -= before.points;
    return totals;
}

// Misses are logged after their notes, so the passage is taken from the notes' own times.
static Range span_of_notes(const Run *run, size_t first, size_t last)
{
    Range span = RANGE_EMPTY;
    for (size_t i = first; i <= last; i++) {
        const Note *note = &run->chart->notes.items[run->log.items[i].note];
        span = range_join(span, range_between(note->head.ms, run_setup_end_ms(&run->setup, note)));
    }
    return span;
}

static void find_worst_passage(Statistics *statistics, const Run *run)
{
    const Judgement *log = run->log.items;
    int64_t most_lost = 0;
    size_t worst_first = 0, worst_last = 0, ties = 0;
    for (size_t first = 0, last = 0; last < run->log.count; last++) {
        while (log[last].ms - log[first].ms > PASSAGE_MS)
            first++;
        Totals totals = totals_between(run, first, last);
        int64_t lost =
            llround(1000 * totals_points_lost(&totals)); // Whole, so that ties are exact.
        // Of the equal stretches that hold the same slips, the middle one has music either side.
        if (lost > most_lost) {
            most_lost = lost;
            worst_last = last;
            ties = 0;
        } else if (lost == most_lost && worst_last + ties + 1 == last) {
            ties++;
        }
    }
    if (most_lost == 0)
        return;
    worst_last += ties / 2;
    while (log[worst_last].ms - log[worst_first].ms > PASSAGE_MS)
        worst_first++;
    Totals totals = totals_between(run, worst_first, worst_last);
    statistics->has_worst = true;
    statistics->worst_ms = span_of_notes(run, worst_first, worst_last);
    statistics->worst_accuracy = totals_judged(&totals) ? totals_accuracy(&totals) : 0;
}

Statistics statistics_of_run(const Run *run)
{
    Statistics statistics = {0};
    measure_timing(&statistics, run);
    find_worst_passage(&statistics, run);
    return statistics;
}

uint32_t statistics_score_after(const Run *run, uint32_t judged)
{
    size_t low = 0, high = run->log.count;
    while (low + 1 < high) {
        size_t middle = (low + high) / 2;
        if (totals_notes_judged(&run->log.items[middle - 1].totals) >= judged)
            high = middle;
        else
            low = middle;
    }
    return judged > 0 && high > 0 ? run_score(run, &run->log.items[high - 1].totals) : 0;
}
