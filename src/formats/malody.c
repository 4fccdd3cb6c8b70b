#include "formats/malody.h"

#include <float.h>
#include <math.h>

#include "base/json.h"
#include "formats/import/beats.h"
#include "formats/import/samples.h"
#include "formats/import/timeline.h"

#define MODE_KEY 0
#define TYPE_SOUND 1

typedef struct {
    double beat;
    double value;
} BeatValue;

typedef ARRAY(BeatValue) BeatValues;

typedef struct {
    Chart chart;
    Timeline timeline;
    BeatValues signs, note_speeds;
    bool has_song;
    double song_beat, song_offset_ms;
    Bytes text;
    SampleNames samples;
    Tally skipped_notes, skipped_entries, unverified;
} Malody;

// Only the first entry's line is looked up, since that means a walk through the text.
static void tally_entry(const Malody *map, Tally *tally, const Json *entry, const char *list)
{
    if (tally->count > 0) {
        tally->count++;
        return;
    }
    g_autofree char *place = json_place(entry);
    JsonSpan found = json_span_nearest(json_span_root(map->text.data, map->text.size), place);
    tally_add_in(tally, text_line_at(map->text.data, found.start), list);
}

// Within the range of a single float, every product of these stays finite.
static double read_value(Json value, double fallback)
{
    double number = json_number(value, fallback);
    return fabs(number) < FLT_MIN ? 0 : CLAMP(number, -FLT_MAX, FLT_MAX);
}

static double read_beat(Json beat)
{
    double whole = read_value(json_at(&beat, 0), 0), part = read_value(json_at(&beat, 1), 0);
    double parts = read_value(json_at(&beat, 2), 1);
    // One division, so that a beat comes out the same however it is split.
    return parts == 0 ? whole : (whole * parts + part) / parts;
}

// Editors differ in what they leave in a label that is unset.
static char *read_label(const Json *object, const char *key)
{
    return g_strdup(cJSON_GetStringValue(json_get(object, key).node));
}

static void read_meta(const Json *meta, Chart *chart)
{
    Json song = json_get(meta, "song"), mode = json_need(meta, "mode_ext");
    chart->lanes = json_integer(json_need(&mode, "column"), 1, LIMIT_LANES, 1);
    chart->title = read_label(&song, "title");
    chart->title_alt = read_label(&song, "titleorg");
    chart->artist = read_label(&song, "artist");
    chart->artist_alt = read_label(&song, "artistorg");
    chart->author = read_label(meta, "creator");
    chart->difficulty = read_label(meta, "version");
    chart->background = read_label(meta, "background");
    chart->preview_ms = cJSON_GetNumberValue(json_get(meta, "preview").node);
}

static void check_entries(const Malody *map, const Json *list)
{
    Error cause;
    size_t count = map->timeline.events.count + map->signs.count + map->note_speeds.count;
    if (!import_check_entries(count, &cause))
        json_fail(list, "%s", cause.message);
}

static void read_tempos(Malody *map, const Json *list)
{
    JSON_EACH (entry, list) {
        double beat = read_beat(json_need(&entry, "beat"));
        double bpm = read_value(json_need(&entry, "bpm"), 0);
        double delay_ms = read_value(json_get(&entry, "delay"), 0);
        if (bpm > 0)
            timeline_add(&map->timeline, EVENT_BPM, beat, bpm);
        if (delay_ms > 0)
            timeline_add(&map->timeline, EVENT_DELAY, beat, delay_ms);
        map->unverified.count += delay_ms > 0;
        if (bpm <= 0 || delay_ms < 0)
            tally_entry(map, &map->skipped_entries, &entry, "\"time\"");
        check_entries(map, list);
    }
    if (map->timeline.events.count == 0)
        json_fail(list, "must give a bpm over 0");
}

static void read_effects(Malody *map, const Json *list)
{
    JSON_EACH (entry, list) {
        double beat = read_beat(json_need(&entry, "beat"));
        Json scroll = json_get(&entry, "scroll"), jump = json_get(&entry, "jump");
        Json sign = json_get(&entry, "sign"), note_speed = json_get(&entry, "hs");
        if (scroll.node)
            timeline_add(&map->timeline, EVENT_SCROLL, beat, read_value(scroll, 1));
        if (jump.node)
            timeline_add(&map->timeline, EVENT_JUMP, beat, read_value(jump, 0));
        if (sign.node)
            ARRAY_PUSH(&map->signs, (BeatValue){beat, read_value(sign, 4)});
        if (note_speed.node)
            ARRAY_PUSH(&map->note_speeds, (BeatValue){beat, read_value(note_speed, 1)});
        map->unverified.count += jump.node || note_speed.node;
        check_entries(map, list);
    }
    ARRAY_SORT(&map->signs, compare_leading_double);
    ARRAY_SORT(&map->note_speeds, compare_leading_double);
}

// The note keeps beats in place of times until the timeline is built.
static void read_note(Malody *map, const Json *entry)
{
    Json start = json_get(entry, "beat");
    double beat = start.node ? read_beat(start) : 0;
    bool is_sound = json_number(json_get(entry, "type"), 0) == TYPE_SOUND;
    if (is_sound && !map->has_song) {
        map->has_song = true;
        map->song_beat = beat;
        map->song_offset_ms = read_value(json_get(entry, "offset"), 0);
        map->chart.audio = read_label(entry, "sound");
        return;
    }
    const char *sound = cJSON_GetStringValue(json_get(entry, "sound").node);
    Span file = span_trim(span_of(sound ? sound : ""));
    const cJSON *volume = json_get(entry, "vol").node;
    double percent = cJSON_IsNumber(volume) ? volume->valuedouble : 100;
    Json lane = json_get(entry, "column");
    if ((is_sound || !lane.node) && start.node && !span_is_empty(file)) {
        import_add_sound(&map->chart, beat, sample_names_use(&map->samples, file, percent));
        return;
    }
    double column = json_number(lane, -1);
    if (is_sound || !start.node || column < 0 || column >= map->chart.lanes) {
        if (!is_sound)
            tally_entry(map, &map->skipped_notes, entry, "\"note\"");
        return;
    }
    Note note = note_make(beat, (int)column, NOTE_TAP);
    Json end = json_get(entry, "endbeat");
    if (end.node && read_beat(end) > beat) {
        note.kind = NOTE_HOLD;
        note_set_tail(&note, read_beat(end));
    }
    if (!span_is_empty(file))
        chart_add_note_sound(&map->chart, &note, sample_names_use(&map->samples, file, percent));
    ARRAY_PUSH(&map->chart.notes, note);
}

static void read_notes(Malody *map, const Json *list)
{
    JSON_EACH (entry, list) {
        read_note(map, &entry);
        Error cause;
        if (!import_check_notes(map->chart.notes.count, &cause))
            json_fail(list, "%s", cause.message);
    }
}

static ReadResult read_file(Malody *map, Bytes text, Error *err)
{
    JsonFile file;
    Json root = json_open(&file, text.data, text.size, err);
    Json meta = json_need(&root, "meta");
    double mode = json_number(json_get(&meta, "mode"), MODE_KEY);
    if (mode == MODE_KEY) {
        Json tempos = json_need(&root, "time"), notes = json_need(&root, "note");
        Json effects = json_get(&root, "effect");
        read_meta(&meta, &map->chart);
        read_tempos(map, &tempos);
        read_effects(map, &effects);
        read_notes(map, &notes);
    }
    if (!json_close(&file))
        return READ_BROKEN;
    if (mode == MODE_KEY)
        return READ_OK;
    error_write(err, "is for another game mode (%g); only Malody's Key mode (0) can be played",
                mode);
    return READ_OTHER_MODE;
}

// A note under `hs` rides a template of that constant speed.
static void apply_note_speeds(Malody *map)
{
    ARRAY_EACH (speed, &map->note_speeds) {
        Template template = {0};
        ARRAY_PUSH(&template.speed.points, (Point){0, speed->value});
        ARRAY_PUSH(&map->chart.templates, template);
    }
    ARRAY_EACH (note, &map->chart.notes)
        note->head.template_index = note->tail.template_index =
            (int32_t)ARRAY_COUNT_UP_TO(&map->note_speeds, note->head.ms) - 1;
}

static void apply_timing(Malody *map)
{
    Timeline *timeline = &map->timeline;
    double last_beat = 0;
    ARRAY_EACH (note, &map->chart.notes)
        last_beat = MAX(last_beat, note->tail.ms);
    timeline_build(timeline, last_beat);
    timeline->first_beat_ms = -timeline_arrival_ms(timeline, map->song_beat) - map->song_offset_ms;
    apply_note_speeds(map);
    ARRAY_EACH (note, &map->chart.notes)
        timeline_place_note(timeline, note);
    timeline_export(timeline, &map->chart);
    // Unlike StepMania's, a scroll effect on beat 0 does not reach back before it.
    map->chart.scrolls.items->initial_speed = timeline->knots.items->bpm / timeline->base_bpm;
    ARRAY_EACH (sign, &map->signs)
        beats_add_meter(&map->chart, timeline_note_ms(timeline, sign->beat), sign->value);
}

static void add_warnings(Malody *map)
{
    Chart *chart = &map->chart;
    tally_warn(map->skipped_notes, chart, "skipped-note",
               "notes outside the lanes, or with no beat, were skipped");
    tally_warn(map->skipped_entries, chart, "skipped-line",
               "negative delays, and BPMs of 0 or less, were skipped");
    tally_warn(map->unverified, chart, "unverified-effect",
               "jump, hs and delay are followed as far as is known, and may differ in Malody");
}

ReadResult malody_import(Bytes text, Import *import, Error *err)
{
    Malody map = {.text = text, .samples.chart = &map.chart};
    chart_init(&map.chart);
    ReadResult result = read_file(&map, text, err);
    if (result == READ_OK) {
        apply_timing(&map);
        add_warnings(&map);
        result = import_add(import, &map.chart, err) ? READ_OK : READ_BROKEN;
    } else {
        chart_free(&map.chart);
    }
    sample_names_free(&map.samples);
    timeline_free(&map.timeline);
    ARRAY_FREE(&map.signs);
    ARRAY_FREE(&map.note_speeds);
    return result;
}
