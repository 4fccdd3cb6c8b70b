#include "play/voices.h"

#include <glib.h>
#include <math.h>

enum { LEAF_VOICES = 8 };

static double length_ms(const VoiceLengths *lengths, Strike strike)
{
    if (strike.kind == STRIKE_EFFECT)
        return lengths->effects_ms[strike.sound] * lengths->effect_rate;
    double ms = strike.sound < lengths->sample_count ? lengths->samples_ms[strike.sound] : 0;
    return strike.kind == STRIKE_NOTE ? ms * lengths->note_rate : ms;
}

// A chord is one hit sound, not several on top of each other.
static void list_voices(Voices *voices, const Strikes *strikes, const VoiceLengths *lengths)
{
    double effects_ms[EFFECT_COUNT];
    for (int effect = 0; effect < EFFECT_COUNT; effect++)
        effects_ms[effect] = NAN;
    ARRAY_RESERVE(&voices->list, strikes->count);
    ARRAY_EACH (strike, strikes) {
        if (strike->kind == STRIKE_EFFECT && effects_ms[strike->sound] == strike->ms)
            continue;
        if (strike->kind == STRIKE_EFFECT)
            effects_ms[strike->sound] = strike->ms;
        double ms = length_ms(lengths, *strike);
        if (ms > 0)
            ARRAY_PUSH(&voices->list, (Voice){*strike, strike->ms + ms, false});
    }
}

void voice_cut(Voice *voice, double ms)
{
    voice->is_cut |= ms < voice->end_ms;
    voice->end_ms = fmin(voice->end_ms, ms);
}

static void cut_repeats(Voices *voices, size_t sample_count)
{
    Voice **latest = g_new0(Voice *, sample_count + 1);
    ARRAY_EACH (voice, &voices->list) {
        if (voice->strike.kind == STRIKE_EFFECT)
            continue;
        if (latest[voice->strike.sound])
            voice_cut(latest[voice->strike.sound], voice->strike.ms);
        latest[voice->strike.sound] = voice;
    }
    g_free(latest);
}

static void cut_crowds(Voices *voices, bool effects, size_t most)
{
    // Oldest first. Some may have ended, which is looked into only when it is full.
    Voice *crowd[MOST_SAMPLE_VOICES];
    size_t count = 0;
    ARRAY_EACH (voice, &voices->list) {
        double ms = voice->strike.ms;
        if ((voice->strike.kind == STRIKE_EFFECT) != effects || voice->end_ms <= ms)
            continue;
        while (count == most) {
            size_t kept = 0;
            for (size_t i = 0; i < count; i++)
                if (crowd[i]->end_ms > ms)
                    crowd[kept++] = crowd[i];
            count = kept;
            if (count == most)
                voice_cut(crowd[0], ms);
        }
        crowd[count++] = voice;
    }
}

static void build_tree(Voices *voices)
{
    size_t kept = 0;
    ARRAY_EACH (voice, &voices->list)
        if (voice->end_ms > voice->strike.ms)
            voices->list.items[kept++] = *voice;
    voices->list.count = kept;

    for (voices->leaves = 1; voices->leaves * LEAF_VOICES < kept;)
        voices->leaves *= 2;
    double *ends_ms = voices->latest_ends_ms = g_new(double, 2 * voices->leaves);
    for (size_t leaf = 0; leaf < voices->leaves; leaf++)
        ends_ms[voices->leaves + leaf] = -INFINITY;
    for (size_t i = 0; i < kept; i++) {
        const Voice *voice = &voices->list.items[i];
        double *leaf_ms = &ends_ms[voices->leaves + i / LEAF_VOICES];
        *leaf_ms = MAX(*leaf_ms, voice->end_ms);
        if (voice->strike.kind != STRIKE_EFFECT)
            voices->last_sample_ms = MAX(voices->last_sample_ms, voice->end_ms);
    }
    for (size_t node = voices->leaves - 1; node > 0; node--)
        ends_ms[node] = MAX(ends_ms[2 * node], ends_ms[2 * node + 1]);
}

void voices_build(Voices *voices, const Schedule *schedule, const VoiceLengths *lengths)
{
    *voices = (Voices){0};
    list_voices(voices, &schedule->strikes, lengths);
    if (schedule->one_voice)
        cut_repeats(voices, lengths->sample_count);
    cut_crowds(voices, false, MOST_SAMPLE_VOICES);
    cut_crowds(voices, true, MOST_EFFECT_VOICES);
    build_tree(voices);
}

void voices_free(Voices *voices)
{
    ARRAY_FREE(&voices->list);
    g_free(voices->latest_ends_ms);
    *voices = (Voices){0};
}

typedef struct {
    const Voices *voices;
    size_t begun; // So many have started by the end of the stretch.
    double from_ms;
    VoiceVisitor *visit;
    void *context;
} Search;

// The node is over `width` places in the list, from `first` on.
static void search_node(const Search *search, size_t node, size_t first, size_t width)
{
    if (first >= search->begun || search->voices->latest_ends_ms[node] <= search->from_ms)
        return;
    if (width > LEAF_VOICES) {
        search_node(search, 2 * node, first, width / 2);
        search_node(search, 2 * node + 1, first + width / 2, width / 2);
        return;
    }
    for (size_t i = first; i < MIN(first + width, search->begun); i++)
        if (search->voices->list.items[i].end_ms > search->from_ms)
            search->visit(search->context, &search->voices->list.items[i]);
}

void voices_visit(const Voices *voices, double from_ms, double to_ms, VoiceVisitor *visit,
                  void *context)
{
    Search search = {voices, ARRAY_COUNT_UP_TO(&voices->list, to_ms), from_ms, visit, context};
    search_node(&search, 1, 0, voices->leaves * LEAF_VOICES);
}
