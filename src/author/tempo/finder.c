// The onsets are folded into one beat of each candidate tempo: at the right one they pile up. The
// best few are then weighed by whether the music repeats in bars of them, and the winner is fitted
// to its onsets by least squares.
#include "author/tempo/finder.h"

#include <assert.h>
#include <glib.h>
#include <math.h>

#include "author/tempo/onsets.h"
#include "base/text.h"

#define MS_PER_MINUTE 60000.0
#define SLOWEST_BPM 85.0 // Any tempo has a half or a double within these.
#define FASTEST_BPM 215.0
#define USUAL_BPM 140.0
#define DRIFT_MS 12.0 // Neighbouring candidates drift this far apart over the whole music.
#define BIN_MS 4.0
#define MOST_BINS 256
#define PEAK_BINS 4 // A pile is counted this far to either side, less and less.
#define OFF_BEAT_WEIGHT 0.4
#define OPENING_WEIGHT 1.6
#define FINALISTS 8
#define SAME_TEMPO 0.01 // As a ratio.
#define ON_BEAT_MS 15.0
#define FEWEST_ONSETS 8
#define SECTION_MS 10000.0

// What the beats must hold of the onsets' strength, as a multiple of what any would by chance.
#define LEAST_FIT 2.0
#define SURE_FITTING 0.8
#define LEAST_FITTING 0.4
#define LEAST_STRAY_MS 1200.0 // Of music at its usual strength; a quiet stretch must be longer.
#define SURE_LEAD 1.2         // Over the rival's score.

typedef struct {
    double score; // Leads, since grids are sorted by it.
    double beat_ms;
    double phase_ms; // One of its beats.
} Grid;

typedef ARRAY(Grid) Grids;

static double total_strength(const Onsets *onsets)
{
    double total = 0;
    ARRAY_EACH (onset, onsets)
        total += onset->strength;
    return total;
}

// The score is the strength on the best phase and half a beat from it, over what chance gives.
static Grid fold(const Onsets *onsets, double beat_ms)
{
    int count = 2 * (int)(beat_ms / BIN_MS / 2);
    double bins[MOST_BINS + 2 * PEAK_BINS] = {0}, piles[MOST_BINS] = {0}, total = 0;
    ARRAY_EACH (onset, onsets) {
        double beats = onset->ms / beat_ms + 1;
        bins[(int)((beats - (double)(int64_t)beats) * count)] += onset->strength;
        total += onset->strength;
    }
    for (int i = 0; i < 2 * PEAK_BINS; i++)
        bins[count + i] = bins[i];
    for (int i = 0; i < count; i++)
        for (int side = 1 - PEAK_BINS; side < PEAK_BINS; side++)
            piles[i] += bins[i + PEAK_BINS + side] * (PEAK_BINS - ABS(side)) / PEAK_BINS;
    Grid best = {0, beat_ms, 0};
    for (int i = 0; i < count; i++) {
        double score = piles[i] + OFF_BEAT_WEIGHT * piles[(i + count / 2) % count] -
                       (1 + OFF_BEAT_WEIGHT) * total * PEAK_BINS / count;
        if (score > best.score)
            best = (Grid){score, beat_ms, (i + PEAK_BINS + 0.5) * beat_ms / count};
    }
    return best;
}

// The strength of the onsets that have another this long after them.
static double repetition(const Onsets *onsets, double lag_ms)
{
    double sum = 0;
    ARRAY_EACH (onset, onsets) {
        size_t later = ARRAY_COUNT_UP_TO(onsets, onset->ms + lag_ms - ON_BEAT_MS);
        if (later < onsets->count && onsets->items[later].ms <= onset->ms + lag_ms + ON_BEAT_MS)
            sum += onset->strength * onsets->items[later].strength;
    }
    return sum;
}

static bool is_near(double a_ms, double b_ms)
{
    return fabs(a_ms / b_ms - 1) < SAME_TEMPO;
}

// Best last.
static Grids find_finalists(const Onsets *onsets)
{
    double span_ms = fmax(ARRAY_LAST(onsets).ms - onsets->items->ms, SECTION_MS);
    double step = log1p(DRIFT_MS / span_ms);
    Grids all = {0}, finalists = {0};
    for (int i = 0; i < log(FASTEST_BPM / SLOWEST_BPM) / step; i++)
        ARRAY_PUSH(&all, fold(onsets, MS_PER_MINUTE / FASTEST_BPM * exp(i * step)));
    ARRAY_SORT(&all, compare_leading_double);
    for (size_t i = all.count; i-- > 0 && finalists.count < FINALISTS;) {
        Grid grid = all.items[i];
        bool is_new = true;
        ARRAY_EACH (other, &finalists)
            is_new = is_new && !is_near(grid.beat_ms, other->beat_ms);
        if (!is_new)
            continue;
        double repeated = 0, octaves = log2(MS_PER_MINUTE / grid.beat_ms / USUAL_BPM);
        for (int beats = 1; beats <= 8; beats *= 2)
            repeated += repetition(onsets, beats * grid.beat_ms);
        grid.score *= repeated * exp(-octaves * octaves / 4);
        ARRAY_PUSH(&finalists, grid);
    }
    ARRAY_FREE(&all);
    ARRAY_SORT(&finalists, compare_leading_double);
    return finalists;
}

// How late the time is for the nearest of the grid's beats, cut into this many parts.
static double lateness_ms(Grid grid, double ms, int parts)
{
    return remainder(ms - grid.phase_ms, grid.beat_ms / parts);
}

// A line through the lateness of the onsets that are near a beat or half way between two.
static Grid refit(const Onsets *onsets, Grid grid, bool keep_tempo)
{
    double weight = 0, x = 0, y = 0, xx = 0, xy = 0;
    ARRAY_EACH (onset, onsets) {
        double late_ms = lateness_ms(grid, onset->ms, 2), off = late_ms / ON_BEAT_MS;
        double beats = (onset->ms - late_ms - grid.phase_ms) / grid.beat_ms;
        double share = onset->strength * pow(fmax(1 - off * off, 0), 2);
        weight += share;
        x += share * beats;
        y += share * late_ms;
        xx += share * beats * beats;
        xy += share * beats * late_ms;
    }
    double spread = weight * xx - x * x;
    double slope = keep_tempo || spread <= weight * weight ? 0 : (weight * xy - x * y) / spread;
    grid.beat_ms += slope;
    grid.phase_ms += weight > 0 ? (y - slope * x) / weight : 0;
    return grid;
}

// Most music has a whole tempo. One is taken if it strays from the fit by no more than the fit
// itself is unsure.
static double round_bpm(const Onsets *onsets, double bpm)
{
    const double most_stray_ms = 6, most_change = 0.015;
    double span_ms = ARRAY_LAST(onsets).ms - onsets->items->ms, change = fabs(round(bpm) - bpm);
    bool is_whole = change <= most_change && change / bpm * span_ms <= most_stray_ms;
    return is_whole ? round(bpm) : round(bpm * 1000) / 1000;
}

static double fitting_share(const Onsets *onsets, Grid grid)
{
    double chance = 2 * 2 * ON_BEAT_MS / grid.beat_ms, fitting = 0;
    for (size_t at = 0; at < onsets->count;) {
        double end_ms = onsets->items[at].ms + SECTION_MS, all = 0, on_beats = 0;
        for (; at < onsets->count && onsets->items[at].ms < end_ms; at++) {
            const Onset *onset = &onsets->items[at];
            all += onset->strength;
            on_beats += fabs(lateness_ms(grid, onset->ms, 2)) <= ON_BEAT_MS ? onset->strength : 0;
        }
        fitting += on_beats >= LEAST_FIT * chance * all ? all : 0;
    }
    return fitting / total_strength(onsets);
}

static bool is_on_half_or_third(Grid grid, double ms)
{
    return fabs(lateness_ms(grid, ms, 2)) <= ON_BEAT_MS ||
           fabs(lateness_ms(grid, ms, 3)) <= ON_BEAT_MS;
}

// The run of onsets that is most like chance and least like the rest of the music: a slow ending,
// say, which is too short to fail a whole section. Returns whether it is enough to tell of.
static bool find_stray(const Onsets *onsets, Grid grid, TempoGuess *guess)
{
    double total = total_strength(onsets), usual = 0, chance = 4 * 2 * ON_BEAT_MS / grid.beat_ms;
    ARRAY_EACH (onset, onsets)
        usual += is_on_half_or_third(grid, onset->ms) ? onset->strength / total : 0;
    double between = (usual + chance) / 2, lack = 0, most_lack = 0, from_ms = 0;
    ARRAY_EACH (onset, onsets) {
        from_ms = lack > 0 ? from_ms : onset->ms;
        lack = fmax(lack, 0) + onset->strength * (between - is_on_half_or_third(grid, onset->ms));
        if (lack > most_lack) {
            most_lack = lack;
            guess->stray_from_ms = from_ms;
            guess->stray_until_ms = onset->ms;
        }
    }
    double strength_per_ms = total / (ARRAY_LAST(onsets).ms - onsets->items->ms);
    return most_lack >= (between - chance) * strength_per_ms * LEAST_STRAY_MS &&
           guess->stray_until_ms - guess->stray_from_ms >= 2 * LEAST_STRAY_MS;
}

static double first_sound_ms(const Onsets *onsets)
{
    double audible = 0.25 * total_strength(onsets) / (double)onsets->count;
    const Onset *first = onsets->items;
    while (first->strength < audible)
        first++;
    return first->ms;
}

// The loudest phase can be the off-beat, as under a fast snare. The bass has a vote on that, and so
// has the first sound.
static double beat_likelihood(const Onsets *onsets, Grid grid)
{
    double strength = 0, bass = 0;
    ARRAY_EACH (onset, onsets) {
        if (fabs(lateness_ms(grid, onset->ms, 1)) <= ON_BEAT_MS) {
            strength += onset->strength;
            bass += onset->bass;
        }
    }
    bool opens = fabs(lateness_ms(grid, first_sound_ms(onsets), 1)) <= 2 * ON_BEAT_MS;
    return strength * bass * (opens ? OPENING_WEIGHT : 1);
}

static double first_beat_ms(const Onsets *onsets, Grid grid)
{
    Grid off_beats = {.beat_ms = grid.beat_ms, .phase_ms = grid.phase_ms + grid.beat_ms / 2};
    if (beat_likelihood(onsets, off_beats) > beat_likelihood(onsets, grid))
        grid = off_beats;
    double beats = ceil((first_sound_ms(onsets) - 2 * ON_BEAT_MS - grid.phase_ms) / grid.beat_ms);
    return round(grid.phase_ms + beats * grid.beat_ms) + 0.0;
}

static Grid find_rival(const Grids *finalists)
{
    double best_ms = ARRAY_LAST(finalists).beat_ms;
    Grid rival = {0, INFINITY, 0};
    for (size_t i = 0; i + 1 < finalists->count; i++)
        if (!is_near(finalists->items[i].beat_ms, 2 * best_ms) &&
            !is_near(finalists->items[i].beat_ms, best_ms / 2))
            rival = finalists->items[i];
    return rival;
}

static TempoGuess guess_from(const Onsets *onsets)
{
    Grids finalists = find_finalists(onsets);
    assert(finalists.count > 0);
    Grid grid = ARRAY_LAST(&finalists), rival = find_rival(&finalists);
    ARRAY_FREE(&finalists);
    for (int round = 0; round < 8; round++)
        grid = refit(onsets, grid, false);
    double bpm = round_bpm(onsets, MS_PER_MINUTE / grid.beat_ms);
    grid.beat_ms = MS_PER_MINUTE / bpm;
    for (int round = 0; round < 3; round++)
        grid = refit(onsets, grid, true);

    TempoGuess guess = {.bpm = bpm,
                        .first_beat_ms = first_beat_ms(onsets, grid),
                        .fitting = fitting_share(onsets, grid),
                        .rival_bpm = round(MS_PER_MINUTE / rival.beat_ms * 10) / 10};
    guess.confidence = guess.fitting < LEAST_FITTING          ? TEMPO_NOT_FOUND
                       : guess.fitting < SURE_FITTING         ? TEMPO_UNSTEADY
                       : grid.score < SURE_LEAD * rival.score ? TEMPO_AMBIGUOUS
                       : find_stray(onsets, grid, &guess)     ? TEMPO_STRAYS
                                                              : TEMPO_SURE;
    return guess;
}

TempoGuess tempo_find(const int16_t *samples, size_t frames, int hz)
{
    Onsets onsets = onsets_find(samples, MIN(frames, TEMPO_LISTENED_SECONDS * (size_t)hz), hz);
    TempoGuess guess = {.bpm = 120, .confidence = TEMPO_NOT_FOUND};
    if (onsets.count >= FEWEST_ONSETS)
        guess = guess_from(&onsets);
    ARRAY_FREE(&onsets);
    return guess;
}

char *tempo_guess_describe(const TempoGuess *guess)
{
    g_autofree char *found =
        g_strdup_printf("%s BPM, with the first beat at %s ms", text_number(guess->bpm).text,
                        text_number(guess->first_beat_ms).text);
    switch (guess->confidence) {
    case TEMPO_SURE:
        return g_strdup_printf("%s: sure; it fits %.0f%% of the music", found,
                               100 * guess->fitting);
    case TEMPO_STRAYS:
        return g_strdup_printf(
            "%s: unsure from %s to %s, where the tempo may change; the rest fits", found,
            text_clock(guess->stray_from_ms).text, text_clock(guess->stray_until_ms).text);
    case TEMPO_AMBIGUOUS:
        return g_strdup_printf("%s: unsure; %s BPM fits nearly as well", found,
                               text_number(guess->rival_bpm).text);
    case TEMPO_UNSTEADY:
        return g_strdup_printf(
            "%s: unsure; it fits only %.0f%% of the music, so the tempo may change", found,
            100 * guess->fitting);
    default:
        return g_strdup_printf("%s: unsure; no steady beat was heard, so this is only a guess",
                               found);
    }
}
