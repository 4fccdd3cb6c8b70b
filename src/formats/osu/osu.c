#include "formats/osu/osu.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "formats/osu/timing.h"

#define MODE_MANIA 3
#define DEFAULT_OD 5
#define FIELD_WIDTH 512
#define OLD_FORMAT_SHIFT_MS 24

enum { TYPE_TAP = 1, TYPE_SLIDER = 2, TYPE_SPINNER = 8, TYPE_HOLD = 128 };

typedef enum {
    SECTION_GENERAL,
    SECTION_METADATA,
    SECTION_DIFFICULTY,
    SECTION_EVENTS,
    SECTION_TIMING,
    SECTION_NOTES,
    SECTION_OTHER,
} Section;

static const char *const SECTION_HEADERS[SECTION_OTHER] = {
    "[General]", "[Metadata]", "[Difficulty]", "[Events]", "[TimingPoints]", "[HitObjects]"};

// Walks the lines that hold data, and knows which section each is in.
typedef struct {
    Span rest;
    size_t line;
    Section section;
    unsigned sections_seen; // A bit for each.
} Cursor;

typedef struct {
    Chart chart;
    OsuTiming timing;
    double mode, circle_size, special_style, slider_multiplier, shift_ms;
    Tally skipped, keysounds, storyboard, sliders, spinners;
} Beatmap;

static Span without_comment(Span line)
{
    const char *slash = line.start;
    while ((slash = memchr(slash, '/', (size_t)(line.end - slash))) && ++slash < line.end)
        if (*slash == '/')
            return span_trim((Span){line.start, slash - 1});
    return line;
}

static bool cursor_next(Cursor *cursor, Span *line)
{
    while (!span_is_empty(*line = span_take_line(&cursor->rest, &cursor->line))) {
        Span bare = without_comment(*line);
        if (span_is_empty(bare))
            continue;
        if (*bare.start != '[' || bare.end[-1] != ']') {
            *line = cursor->section == SECTION_METADATA ? *line : bare;
            return true;
        }
        cursor->section = 0;
        while (cursor->section < SECTION_OTHER && !span_is(bare, SECTION_HEADERS[cursor->section]))
            cursor->section++;
        cursor->sections_seen |= 1U << cursor->section;
    }
    return false;
}

// A version line that is missing or damaged counts as the newest.
static double shift_for_version(Span text)
{
    static const char LEAD[] = "osu file format v";
    Span line = without_comment(span_take_line(&text, &(size_t){0}));
    const char *lead = g_strstr_len(line.start, (gssize)span_length(line), LEAD);
    double version = 0;
    bool is_old =
        lead && span_finite((Span){lead + strlen(LEAD), line.end}, &version) && version < 5;
    return is_old ? OLD_FORMAT_SHIFT_MS : 0;
}

static void read_setting(Beatmap *map, Section section, Span line, size_t line_number)
{
    Chart *chart = &map->chart;
    const struct {
        Section section;
        const char *key;
        char **text;
        double *number;
    } settings[] = {
        {SECTION_GENERAL, "AudioFilename", .text = &chart->audio},
        {SECTION_GENERAL, "PreviewTime", .number = &chart->preview_ms},
        {SECTION_GENERAL, "Mode", .number = &map->mode},
        {SECTION_GENERAL, "SpecialStyle", .number = &map->special_style},
        {SECTION_METADATA, "Title", .text = &chart->title},
        {SECTION_METADATA, "TitleUnicode", .text = &chart->title_alt},
        {SECTION_METADATA, "Artist", .text = &chart->artist},
        {SECTION_METADATA, "ArtistUnicode", .text = &chart->artist_alt},
        {SECTION_METADATA, "Creator", .text = &chart->author},
        {SECTION_METADATA, "Version", .text = &chart->difficulty},
        {SECTION_METADATA, "Source", .text = &chart->source},
        {SECTION_METADATA, "Tags", .text = &chart->tags},
        {SECTION_DIFFICULTY, "OverallDifficulty", .number = &chart->od},
        {SECTION_DIFFICULTY, "CircleSize", .number = &map->circle_size},
        {SECTION_DIFFICULTY, "SliderMultiplier", .number = &map->slider_multiplier},
    };
    Span key = span_trim(span_take(&line, ':'));
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        if (settings[i].section != section || !span_is(key, settings[i].key))
            continue;
        if (settings[i].text)
            span_store(line, settings[i].text);
        else if (!span_finite(line, settings[i].number))
            tally_add(&map->skipped, line_number);
    }
}

static void read_event(Beatmap *map, Span line, size_t line_number)
{
    Span type = span_trim(span_take(&line, ','));
    span_take(&line, ',');
    line = span_trim(line);
    if ((span_is(type, "0") || span_is(type, "Background")) && !span_is_empty(line)) {
        bool quoted = *line.start == '"';
        line.start += quoted;
        span_store(span_take(&line, quoted ? '"' : ','), &map->chart.background);
    } else if (span_is(type, "5") || span_is(type, "Sample")) {
        tally_add(&map->keysounds, line_number);
    } else if (span_is(type, "1") || span_is(type, "Video") || span_is(type, "Sprite") ||
               span_is(type, "Animation")) {
        tally_add(&map->storyboard, line_number);
    }
}

// `samples` is sampleSet:additionSet:index:volume:file.
static bool names_keysound(Span samples)
{
    for (int i = 0; i < 4; i++)
        span_take(&samples, ':');
    return !span_is_empty(span_trim(samples));
}

static bool read_slider_end(const Beatmap *map, Span fields, double ms, double *end_ms)
{
    double spans = 0, length = 0;
    span_take(&fields, ',');
    if (!span_finite(span_take(&fields, ','), &spans))
        return false;
    span_finite(span_take(&fields, ','), &length);
    OsuLine timing = osu_timing_at(&map->timing, ms);
    double pixels_per_beat = 100 * CLAMP(map->slider_multiplier, 0.4, 3.6) * timing.multiplier;
    *end_ms = ms + length * fmax(spans, 1) * timing.beat_ms / pixels_per_beat;
    return true;
}

// `fields` are those after the hit sound.
static bool read_end(Beatmap *map, int type, Span fields, size_t line_number, Note *note)
{
    double end_ms = -INFINITY;
    if (type & TYPE_TAP) {
        fields = span_take(&fields, ',');
    } else if (type & TYPE_SLIDER) {
        if (!read_slider_end(map, fields, note->head.ms, &end_ms))
            return false;
        tally_add(&map->sliders, line_number);
        fields = (Span){0};
    } else if (type & (TYPE_SPINNER | TYPE_HOLD)) {
        Span first = span_take(&fields, ',');
        Span end = span_take(&first, ':');
        if (!span_is_empty(end) && !span_finite(end, &end_ms))
            return false;
        end_ms += map->shift_ms;
        if (type & TYPE_SPINNER)
            tally_add(&map->spinners, line_number);
        else
            fields = first;
    } else {
        return false;
    }
    if (names_keysound(fields))
        tally_add(&map->keysounds, line_number);
    if (end_ms > note->head.ms) {
        note->kind = NOTE_HOLD;
        note_set_tail(note, end_ms);
    }
    return true;
}

static bool read_note(Beatmap *map, Span line, size_t line_number)
{
    double x = 0, y = 0, ms = 0, type = 0;
    if (!span_finite(span_take(&line, ','), &x) || !span_finite(span_take(&line, ','), &y) ||
        !span_finite(span_take(&line, ','), &ms) || !span_finite(span_take(&line, ','), &type) ||
        type < 0 || type > INT_MAX || !line.start)
        return false;
    span_take(&line, ',');
    int lane = (int)CLAMP(x, 0, FIELD_WIDTH - 1) * map->chart.lanes / FIELD_WIDTH;
    Note note = note_make(ms + map->shift_ms, lane, NOTE_TAP);
    if (!read_end(map, (int)type, line, line_number, &note))
        return false;
    ARRAY_PUSH(&map->chart.notes, note);
    return true;
}

// Notes depend on settings and timing that may come after them, so they get a pass of their own.
static bool read_all_but_notes(Beatmap *map, Cursor *cursor, Error *err)
{
    for (Span line; cursor_next(cursor, &line);) {
        if (cursor->section <= SECTION_DIFFICULTY)
            read_setting(map, cursor->section, line, cursor->line);
        else if (cursor->section == SECTION_EVENTS)
            read_event(map, line, cursor->line);
        else if (cursor->section == SECTION_TIMING &&
                 !osu_timing_add(&map->timing, line, map->shift_ms))
            tally_add(&map->skipped, cursor->line);
        if (map->timing.count > LIMIT_ENTRIES)
            break;
    }
    osu_timing_resolve(&map->timing);
    map->chart.lanes = (int)CLAMP(nearbyint(map->circle_size), 1, LIMIT_LANES);
    // The "N+1" style, which osu! has for these two key counts.
    map->chart.scratch =
        map->special_style == 1 && (map->chart.lanes == 6 || map->chart.lanes == 8);
    map->chart.od = isnan(map->chart.od) ? DEFAULT_OD : CLAMP(map->chart.od, 0, 10);
    if (map->chart.preview_ms >= 0)
        map->chart.preview_ms += map->shift_ms;
    return import_check_entries(map->timing.count, err);
}

// osu! ends every note with its samples, which hold four colons. Old files may have none.
static bool has_samples(Span line)
{
    for (int i = 0; i < 4; i++)
        span_take(&line, ':');
    return line.start != NULL;
}

static bool read_notes(Beatmap *map, Cursor cursor, Error *err)
{
    const char *file_end = cursor.rest.end;
    Span before = {0};
    for (Span line; map->chart.notes.count <= LIMIT_NOTES && cursor_next(&cursor, &line);) {
        if (cursor.section != SECTION_NOTES)
            continue;
        bool read = read_note(map, line, cursor.line);
        if (!read)
            tally_add(&map->skipped, cursor.line);
        if (line.end == file_end && (!read || (has_samples(before) && !has_samples(line))))
            import_warn_cut_short(&map->chart, "a note");
        before = line;
    }
    return import_check_notes(map->chart.notes.count, err);
}

static ReadResult check_kind(const Beatmap *map, unsigned sections_seen, Error *err)
{
    static const char *const MODE_NAMES[MODE_MANIA] = {"osu!standard", "osu!taiko", "osu!catch"};
    if (!(sections_seen & 1U << SECTION_NOTES)) {
        error_write(err, "has no [HitObjects] section: it is cut short, or is not an osu! beatmap");
        return READ_BROKEN;
    }
    if (map->mode == MODE_MANIA)
        return READ_OK;
    error_write(err, "is for another game mode, %s; only osu!mania (Mode: 3) can be played",
                map->mode >= 0 && map->mode < MODE_MANIA ? MODE_NAMES[(int)map->mode]
                                                         : "an unknown one");
    return READ_OTHER_MODE;
}

static void add_warnings(Beatmap *map)
{
    Chart *chart = &map->chart;
    tally_warn(map->skipped, chart, "skipped-line", "lines that could not be read were skipped");
    tally_warn(map->keysounds, chart, "keysounds", KEYSOUNDS_MESSAGE);
    if (g_strcmp0(chart->audio, "virtual") == 0) {
        g_clear_pointer(&chart->audio, g_free);
        warnings_add(&chart->warnings, "no-song", NO_NOTE,
                     "its music is made of keysounds alone, so it plays in silence");
    }
    tally_warn(map->storyboard, chart, "storyboard", "videos and storyboard sprites are not shown");
    tally_warn(map->sliders, chart, "sliders", "sliders are played as holds");
    tally_warn(map->spinners, chart, "spinners",
               "spinners are played as holds in the lane of their x, not in a random one");
}

static ReadResult read_beatmap(Beatmap *map, Span text, Error *err)
{
    const Cursor start = {.rest = text, .line = 1, .section = SECTION_GENERAL};
    Cursor cursor = start;
    map->shift_ms = shift_for_version(text);
    if (!read_all_but_notes(map, &cursor, err))
        return READ_BROKEN;
    ReadResult result = check_kind(map, cursor.sections_seen, err);
    if (result != READ_OK)
        return result;
    if (!read_notes(map, start, err))
        return READ_BROKEN;
    osu_timing_export(&map->timing, &map->chart);
    add_warnings(map);
    return READ_OK;
}

ReadResult osu_import(Bytes text, Import *import, Error *err)
{
    Beatmap map = {.circle_size = 5, .slider_multiplier = 1.4};
    chart_init(&map.chart);
    g_autofree char *md5 = g_compute_checksum_for_data(
        G_CHECKSUM_MD5, (const guchar *)import->raw.data, import->raw.size);
    g_strlcpy(map.chart.md5, md5, sizeof map.chart.md5);
    ReadResult result = read_beatmap(&map, (Span){text.data, text.data + text.size}, err);
    ARRAY_FREE(&map.timing);
    if (result == READ_OK)
        return import_add(import, &map.chart, err) ? READ_OK : READ_BROKEN;
    chart_free(&map.chart);
    return result;
}
