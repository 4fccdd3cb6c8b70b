#include "export/quaver/quaver.h"

#include "base/text.h"
#include "chart/sweep.h"
#include "export/portable.h"
#include "export/quaver/bake.h"
#include "export/quaver/floats.h"
#include "export/timing_points.h"

#define MOST_KEYS 10
#define DEFAULT_GROUP 0
#define NO_SCRATCH LIMIT_LANES
#define MOST_BAKING_STEPS 100000000 // An ordinary template takes a few thousand for a note.

typedef struct {
    Portable portable;
    int scratch_lane;
    ARRAY(FloatTape) groups;
    ARRAY(size_t) note_groups;
    size_t entries, baking_steps_left;
    GString *out;
} Map;

static size_t add_group(Map *map, const Tape *tape)
{
    FloatTape group = float_tape_make(tape);
    map->entries += group.speeds.count + group.zooms.count;
    ARRAY_PUSH(&map->groups, group);
    return map->groups.count - 1;
}

static bool heads_move_alike(const Note *a, const Note *b)
{
    return a->head.ms == b->head.ms && a->scroll_index == b->scroll_index &&
           a->head.template_index == b->head.template_index &&
           a->head.offset_kind == b->head.offset_kind && a->head.anchor_ms == b->head.anchor_ms &&
           a->head.nudge == b->head.nudge && a->appear_ms == b->appear_ms &&
           a->drift_count + b->drift_count == 0;
}

static bool needs_baking(const Note *note)
{
    return !note_rides_tape_alone(note) || note->appear_ms > -INFINITY;
}

// Gives a group to this note and to those after it that can share it.
static void bake_chord(Map *map, const Motion *motion, uint32_t first, Loss *tails, Loss *absolute)
{
    const Chart *chart = motion->chart;
    const Note *notes = chart->notes.items;
    uint32_t end = first + 1;
    double tail_ms = notes[first].tail.ms;
    for (; end < chart->notes.count && heads_move_alike(&notes[first], &notes[end]); end++)
        tail_ms = fmax(tail_ms, notes[end].tail.ms);
    Tape tape;
    bake_note(&tape, motion, first, tail_ms, &map->baking_steps_left);
    size_t group = add_group(map, &tape);
    int32_t template_index = notes[first].head.template_index;
    for (uint32_t i = first; i < end; i++) {
        ARRAY_PUSH(&map->note_groups, group);
        if (!bake_suits_tail(&tape, motion, i))
            loss_add(tails, i);
        if (template_index != NO_TEMPLATE && chart->templates.items[template_index].absolute)
            loss_add(absolute, i);
    }
    tape_free(&tape);
}

static bool is_within_limits(const Map *map)
{
    return map->groups.count <= LIMIT_SCROLLS && map->entries <= LIMIT_ENTRIES &&
           map->baking_steps_left > 0;
}

static bool form_groups(Map *map, Error *err)
{
    const Chart *chart = &map->portable.chart;
    Motion motion;
    motion_build(&motion, chart);
    int32_t main_scroll = chart->scrolls.count > 0 ? 0 : PLAIN_TIME;
    add_group(map, motion_tape(&motion, main_scroll));
    size_t *scroll_groups = g_new0(size_t, chart->scrolls.count + 1);
    Loss tails = {0}, absolute = {0};
    while (map->note_groups.count < chart->notes.count && is_within_limits(map)) {
        const Note *note = &chart->notes.items[map->note_groups.count];
        if (needs_baking(note)) {
            bake_chord(map, &motion, (uint32_t)map->note_groups.count, &tails, &absolute);
            continue;
        }
        size_t *group = &scroll_groups[note->scroll_index + 1];
        if (*group == DEFAULT_GROUP && note->scroll_index != main_scroll)
            *group = add_group(map, motion_tape(&motion, note->scroll_index));
        ARRAY_PUSH(&map->note_groups, *group);
    }
    g_free(scroll_groups);
    motion_free(&motion);
    portable_warn(&map->portable, tails, "lost-tail-motion",
                  "in Quaver a tail moves with its head");
    portable_warn(&map->portable, absolute, "lost-absolute",
                  "in Quaver an absolute template follows the player's speed");
    if (map->baking_steps_left == 0)
        return error_set(
            err, "its motion is over the limit of what can be baked: %zu of %zu notes were done",
            map->note_groups.count - 1, chart->notes.count);
    return is_within_limits(map) ||
           error_set(err, "its motion would be over the limit of %d timing groups or %d speeds",
                     LIMIT_SCROLLS, LIMIT_ENTRIES);
}

// JSON's strings are YAML's too, once they are free of control characters.
static void write_text(GString *out, const char *key, const char *text)
{
    g_autoptr(GString) line = g_string_new(NULL);
    portable_append_line(line, text);
    g_string_append_printf(out, "%s: ", key);
    text_append_json(out, line->str);
    g_string_append_c(out, '\n');
}

// The fewest digits that read back as the same single float.
static ShortText float_text(double value)
{
    ShortText digits;
    for (int precision = 7; precision <= 9; precision++) {
        g_snprintf(digits.text, sizeof digits.text, "%.*g", precision, (float)value + 0.0F);
        if ((float)g_ascii_strtod(digits.text, NULL) == (float)value)
            break;
    }
    return digits;
}

static void write_header(const Map *map)
{
    const Chart *chart = map->portable.source;
    GString *out = map->out;
    bool has_mines = false, has_scratch = map->scratch_lane != NO_SCRATCH;
    ARRAY_EACH (note, &chart->notes)
        has_mines = has_mines || note->kind == NOTE_MINE;
    if (has_mines)
        g_string_append(out, "QuaVersion: 1\n");
    if (*chart->audio)
        write_text(out, "AudioFile", chart->audio);
    double preview_ms = portable_ms(&map->portable, chart->preview_ms);
    if (preview_ms >= 0)
        g_string_append_printf(out, "SongPreviewTime: %ld\n", lround(preview_ms));
    write_text(out, "BackgroundFile", chart->background);
    g_string_append_printf(out, "MapId: -1\nMapSetId: -1\nMode: Keys%d\n%s",
                           chart->lanes - has_scratch, has_scratch ? "HasScratchKey: true\n" : "");
    write_text(out, "Title", chart->title);
    write_text(out, "Artist", chart->artist);
    write_text(out, "Source", chart->source);
    write_text(out, "Tags", chart->tags);
    write_text(out, "Creator", chart->author);
    write_text(out, "DifficultyName", *chart->difficulty ? chart->difficulty : "Normal");
    if (!chart->swept_holds)
        g_string_append(out, "LegacyLNRendering: true\n");
    g_string_append(out, "BPMDoesNotAffectScrollVelocity: true\n");
}

// A volume of 0 would mean 100.
static void write_sample_use(GString *out, const char *lead, const char *indent, SampleUse use)
{
    g_string_append_printf(out, "%sSample: %u\n%sVolume: %d\n", lead, use.sample + 1, indent,
                           MAX(portable_percent(use.volume), 1));
}

static void write_sounds(const Map *map)
{
    const Chart *chart = map->portable.source;
    GString *out = map->out;
    g_string_append_printf(out, "CustomAudioSamples:%s\n", chart->samples.count ? "" : " []");
    ARRAY_EACH (name, &chart->samples)
        write_text(out, "- Path", *name);
    g_string_append_printf(out, "SoundEffects:%s\n", chart->sounds.count ? "" : " []");
    ARRAY_EACH (sound, &chart->sounds) {
        g_string_append_printf(out, "- StartTime: %s\n",
                               float_text(portable_ms(&map->portable, sound->ms)).text);
        write_sample_use(out, "  ", "  ", sound->use);
    }
}

static void write_timing_points(const Chart *chart, GString *out)
{
    g_string_append(out, "TimingPoints:\n");
    for (double ms = timing_points_start_ms(chart, INFINITY); ms < INFINITY;) {
        TimingPoint point = timing_point_at(chart, ms);
        g_string_append_printf(out, "- StartTime: %s\n  Bpm: %s\n", float_text(ms).text,
                               float_text(point.bpm).text);
        if (point.beats_per_bar == 0)
            g_string_append(out, "  Hidden: true\n");
        else if (point.beats_per_bar != 4)
            g_string_append_printf(out, "  Signature: %d\n", point.beats_per_bar);
        ms = point.next_ms;
    }
}

static void write_multipliers(GString *out, const char *indent, const char *key,
                              const TimedValues *list)
{
    g_string_append_printf(out, "%s%s:%s\n", indent, key, list->count > 0 ? "" : " []");
    ARRAY_EACH (point, list)
        g_string_append_printf(out, "%s- StartTime: %s\n%s  Multiplier: %s\n", indent,
                               float_text(point->ms).text, indent, float_text(point->value).text);
}

static void write_group(const Map *map, size_t index)
{
    const FloatTape *group = &map->groups.items[index];
    const char *indent = index == DEFAULT_GROUP ? "" : "    ";
    if (index != DEFAULT_GROUP)
        g_string_append_printf(map->out, "%s  group_%zu: !ScrollGroup\n",
                               index == 1 ? "TimingGroups:\n" : "", index);
    g_string_append_printf(map->out, "%sInitialScrollVelocity: %s\n", indent,
                           float_text(group->initial_speed).text);
    write_multipliers(map->out, indent,
                      index == DEFAULT_GROUP ? "SliderVelocities" : "ScrollVelocities",
                      &group->speeds);
    if (group->zooms.count > 0)
        write_multipliers(map->out, indent, "ScrollSpeedFactors", &group->zooms);
}

// Quaver counts from 1, and numbers the scratch last.
static int lane_number(const Map *map, int lane)
{
    return lane == map->scratch_lane ? map->portable.chart.lanes
                                     : lane + (lane < map->scratch_lane);
}

static void write_notes(const Map *map)
{
    const Chart *chart = &map->portable.chart;
    GString *out = map->out;
    Loss early_tails = {0}, scratches = {0};
    g_string_append(out, "HitObjects:\n");
    for (size_t i = 0; i < chart->notes.count; i++) {
        const Note *note = &chart->notes.items[i];
        g_string_append_printf(out, "- StartTime: %.0f\n  Lane: %d\n", note->head.ms,
                               lane_number(map, note->lane));
        if (note->has_tail && note->tail.ms > 0)
            g_string_append_printf(out, "  EndTime: %.0f\n", note->tail.ms);
        else if (note->has_tail)
            loss_add(&early_tails, i);
        if (map->scratch_lane == NO_SCRATCH && map->portable.source->scratch >> note->lane & 1)
            loss_add(&scratches, i);
        if (note->kind == NOTE_MINE)
            g_string_append(out, "  Type: Mine\n");
        g_string_append_printf(out, "  KeySounds:%s\n", note->sound_count > 0 ? "" : " []");
        for (uint32_t sound = 0; sound < note->sound_count; sound++)
            write_sample_use(out, "  - ", "    ",
                             chart->note_sounds.items[note->sound_first + sound]);
        if (map->note_groups.items[i] != DEFAULT_GROUP)
            g_string_append_printf(out, "  TimingGroup: group_%zu\n", map->note_groups.items[i]);
    }
    portable_warn(&map->portable, early_tails, "lost-tail",
                  "Quaver has no tail at or before the song's start, so only the head is kept");
    portable_warn(&map->portable, scratches, "lost-scratch", "the scratch lanes become keys");
}

static bool write_map(Map *map, Error *err)
{
    if (map->portable.chart.notes.count == 0)
        return error_set(err, "Quaver refuses a map with no notes");
    if (!form_groups(map, err))
        return false;
    write_header(map);
    write_sounds(map);
    write_timing_points(&map->portable.chart, map->out);
    write_group(map, DEFAULT_GROUP);
    write_notes(map);
    for (size_t i = 1; i < map->groups.count; i++)
        write_group(map, i);
    return true;
}

bool quaver_export(const Chart *chart, GString *out, Warnings *warnings, Error *err)
{
    int scratch = g_bit_nth_lsf(chart->scratch, -1);
    bool has_scratch = chart->lanes > 1 && scratch >= 0 && chart->scratch == 1U << scratch;
    if (chart->lanes - has_scratch > MOST_KEYS)
        return error_set(err, "Quaver has 1 to %d lanes, and a scratch; this chart has %d",
                         MOST_KEYS, chart->lanes);
    Map map = {.scratch_lane = has_scratch ? scratch : NO_SCRATCH,
               .baking_steps_left = MOST_BAKING_STEPS,
               .out = out};
    if (!portable_make(&map.portable, chart, true, warnings, err))
        return false;
    bool written = write_map(&map, err);
    ARRAY_EACH (group, &map.groups)
        float_tape_free(group);
    ARRAY_FREE(&map.groups);
    ARRAY_FREE(&map.note_groups);
    portable_free(&map.portable);
    return written;
}
