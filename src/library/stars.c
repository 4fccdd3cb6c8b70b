#include "library/stars.h"

#include <math.h>

#define SAME_MS 1.0 // Moments this close count as one.
#define LANE_LEFT_AFTER_1_S 0.125
#define OVERALL_LEFT_AFTER_1_S 0.3
#define WITHIN_HOLD_FACTOR 1.25
#define EASY_RELEASE_MS 30.0 // Two releases nearer than this are one movement, more or less.
#define RELEASE_STEEPNESS 0.27
#define SECTION_MS 400.0
#define PEAK_WEIGHT_RATIO 0.9
#define PEAKS_KEPT 128 // All the rest weigh about a millionth of the whole.
#define STARS_PER_STRAIN 0.018

// A lane's latest note. Before its first, both times are -INFINITY.
typedef struct {
    double start_ms, end_ms;
    double strain;
} Lane;

typedef struct {
    Lane lanes[LIMIT_LANES];
    int lane_count;
    double chord, overall;
    double previous_ms, held_until_ms;
    double section_end_ms, section_peak;
    double peaks[PEAKS_KEPT]; // From the greatest down.
} Strain;

static double decayed(double strain, double left_after_1_s, double ms)
{
    return ms > 0 ? strain * exp(log(left_after_1_s) / 1000 * ms) : strain;
}

static void keep_peak(double *peaks, double peak)
{
    int place = PEAKS_KEPT - 1;
    if (peak <= peaks[place])
        return;
    for (; place > 0 && peaks[place - 1] < peak; place--)
        peaks[place] = peaks[place - 1];
    peaks[place] = peak;
}

static void end_sections_before(Strain *strain, double ms)
{
    if (isnan(strain->section_end_ms))
        strain->section_end_ms = ceil(ms / SECTION_MS) * SECTION_MS;
    while (ms > strain->section_end_ms) {
        keep_peak(strain->peaks, strain->section_peak);
        double rest_ms = strain->section_end_ms - strain->previous_ms;
        strain->section_peak = decayed(strain->chord, LANE_LEFT_AFTER_1_S, rest_ms) +
                               decayed(strain->overall, OVERALL_LEFT_AFTER_1_S, rest_ms);
        strain->section_end_ms += SECTION_MS;
    }
}

// What the holds under way add to a note.
typedef struct {
    double factor;  // It lies wholly within one.
    double awkward; // One ends during it, and no release is near its own.
} Holding;

static Holding holding_at(const Strain *strain, double start_ms, double end_ms)
{
    Holding holding = {.factor = 1};
    if (strain->held_until_ms <= start_ms + SAME_MS)
        return holding;
    bool overlaps = false;
    double gap_ms = end_ms - start_ms;
    for (const Lane *lane = strain->lanes; lane < strain->lanes + strain->lane_count; lane++) {
        double apart_ms = fabs(end_ms - lane->end_ms);
        gap_ms = apart_ms < gap_ms ? apart_ms : gap_ms;
        if (start_ms - lane->start_ms <= SAME_MS)
            continue;
        if (lane->end_ms - end_ms > SAME_MS)
            holding.factor = WITHIN_HOLD_FACTOR;
        overlaps |= lane->end_ms - start_ms > SAME_MS && end_ms - lane->end_ms > SAME_MS;
    }
    if (overlaps)
        holding.awkward = 1 / (1 + exp(RELEASE_STEEPNESS * (EASY_RELEASE_MS - gap_ms)));
    return holding;
}

static void add_note(Strain *strain, Lane *lane, double start_ms, double end_ms)
{
    end_sections_before(strain, start_ms);
    Holding holding = holding_at(strain, start_ms, end_ms);
    double own = decayed(lane->strain, LANE_LEFT_AFTER_1_S, start_ms - lane->start_ms);
    *lane = (Lane){start_ms, end_ms, own + 2 * holding.factor};

    double since_ms = start_ms - strain->previous_ms;
    if (since_ms > SAME_MS || lane->strain > strain->chord)
        strain->chord = lane->strain;
    strain->overall = decayed(strain->overall, OVERALL_LEFT_AFTER_1_S, since_ms) +
                      (1 + holding.awkward) * holding.factor;
    if (strain->chord + strain->overall > strain->section_peak)
        strain->section_peak = strain->chord + strain->overall;
    if (end_ms > strain->held_until_ms)
        strain->held_until_ms = end_ms;
}

double stars_of_chart(const Chart *chart, double rate)
{
    Strain strain = {.lane_count = chart->lanes,
                     .overall = 1,
                     .previous_ms = NAN,
                     .held_until_ms = -INFINITY,
                     .section_end_ms = NAN};
    for (int lane = 0; lane < chart->lanes; lane++)
        strain.lanes[lane] = (Lane){-INFINITY, -INFINITY, 0};
    for (size_t i = 0; i < chart->notes.count; i++) {
        const Note *note = &chart->notes.items[chart->time_order[i]];
        if (note->kind != NOTE_TAP && note->kind != NOTE_HOLD)
            continue;
        // The first note only gives the second something to follow.
        if (!isnan(strain.previous_ms))
            add_note(&strain, &strain.lanes[note->lane], note->head.ms / rate,
                     note->tail.ms / rate);
        strain.previous_ms = note->head.ms / rate;
    }
    keep_peak(strain.peaks, strain.section_peak);

    double sum = 0;
    for (int i = PEAKS_KEPT; i-- > 0;)
        sum = sum * PEAK_WEIGHT_RATIO + strain.peaks[i];
    return STARS_PER_STRAIN * sum;
}
