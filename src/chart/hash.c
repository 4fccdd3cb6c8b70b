#include "chart/hash.h"

#include <glib.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <xxhash.h>

// Stored scores are filed under this hash, so its input must never change: little-endian words.
static uint64_t time_word(double ms)
{
    ms += 0.0; // No -0.
    uint64_t word = 0;
    memcpy(&word, &ms, sizeof word);
    return GUINT64_TO_LE(word);
}

ChartHash chart_hash(const Chart *chart)
{
    XXH3_state_t *state = XXH3_createState();
    XXH3_128bits_reset_withSeed(state, (XXH64_hash_t)chart->lanes);
    for (size_t i = 0; i < chart->notes.count; i++) {
        const Note *note = &chart->notes.items[chart->time_order[i]];
        uint64_t words[] = {time_word(note->head.ms), time_word(note->tail.ms),
                            GUINT64_TO_LE((uint64_t)note->lane << 8 | note->kind)};
        XXH3_128bits_update(state, words, sizeof words);
    }
    XXH128_hash_t digest = XXH3_128bits_digest(state);
    XXH3_freeState(state);

    ChartHash hash;
    snprintf(hash.hex, sizeof hash.hex, "%016" PRIx64 "%016" PRIx64, digest.high64, digest.low64);
    return hash;
}
