#include "author/tempo/onsets.h"

#include <glib.h>
#include <kissfft/kiss_fftr.h>
#include <math.h>
#include <stdbool.h>

#define WINDOW_MS 23.0
#define HOPS_PER_WINDOW 4
#define LOWEST_HZ 40.0
#define HIGHEST_HZ 12000.0
// Bands are equally wide in pitch, so that a cymbal's many bins do not outvote a bass drum's few.
#define BAND_RATIO 1.25
#define MOST_BANDS 32
#define BASS_BANDS 3
#define QUIET 0.02     // Of the music's mean level: rises below this count for little.
#define NEARBY_HOPS 16 // An onset must stand out from the mean of this many on either side,
#define APART_HOPS 4   // and be the highest among this many.

typedef ARRAY(float) Floats;

static size_t list_band_edges(size_t window, int hz, size_t edges[MOST_BANDS + 1])
{
    double bins_per_hz = (double)window / hz;
    size_t bands = 0;
    edges[0] = (size_t)fmax(1, round(LOWEST_HZ * bins_per_hz));
    for (; bands < MOST_BANDS; bands++) {
        size_t edge = MAX(edges[bands] + 1, (size_t)((double)edges[bands] * BAND_RATIO));
        if (edge > window / 2 || (double)edge > HIGHEST_HZ * bins_per_hz)
            break;
        edges[bands + 1] = edge;
    }
    return bands;
}

// Each band's level at each hop. The first window lies wholly before the music.
static Floats measure_bands(const int16_t *samples, size_t frames, size_t window,
                            const size_t *edges, size_t bands)
{
    kiss_fftr_cfg transform = kiss_fftr_alloc((int)window, false, NULL, NULL);
    g_autofree float *taper = g_new(float, window);
    g_autofree float *piece = g_new(float, window);
    g_autofree kiss_fft_cpx *bins = g_new(kiss_fft_cpx, window / 2 + 1);
    for (size_t i = 0; i < window; i++)
        taper[i] = (float)(0.5 - 0.5 * cos(2 * G_PI * (double)i / (double)window));
    Floats levels = {0};
    for (size_t end = 0; end <= frames; end += window / HOPS_PER_WINDOW) {
        for (size_t i = 0; i < window; i++) {
            size_t at = 2 * (end + i - window);
            piece[i] = end + i < window ? 0 : taper[i] * (float)(samples[at] + samples[at + 1]);
        }
        kiss_fftr(transform, piece, bins);
        for (size_t band = 0; band < bands; band++) {
            float power = 0;
            for (size_t bin = edges[band]; bin < edges[band + 1]; bin++)
                power += bins[bin].r * bins[bin].r + bins[bin].i * bins[bin].i;
            ARRAY_PUSH(&levels, sqrtf(power));
        }
    }
    kiss_fftr_free(transform);
    return levels;
}

// So that a quiet instrument's entry is not lost beside a loud one's.
static void compress(Floats *levels)
{
    double sum = 0;
    ARRAY_EACH (level, levels)
        sum += *level;
    float quiet = (float)(QUIET * sum / (double)levels->count) + 1;
    ARRAY_EACH (level, levels)
        *level = sqrtf(*level / quiet + 1);
}

// The rise of the lowest `counted` bands at each hop. A level must rise past all of the last few,
// or a low note's own beating would count.
static Floats measure_flux(const Floats *levels, size_t bands, size_t counted)
{
    Floats flux = {0};
    for (size_t hop = 0; hop < levels->count / bands; hop++) {
        float rise = 0;
        for (size_t at = hop * bands; hop > 0 && at < hop * bands + counted; at++) {
            float before = 0;
            for (size_t back = 1; back <= MIN(hop, HOPS_PER_WINDOW); back++)
                before = fmaxf(before, levels->items[at - back * bands]);
            rise += fmaxf(levels->items[at] - before, 0);
        }
        ARRAY_PUSH(&flux, rise);
    }
    return flux;
}

// How far the hop stands above those nearby, or 0 unless it is a peak.
static double prominence(const Floats *flux, size_t hop)
{
    double sum = 0, height = flux->items[hop];
    size_t first = hop - MIN(hop, NEARBY_HOPS), end = MIN(hop + NEARBY_HOPS + 1, flux->count);
    for (size_t i = first; i < end; i++) {
        if (flux->items[i] > height && i + APART_HOPS >= hop && i <= hop + APART_HOPS)
            return 0;
        sum += flux->items[i];
    }
    return height - 2 * sum / (double)(end - first);
}

Onsets onsets_find(const int16_t *samples, size_t frames, int hz)
{
    size_t window = (size_t)1 << MAX(lround(log2(hz * WINDOW_MS / 1000)), 4), edges[MOST_BANDS + 1];
    size_t bands = list_band_edges(window, hz, edges);
    Onsets onsets = {0};
    if (bands == 0)
        return onsets;
    Floats levels = measure_bands(samples, frames, window, edges, bands);
    compress(&levels);
    Floats flux = measure_flux(&levels, bands, bands);
    Floats bass = measure_flux(&levels, bands, MIN(bands, BASS_BANDS));
    for (size_t hop = 1; hop + 1 < flux.count; hop++) {
        double strength = prominence(&flux, hop);
        if (strength <= 0)
            continue;
        const float *peak = &flux.items[hop];
        double centre = (double)hop + (peak[1] - peak[-1]) / (peak[-1] + peak[0] + peak[1]);
        double windows = centre / HOPS_PER_WINDOW - 0.5;
        ARRAY_PUSH(&onsets, (Onset){windows * (double)window * 1000 / hz, strength,
                                    bass.items[hop - 1] + bass.items[hop] + bass.items[hop + 1]});
    }
    ARRAY_FREE(&levels);
    ARRAY_FREE(&flux);
    ARRAY_FREE(&bass);
    return onsets;
}
