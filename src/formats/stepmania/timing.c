// Reads the timing tags and settles what they mean. apply.c does the rest.
#include "formats/stepmania/timing.h"

#include <math.h>

#include "formats/stepmania/negatives.h"

#define FIRST_VERSION_WITH_WARP_LENGTHS 0.7

static const struct {
    const char *name;
    int least_fields, most_fields;
} LISTS[LIST_COUNT] = {
    [LIST_BPMS] = {"#BPMS", 2, 2},       [LIST_STOPS] = {"#STOPS", 2, 2},
    [LIST_DELAYS] = {"#DELAYS", 2, 2},   [LIST_SIGNATURES] = {"#TIMESIGNATURES", 3, 3},
    [LIST_WARPS] = {"#WARPS", 2, 2},     [LIST_FAKES] = {"#FAKES", 2, 2},
    [LIST_SCROLLS] = {"#SCROLLS", 2, 4}, [LIST_SPEEDS] = {"#SPEEDS", 2, 4},
};

void step_tally(Tally *tally, const Tag *tag, const char *at, const char *name)
{
    tally_add_in(tally, tally->count == 0 ? tag_line_at(tag, at) : SIZE_MAX, name);
}

double step_row_beat(double beat)
{
    return nearbyint(beat * ROWS_PER_BEAT) / ROWS_PER_BEAT;
}

static bool read_entry(Span text, StepListKind kind, StepEntry *entry)
{
    double fields[4] = {0};
    int count = 0;
    while (text.start) {
        Span field = span_trim(span_take(&text, '='));
        if (!span_is_empty(field) &&
            (count == LISTS[kind].most_fields || !span_leading_number(field, &fields[count++])))
            return false;
    }
    *entry = (StepEntry){fields[0], fields[1], fields[2], fields[3]};
    return count >= LISTS[kind].least_fields;
}

static void read_list(StepTiming *timing, StepListKind kind, const Tag *tag, Span text)
{
    StepList *list = &timing->lists[kind];
    list->count = 0;
    while (text.start && list->count <= LIMIT_ENTRIES) {
        Span item = span_trim(span_take(&text, ','));
        StepEntry entry;
        if (span_is_empty(item))
            continue;
        if (read_entry(item, kind, &entry))
            ARRAY_PUSH(list, entry);
        else
            step_tally(&timing->skipped, tag, item.start, LISTS[kind].name);
    }
    timing->has_entries = timing->has_entries || list->count > 0;
}

bool step_timing_read(StepTiming *timing, const Tag *tag, bool is_ssc)
{
    Span values = tag->values;
    Span value = span_trim(span_take(&values, TAG_SEPARATOR));
    if (span_is(tag->name, "OFFSET")) {
        double offset_s = 0;
        timing->has_offset = span_leading_number(value, &offset_s);
        timing->offset_s = timing->has_offset ? offset_s : 0;
        if (!timing->has_offset && !span_is_empty(value))
            step_tally(&timing->skipped, tag, value.start, "#OFFSET");
        return true;
    }
    if (span_is(tag->name, "TICKCOUNTS") || span_is(tag->name, "COMBOS") ||
        span_is(tag->name, "LABELS")) {
        timing->has_entries = timing->has_entries || !span_is_empty(value);
        return true;
    }
    Span name = !is_ssc && span_is(tag->name, "FREEZES") ? span_of("STOPS") : tag->name;
    for (StepListKind kind = 0; kind < (is_ssc ? LIST_COUNT : LIST_WARPS); kind++) {
        if (span_is(name, LISTS[kind].name + 1)) {
            read_list(timing, kind, tag, value);
            return true;
        }
    }
    return false;
}

size_t step_timing_count(const StepTiming *timing)
{
    size_t count = 0;
    for (int kind = 0; kind < LIST_COUNT; kind++)
        count += timing->lists[kind].count;
    return count;
}

void step_timing_free(StepTiming *timing)
{
    for (int kind = 0; kind < LIST_COUNT; kind++)
        ARRAY_FREE(&timing->lists[kind]);
}

static bool entry_counts(StepListKind kind, StepEntry entry)
{
    switch (kind) {
    case LIST_SCROLLS:
        return true;
    case LIST_SPEEDS:
        return entry.extra >= 0;
    case LIST_BPMS:
        return entry.value > 0;
    case LIST_SIGNATURES:
        return entry.value > 0 && entry.extra > 0;
    default:
        return entry.value > 0 && entry.beat >= 0;
    }
}

static void settle_list(StepList *list, StepListKind kind)
{
    size_t kept = 0;
    ARRAY_EACH (item, list) {
        StepEntry entry = *item;
        entry.beat = step_row_beat(entry.beat);
        entry.unit = entry.unit != 0;
        if (kind == LIST_WARPS || kind == LIST_FAKES)
            entry.value = step_row_beat(entry.value);
        if (entry_counts(kind, entry))
            list->items[kept++] = entry;
    }
    list->count = kept;
    ARRAY_SORT(list, compare_leading_double);
    kept = 0;
    ARRAY_EACH (entry, list)
        if (entry == &ARRAY_LAST(list) || entry[1].beat != entry->beat)
            list->items[kept++] = *entry;
    list->count = kept;
}

static void settle_lists(StepTiming *timing)
{
    for (StepListKind kind = 0; kind < LIST_COUNT; kind++)
        settle_list(&timing->lists[kind], kind);
}

void step_timing_settle_ssc(StepTiming *timing, double version)
{
    ARRAY_EACH (warp, &timing->lists[LIST_WARPS])
        if (version < FIRST_VERSION_WITH_WARP_LENGTHS && warp->value > warp->beat)
            warp->value -= warp->beat;
    settle_lists(timing);
    timing->has_tempo = timing->lists[LIST_BPMS].count > 0;
}

void step_timing_settle_sm(StepTiming *timing)
{
    ARRAY_EACH (bpm, &timing->lists[LIST_BPMS])
        timing->has_tempo = timing->has_tempo || bpm->value != 0;
    negatives_to_warps(timing->lists, &timing->offset_s);
    settle_lists(timing);
}
