#include "formats/stepmania/negatives.h"

#include <glib.h>
#include <math.h>
#include <stdbool.h>

#define INSTANT_BPM 9999999 // Beats at a BPM over this take no time.
#define ENDLESS_BEAT 99999999
#define DEFAULT_BPM 60

// Time that ran backwards is a debt, and beats are skipped until it is paid.
typedef struct {
    StepList *bpms, *stops, *warps;
    double beat, bpm;
    bool warping;
    double warp_start, debt_s;
} Walk;

static bool bpm_warps(double bpm)
{
    return bpm < 0 || bpm > INSTANT_BPM;
}

static void open_warp(Walk *walk)
{
    if (walk->warping)
        return;
    walk->warping = true;
    walk->warp_start = walk->beat;
    walk->debt_s = 0;
}

static void close_warp(Walk *walk, double beat)
{
    ARRAY_PUSH(walk->warps,
               (StepEntry){.beat = walk->warp_start, .value = beat - walk->warp_start});
    walk->warping = false;
}

static void walk_to(Walk *walk, double beat)
{
    if (walk->warping && walk->bpm <= INSTANT_BPM) {
        double paid_s = (beat - walk->beat) * 60 / walk->bpm;
        if (walk->bpm > 0 && paid_s > walk->debt_s)
            close_warp(walk, walk->beat + walk->debt_s * walk->bpm / 60);
        walk->debt_s -= paid_s;
    }
    walk->beat = beat;
}

static void take_bpm(Walk *walk, double bpm)
{
    walk->bpm = bpm;
    if (bpm_warps(bpm))
        open_warp(walk);
    else
        ARRAY_PUSH(walk->bpms, (StepEntry){.beat = walk->beat, .value = bpm});
}

static void take_stop(Walk *walk, double seconds)
{
    if (seconds < 0)
        open_warp(walk);
    if (walk->warping) {
        walk->debt_s -= seconds;
        if (seconds < 0 || walk->debt_s >= 0)
            return;
        seconds = -walk->debt_s;
        close_warp(walk, walk->beat);
        if (bpm_warps(walk->bpm))
            open_warp(walk);
    }
    ARRAY_PUSH(walk->stops, (StepEntry){.beat = walk->beat, .value = seconds});
}

// Leaves the entries that are not 0 in beat order, and only the last of those on one beat.
static void tidy(StepList *list)
{
    ARRAY_SORT(list, compare_leading_double);
    size_t kept = 0;
    ARRAY_EACH (entry, list) {
        if (entry->value == 0)
            continue;
        kept -= kept > 0 && list->items[kept - 1].beat == entry->beat;
        list->items[kept++] = *entry;
    }
    list->count = kept;
}

void negatives_to_warps(StepList *lists, double *offset_s)
{
    StepList *bpms = &lists[LIST_BPMS], *stops = &lists[LIST_STOPS];
    tidy(bpms);
    tidy(stops);
    size_t stop = 0, bpm = MAX(ARRAY_COUNT_UP_TO(bpms, 0), 1);
    for (; stop < stops->count && stops->items[stop].beat < 0; stop++)
        *offset_s -= stops->items[stop].value;

    // An entry gives at most one of its kind, so the lists are written over as they are read.
    size_t bpm_count = bpms->count, stop_count = stops->count;
    bpms->count = stops->count = 0;
    Walk walk = {.bpms = bpms, .stops = stops, .warps = &lists[LIST_WARPS]};
    take_bpm(&walk, bpm_count > 0 ? bpms->items[bpm - 1].value : DEFAULT_BPM);
    while (bpm < bpm_count || stop < stop_count) {
        bool is_bpm = bpm < bpm_count &&
                      (stop == stop_count || bpms->items[bpm].beat <= stops->items[stop].beat);
        StepEntry entry = is_bpm ? bpms->items[bpm++] : stops->items[stop++];
        walk_to(&walk, entry.beat);
        (is_bpm ? take_bpm : take_stop)(&walk, entry.value);
    }
    walk_to(&walk, fmax(walk.beat, ENDLESS_BEAT));
    if (walk.warping)
        close_warp(&walk, walk.beat);
}
