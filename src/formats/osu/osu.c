#include "formats/osu/osu.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "formats/osu/cursor.h"
#include "formats/osu/sounds.h"

#define MODE_MANIA 3
#define DEFAULT_LANES 5
#define DEFAULT_OD 5
#define SLIDER_FIELDS 5 // Before its samples.
#define FIELD_WIDTH 512
#define OLD_FORMAT_SHIFT_MS 24

enum { TYPE_TAP = 1, TYPE_SLIDER = 2, TYPE_SPINNER = 8, TYPE_HOLD = 128 };

typedef struct {
    Chart chart;
    OsuTiming timing;
    OsuSounds sounds;
    double mode, circle_size, special_style, slider_multiplier, shift_ms;
    Span first_sprite;
    Tally skipped, storyboard, sliders, spinners;
} Beatmap;

// A version line that is missing or damaged counts as the newest.
static double shift_for_version(Span text)
{
    static const char LEAD[] = "osu file format v";
    Span line = osu_without_comment(span_take_line(&text, &(size_t){0}));
    const char *lead = g_strstr_len(line.start, (gssize)span_length(line), LEAD);
    double version = 0;
    bool is_old =
        lead && span_finite((Span){lead + strlen(LEAD), line.end}, &version) && version < 5;
    return is_old ? OLD_FORMAT_SHIFT_MS : 0;
}

static void read_setting(Beatmap *map, OsuSection section, Span line, size_t line_number)
{
    Chart *chart = &map->chart;
    const struct {
        OsuSection section;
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
            tally_add_in(&map->skipped, line_number, settings[i].key);
    }
}

static bool names_picture(Span file)
{
    static const char *const EXTENSIONS[] = {".jpg", ".jpeg", ".png", ".bmp", ".gif", ".webp"};
    g_autofree char *name = NULL;
    span_store(file, &name);
    for (size_t i = 0; i < G_N_ELEMENTS(EXTENSIONS); i++)
        if (file_has_extension(name, EXTENSIONS[i]))
            return true;
    return false;
}

static bool is_event(Span type, const char *number, const char *name)
{
    return span_is(type, number) || span_is(type, name);
}

static void read_event(Beatmap *map, Span line, size_t line_number)
{
    Span type = span_trim(span_take(&line, ','));
    if (is_event(type, "5", "Sample")) {
        if (!osu_sounds_add_event(&map->sounds, line))
            tally_add_in(&map->skipped, line_number, OSU_SECTIONS[SECTION_EVENTS]);
        return;
    }
    bool is_video = is_event(type, "1", "Video"), is_sprite = is_event(type, "4", "Sprite");
    span_take(&line, ',');
    if (is_sprite)
        span_take(&line, ',');
    Span file = osu_take_file(&line);
    if (is_event(type, "0", "Background") || (is_video && names_picture(file))) {
        if (!span_is_empty(file))
            span_store(file, &map->chart.background);
    } else if (is_video || is_sprite || is_event(type, "6", "Animation")) {
        tally_add(&map->storyboard, line_number);
    }
    if (is_sprite && span_is_empty(map->first_sprite))
        map->first_sprite = file;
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

// Takes the fields after the hit sound, and leaves only the one that names the note's samples.
static bool read_end(Beatmap *map, int type, Span *fields, size_t line_number, Note *note)
{
    double end_ms = -INFINITY;
    if (type & TYPE_TAP) {
        // It has no end.
    } else if (type & TYPE_SLIDER) {
        if (!read_slider_end(map, *fields, note->head.ms, &end_ms))
            return false;
        tally_add(&map->sliders, line_number);
        for (int i = 0; i < SLIDER_FIELDS; i++)
            span_take(fields, ',');
    } else if (type & (TYPE_SPINNER | TYPE_HOLD)) {
        Span first = span_take(fields, ',');
        Span end = span_take(&first, ':');
        if (!span_is_empty(end) && !span_finite(end, &end_ms))
            return false;
        end_ms += map->shift_ms;
        if (type & TYPE_SPINNER)
            tally_add(&map->spinners, line_number);
        else
            *fields = first;
    } else {
        return false;
    }
    *fields = span_take(fields, ',');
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
    Span hit_sound = span_take(&line, ',');
    int lane = (int)CLAMP(x, 0, FIELD_WIDTH - 1) * map->chart.lanes / FIELD_WIDTH;
    Note note = note_make(ms + map->shift_ms, lane, NOTE_TAP);
    if (!read_end(map, (int)type, &line, line_number, &note))
        return false;
    osu_sounds_add_note(&map->sounds, &map->timing, hit_sound, line, &note);
    ARRAY_PUSH(&map->chart.notes, note);
    return true;
}

// Notes depend on settings and timing that may come after them, so they get a pass of their own.
static bool read_all_but_notes(Beatmap *map, OsuCursor *cursor, Error *err)
{
    for (Span line; osu_cursor_next(cursor, &line);) {
        if (cursor->section <= SECTION_DIFFICULTY)
            read_setting(map, cursor->section, line, cursor->line);
        else if (cursor->section == SECTION_EVENTS)
            read_event(map, line, cursor->line);
        else if (cursor->section == SECTION_TIMING &&
                 !osu_timing_add(&map->timing, line, map->shift_ms))
            tally_add_in(&map->skipped, cursor->line, OSU_SECTIONS[SECTION_TIMING]);
        if (map->timing.count > LIMIT_ENTRIES)
            break;
    }
    osu_timing_resolve(&map->timing);
    if (!map->chart.background && !span_is_empty(map->first_sprite)) {
        span_store(map->first_sprite, &map->chart.background);
        map->storyboard.count--;
    }
    map->chart.lanes = isnan(map->circle_size)
                           ? DEFAULT_LANES
                           : (int)CLAMP(nearbyint(map->circle_size), 1, LIMIT_LANES);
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

static bool read_notes(Beatmap *map, OsuCursor cursor, Error *err)
{
    const char *file_end = cursor.rest.end;
    Span before = {0};
    for (Span line; map->chart.notes.count <= LIMIT_NOTES && osu_cursor_next(&cursor, &line);) {
        if (cursor.section != SECTION_NOTES)
            continue;
        bool read = read_note(map, line, cursor.line);
        if (!read)
            tally_add_in(&map->skipped, cursor.line, OSU_SECTIONS[SECTION_NOTES]);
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
    if (isnan(map->circle_size))
        import_warn_default(chart, "CircleSize", G_STRINGIFY(DEFAULT_LANES) " lanes");
    if (map->timing.count > 0 && chart->tempo.points.count == 0)
        import_warn_default(chart, "red timing line", "60 BPM");
    tally_warn(map->storyboard, chart, "storyboard", "videos and storyboard sprites are not shown");
    tally_warn(map->sliders, chart, "sliders", "sliders are played as holds");
    tally_warn(map->spinners, chart, "spinners",
               "spinners are played as holds in the lane of their x, not in a random one");
}

static ReadResult read_beatmap(Beatmap *map, Bytes text, Import *import, Error *err)
{
    const OsuCursor start = osu_cursor(text);
    OsuCursor cursor = start;
    map->shift_ms = shift_for_version(start.rest);
    if (!read_all_but_notes(map, &cursor, err))
        return READ_BROKEN;
    ReadResult result = check_kind(map, cursor.sections_seen, err);
    if (result != READ_OK)
        return result;
    if (!read_notes(map, start, err))
        return READ_BROKEN;
    osu_sounds_add_storyboard(&map->sounds, import);
    osu_timing_export(&map->timing, &map->chart);
    add_warnings(map);
    return READ_OK;
}

ReadResult osu_import(Bytes text, Import *import, Error *err)
{
    Beatmap map = {.circle_size = NAN, .slider_multiplier = 1.4};
    chart_init(&map.chart);
    map.sounds = (OsuSounds){.samples.chart = &map.chart, .folder = tree_parent(import->file)};
    g_autofree char *md5 = g_compute_checksum_for_data(
        G_CHECKSUM_MD5, (const guchar *)import->raw.data, import->raw.size);
    g_strlcpy(map.chart.md5, md5, sizeof map.chart.md5);
    ReadResult result = read_beatmap(&map, text, import, err);
    osu_sounds_free(&map.sounds);
    ARRAY_FREE(&map.timing);
    if (result == READ_OK)
        return import_add(import, &map.chart, err) ? READ_OK : READ_BROKEN;
    chart_free(&map.chart);
    return result;
}
