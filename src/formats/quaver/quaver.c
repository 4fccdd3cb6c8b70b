#include "formats/quaver/quaver.h"

#include <glib.h>
#include <math.h>

#include "base/text.h"
#include "formats/quaver/groups.h"
#include "formats/quaver/sounds.h"

#define NEWEST_VERSION 1
#define NO_LANE LIMIT_LANES

typedef struct {
    YamlWalk walk;
    Chart chart;
    QuaTiming timing;
    GHashTable *group_indexes; // By name.
    size_t entries;
    int keys;
    bool has_scratch, has_legacy_holds;
    QuaSounds sounds;
    Tally skipped;
    char alias_key[40];                   // The key at the top under which the first alias stands.
    Tally notes_by_lane[LIMIT_LANES + 1]; // The last is for those with no lane.
} Map;

static void fail_if(Map *map, bool failed, const Error *cause)
{
    if (failed)
        walk_fail(&map->walk, "%s", cause->message);
}

static int32_t find_group(Map *map, Span name)
{
    char *key = NULL;
    span_store(name, &key);
    void *index = NULL;
    if (g_hash_table_lookup_extended(map->group_indexes, key, NULL, &index)) {
        g_free(key);
        return GPOINTER_TO_INT(index);
    }
    int32_t added = (int32_t)map->timing.groups.count;
    ARRAY_PUSH(&map->timing.groups, (QuaGroup){.name = key});
    g_hash_table_insert(map->group_indexes, key, GINT_TO_POINTER(added));
    // $Global is listed whether or not the file has it.
    if (added > LIMIT_SCROLLS)
        walk_fail(&map->walk, "is over the limit of %d scrolls (timing groups)", LIMIT_SCROLLS);
    return added;
}

// Quaver keeps these in single floats, and charts rely on the rounding.
static double read_float(Map *map)
{
    return (float)walk_number(&map->walk);
}

// Counts a timing entry, and says whether it has a time at which to keep it.
static bool admit_entry(Map *map, double ms, size_t line, const char *list)
{
    Error cause;
    fail_if(map, !import_check_entries(++map->entries, &cause), &cause);
    if (isnan(ms))
        tally_add_in(&map->skipped, line, list);
    return !isnan(ms);
}

static void read_multipliers(Map *map, const char *name, TimedValues *list)
{
    WALK_LIST (&map->walk) {
        TimedValue point = {0, 0};
        size_t line = walk_line_ahead(&map->walk);
        WALK_MAP (key, &map->walk) {
            if (span_is(key, "StartTime"))
                point.ms = read_float(map);
            else if (span_is(key, "Multiplier"))
                point.value = read_float(map);
            else
                walk_skip(&map->walk);
        }
        if (admit_entry(map, point.ms, line, name))
            ARRAY_PUSH(list, point);
    }
}

static double read_signature(Map *map)
{
    Span text = walk_scalar(&map->walk);
    double beats = span_is(text, "Triple") ? 3 : 4;
    return span_finite(text, &beats) && beats < 1 ? 4 : beats;
}

static void read_timing_point(Map *map)
{
    QuaPoint point = {.beats_per_bar = 4};
    bool hidden = false;
    size_t line = walk_line_ahead(&map->walk);
    WALK_MAP (key, &map->walk) {
        if (span_is(key, "StartTime"))
            point.ms = read_float(map);
        else if (span_is(key, "Bpm"))
            point.bpm = read_float(map);
        else if (span_is(key, "Signature"))
            point.beats_per_bar = read_signature(map);
        else if (span_is(key, "Hidden"))
            hidden = walk_bool(&map->walk);
        else
            walk_skip(&map->walk);
    }
    point.beats_per_bar = hidden ? 0 : point.beats_per_bar;
    if (admit_entry(map, point.ms, line, "TimingPoints"))
        ARRAY_PUSH(&map->timing.points, point);
}

// The default group has its keys at the top of the file, one of them under another name.
static bool read_group_key(Map *map, int32_t index, Span key)
{
    QuaGroup *group = &map->timing.groups.items[index];
    const char *speeds = index == DEFAULT_GROUP ? "SliderVelocities" : "ScrollVelocities";
    if (span_is(key, "InitialScrollVelocity"))
        group->initial_speed = read_float(map);
    else if (span_is(key, speeds))
        read_multipliers(map, speeds, &group->speeds);
    else if (span_is(key, "ScrollSpeedFactors"))
        read_multipliers(map, "ScrollSpeedFactors", &group->zooms);
    else
        return false;
    return true;
}

static void read_groups(Map *map)
{
    WALK_MAP (name, &map->walk) {
        int32_t index = find_group(map, name);
        map->timing.groups.items[index].defined = true;
        WALK_MAP (key, &map->walk)
            if (index == DEFAULT_GROUP || !read_group_key(map, index, key))
                walk_skip(&map->walk);
    }
}

static NoteKind read_note_type(Map *map)
{
    Span type = walk_scalar(&map->walk);
    return span_is(type, "Mine") || span_is(type, "1") ? NOTE_MINE : NOTE_TAP;
}

static int32_t read_note_group(Map *map)
{
    Span name = walk_scalar(&map->walk);
    return span_is_empty(name) ? DEFAULT_GROUP : find_group(map, name);
}

static void read_note(Map *map)
{
    Note note = note_make(0, 0, NOTE_TAP);
    double lane = 0, end_ms = 0;
    size_t line = walk_line_ahead(&map->walk);
    WALK_MAP (key, &map->walk) {
        if (span_is(key, "StartTime"))
            note.head.ms = note.tail.ms = walk_number(&map->walk);
        else if (span_is(key, "Lane"))
            lane = walk_number(&map->walk);
        else if (span_is(key, "EndTime"))
            end_ms = walk_number(&map->walk);
        else if (span_is(key, "KeySounds"))
            qua_read_keysounds(&map->walk, &map->sounds, &note);
        else if (span_is(key, "Type"))
            note.kind = (uint8_t)read_note_type(map);
        else if (span_is(key, "TimingGroup"))
            note.scroll_index = read_note_group(map);
        else
            walk_skip(&map->walk);
    }
    bool has_place = lane >= 1 && lane <= LIMIT_LANES && !isnan(note.head.ms);
    note.lane = (uint8_t)(has_place ? lane - 1 : NO_LANE);
    tally_add_in(&map->notes_by_lane[note.lane], line, "HitObjects");
    if (end_ms > 0) {
        if (end_ms <= note.head.ms)
            walk_fail(&map->walk, "HitObjects[%zu]: a long note must end after it starts",
                      map->chart.notes.count);
        note_set_tail(&note, end_ms);
        note.kind = note.kind == NOTE_TAP ? NOTE_HOLD : note.kind;
    }
    ARRAY_PUSH(&map->chart.notes, note);
    Error cause;
    fail_if(map, !import_check_notes(map->chart.notes.count, &cause), &cause);
}

static void read_mode(Map *map)
{
    static const int KEYS_BY_NUMBER[] = {4, 7, 1, 2, 3, 5, 6, 8, 9, 10};
    Span mode = walk_scalar(&map->walk);
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS_BY_NUMBER); i++) {
        g_autofree char *name = g_strdup_printf("Keys%d", KEYS_BY_NUMBER[i]);
        if (span_is(mode, name) || span_is(mode, text_number((double)i + 1).text))
            map->keys = KEYS_BY_NUMBER[i];
    }
    if (map->keys == 0)
        walk_fail(&map->walk, "Mode: must be one of Keys1 to Keys10");
}

static bool read_header_key(Map *map, Span key)
{
    Chart *chart = &map->chart;
    const struct {
        const char *key;
        char **text, **file;
        bool *flag;
    } fields[] = {
        {"AudioFile", .file = &chart->audio},
        {"BackgroundFile", .file = &chart->background},
        {"Title", .text = &chart->title},
        {"Artist", .text = &chart->artist},
        {"Creator", .text = &chart->author},
        {"DifficultyName", .text = &chart->difficulty},
        {"Source", .text = &chart->source},
        {"Tags", .text = &chart->tags},
        {"HasScratchKey", .flag = &map->has_scratch},
        {"LegacyLNRendering", .flag = &map->has_legacy_holds},
        {"BPMDoesNotAffectScrollVelocity", .flag = &map->timing.bpm_is_ignored},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        if (!span_is(key, fields[i].key))
            continue;
        if (fields[i].text)
            span_store(walk_text(&map->walk), fields[i].text);
        else if (fields[i].file)
            span_store(walk_scalar(&map->walk), fields[i].file);
        else
            *fields[i].flag = walk_bool(&map->walk);
        return true;
    }
    return false;
}

static void read_top_key(Map *map, Span key)
{
    YamlWalk *walk = &map->walk;
    if (walk->aliases.count == 0 && key.start)
        g_strlcpy(map->alias_key, key.start, sizeof map->alias_key);
    if (span_is(key, "HitObjects")) {
        WALK_LIST (walk)
            read_note(map);
    } else if (span_is(key, "TimingPoints")) {
        WALK_LIST (walk)
            read_timing_point(map);
    } else if (span_is(key, "TimingGroups")) {
        read_groups(map);
    } else if (span_is(key, "SoundEffects")) {
        qua_read_effects(walk, &map->sounds);
    } else if (span_is(key, "CustomAudioSamples")) {
        qua_read_samples(walk, &map->sounds);
    } else if (span_is(key, "Mode")) {
        read_mode(map);
    } else if (span_is(key, "SongPreviewTime")) {
        map->chart.preview_ms = walk_number(walk);
    } else if (span_is(key, "QuaVersion")) {
        if (walk_number(walk) > NEWEST_VERSION)
            walk_fail(walk, "QuaVersion: is newer than %d, the last known", NEWEST_VERSION);
    } else if (!read_header_key(map, key) && !read_group_key(map, DEFAULT_GROUP, key)) {
        walk_skip(walk);
    }
}

static void drop_notes_without_lanes(Map *map)
{
    size_t kept = 0;
    ARRAY_EACH (note, &map->chart.notes) {
        if (note->lane < map->chart.lanes)
            map->chart.notes.items[kept++] = *note;
    }
    Tally outside = {0};
    for (int lane = map->chart.lanes; lane <= NO_LANE; lane++)
        outside = tally_sum(outside, map->notes_by_lane[lane]);
    tally_warn(outside, &map->chart, "skipped-note", "notes outside the lanes were skipped");
    map->chart.notes.count = kept;
}

static void add_warnings(Map *map)
{
    Chart *chart = &map->chart;
    tally_warn(map->skipped, chart, "skipped-line", "timing entries with no time were skipped");
    map->walk.aliases.first_tag = map->alias_key;
    tally_warn(map->walk.aliases, chart, "skipped-line", "YAML aliases were skipped");
}

static bool read_map(Map *map, Bytes text, Error *err)
{
    walk_open(&map->walk, text, err);
    WALK_MAP (key, &map->walk)
        read_top_key(map, key);
    if (!walk_close(&map->walk))
        return false;
    if (map->keys == 0)
        return error_set(err, "has no Mode: it is cut short, or is not a Quaver map");
    map->chart.lanes = map->keys + map->has_scratch;
    map->chart.scratch = (uint32_t)map->has_scratch << map->keys;
    map->chart.swept_holds = !map->has_legacy_holds;
    if (map->chart.notes.count > 0 && ARRAY_LAST(&map->chart.notes).lane == NO_LANE &&
        !is_line_end(text.data[text.size - 1]))
        import_warn_cut_short(&map->chart, "a note");
    drop_notes_without_lanes(map);
    if (map->timing.points.count == 0 || map->chart.notes.count == 0)
        return error_set(err, "has no %s: it is cut short or unfinished",
                         map->timing.points.count == 0 ? "TimingPoints" : "HitObjects");
    if (!qua_timing_export(&map->timing, &map->chart, err))
        return false;
    qua_sounds_export(&map->sounds, &map->chart);
    add_warnings(map);
    return true;
}

ReadResult quaver_import(Bytes text, Import *import, Error *err)
{
    Map map = {.group_indexes = g_hash_table_new(g_str_hash, g_str_equal)};
    chart_init(&map.chart);
    find_group(&map, span_of("$Default"));
    find_group(&map, span_of("$Global"));
    bool read = read_map(&map, text, err);
    g_hash_table_unref(map.group_indexes);
    qua_timing_free(&map.timing);
    qua_sounds_free(&map.sounds);
    if (read)
        return import_add(import, &map.chart, err) ? READ_OK : READ_BROKEN;
    chart_free(&map.chart);
    return READ_BROKEN;
}
