#include "formats/bms/bms.h"

#include <math.h>

#include "formats/bms/lanes.h"
#include "formats/import/beats.h"
#include "formats/import/timeline.h"

#define STOP_UNITS_PER_BEAT 48
#define LETTER(letter) ((letter) - 'A' + 10)

enum {
    CHANNEL_SOUND = BMS_CHANNEL(0, 1),
    CHANNEL_HEX_BPM = BMS_CHANNEL(0, 3),
    CHANNEL_PICTURE = BMS_CHANNEL(0, 4),
    CHANNEL_BPM = BMS_CHANNEL(0, 8),
    CHANNEL_STOP = BMS_CHANNEL(0, 9),
    CHANNEL_SCROLL = BMS_CHANNEL(LETTER('S'), LETTER('C')),
    CHANNEL_ZOOM = BMS_CHANNEL(LETTER('S'), LETTER('P')),
};

// The lists hold beats in place of times.
typedef struct {
    BmsChart built;
    BmsObjects objects;
    Timeline timeline;
    TimedValues bpms, stops, zooms;
    Tally skipped, pictures;
} Reader;

// Fills in the kind and key of the objects on a channel; false if it is not a key's.
static bool find_key(int channel, BmsObject *object)
{
    static const int FIRST_SIDES[] = {
        [OBJECT_TAP] = 1, [OBJECT_LONG] = 5, [OBJECT_MINE] = LETTER('D'), [OBJECT_HIDDEN] = 3};
    int digit = channel % 36;
    for (size_t kind = 0; kind < G_N_ELEMENTS(FIRST_SIDES); kind++) {
        int side = channel / 36 - FIRST_SIDES[kind];
        if ((side == 0 || side == 1) && digit >= 1 && digit <= 9) {
            *object = (BmsObject){.kind = (uint8_t)kind, .key = (uint8_t)(10 * side + digit)};
            return true;
        }
    }
    return false;
}

// The command that defines what a timing channel's ids mean, or NULL for another channel.
static const char *timing_table(int channel, BmsTable *table)
{
    static const struct {
        int channel;
        const char *name;
    } TABLES[TABLE_COUNT] = {[TABLE_BPM] = {CHANNEL_BPM, "a #BPMxx"},
                             [TABLE_STOP] = {CHANNEL_STOP, "a #STOPxx"},
                             [TABLE_SCROLL] = {CHANNEL_SCROLL, "a #SCROLLxx"},
                             [TABLE_SPEED] = {CHANNEL_ZOOM, "a #SPEEDxx"}};
    for (*table = TABLE_BPM; *table < TABLE_COUNT; ++*table)
        if (TABLES[*table].channel == channel)
            return TABLES[*table].name;
    return NULL;
}

// False if the id is not defined, or its value is of no use.
static bool add_timing(Reader *reader, BmsTable table, double beat, int id)
{
    double value = 0;
    if (!span_leading_number(reader->built.header->tables[table][id], &value) ||
        (table == TABLE_BPM && value <= 0))
        return false;
    if (table == TABLE_SCROLL)
        timeline_add(&reader->timeline, EVENT_SCROLL, beat, value);
    else if (table == TABLE_BPM)
        ARRAY_PUSH(&reader->bpms, (TimedValue){beat, value});
    else if (table == TABLE_STOP)
        ARRAY_PUSH(&reader->stops, (TimedValue){beat, fabs(value) / STOP_UNITS_PER_BEAT});
    else
        ARRAY_PUSH(&reader->zooms, (TimedValue){beat, value});
    return true;
}

static bool within_limits(const Reader *reader, Error *err)
{
    // A long note takes two objects.
    return import_check_notes(reader->objects.count / 2, err) &&
           import_check_entries(reader->timeline.events.count + reader->bpms.count +
                                    reader->stops.count + reader->zooms.count,
                                err);
}

static bool read_row(Reader *reader, BmsCommand row, int measure, int channel, Error *err)
{
    const BmsHeader *header = reader->built.header;
    BmsObject object = {0};
    BmsTable table = TABLE_COUNT;
    const char *table_name = timing_table(channel, &table);
    bool is_key = find_key(channel, &object);
    if (channel == CHANNEL_PICTURE)
        tally_add(&reader->pictures, row.line);
    if (!is_key && !table_name && channel != CHANNEL_SOUND && channel != CHANNEL_HEX_BPM)
        return true;
    size_t count = span_length(row.value) / 2;
    for (size_t i = 0; i < count; i++) {
        int id = bms_pair(row.value.start + 2 * i, channel == CHANNEL_HEX_BPM ? 16 : header->base);
        double beat = header->measure_starts[measure] +
                      header->measure_beats[measure] * ((double)i / (double)count);
        if (id == 0)
            continue;
        if (id < 0)
            tally_add_in(&reader->skipped, row.line, "a row of objects");
        else if (is_key)
            ARRAY_PUSH(&reader->objects, (BmsObject){beat, (uint32_t)row.line, (uint16_t)id,
                                                     object.kind, object.key});
        else if (channel == CHANNEL_SOUND)
            bms_add_sound(&reader->built, beat, id);
        else if (channel == CHANNEL_HEX_BPM)
            ARRAY_PUSH(&reader->bpms, (TimedValue){beat, id});
        else if (!add_timing(reader, table, beat, id))
            tally_add_in(&reader->skipped, row.line, table_name);
        if (!within_limits(reader, err))
            return false;
    }
    return true;
}

static bool read_rows(Reader *reader, Bytes text, Error *err)
{
    double bpm = 0;
    if (span_leading_number(reader->built.header->texts[BMS_BPM], &bpm) && bpm > 0)
        ARRAY_PUSH(&reader->bpms, (TimedValue){0, bpm});
    BmsCommand command;
    int measure = 0, channel = 0;
    size_t rows = 0;
    for (BmsCursor cursor = bms_cursor(text); bms_cursor_next(&cursor, &command);) {
        if (!bms_row(command, &measure, &channel))
            continue;
        rows++;
        if (!read_row(reader, command, measure, channel, err))
            return error_prefix(err, "line %zu", command.line);
    }
    if (rows == 0)
        return error_set(err, "has no #mmmCC: rows: it is cut short, or is not a BMS chart");
    ARRAY_SORT(&reader->bpms, compare_leading_double);
    return (reader->bpms.count > 0 && reader->bpms.items->ms == 0) ||
           error_set(err, "has no #BPM above 0 to start with");
}

static void add_bars(const Reader *reader, double last_beat, Chart *chart)
{
    const BmsHeader *header = reader->built.header;
    for (int i = 0; i < BMS_MEASURES && header->measure_starts[i] <= last_beat; i++)
        if (header->measure_beats[i] != (i > 0 ? header->measure_beats[i - 1] : 4))
            beats_add_meter(chart, timeline_note_ms(&reader->timeline, header->measure_starts[i]),
                            header->measure_beats[i]);
}

static void apply_timing(Reader *reader, Chart *chart)
{
    Timeline *timeline = &reader->timeline;
    ARRAY_EACH (bpm, &reader->bpms)
        timeline_add(timeline, EVENT_BPM, bpm->ms, bpm->value);
    ARRAY_EACH (stop, &reader->stops) {
        double bpm = reader->bpms.items[ARRAY_COUNT_UP_TO(&reader->bpms, stop->ms) - 1].value;
        timeline_add(timeline, EVENT_STOP, stop->ms, stop->value * MS_PER_MINUTE / bpm);
    }
    double last_beat = 0;
    ARRAY_EACH (note, &chart->notes)
        last_beat = MAX(last_beat, note->tail.ms);
    timeline_build(timeline, last_beat);
    ARRAY_EACH (note, &chart->notes)
        timeline_place_note(timeline, note);
    timeline_export(timeline, chart);
    ARRAY_SORT(&reader->zooms, compare_leading_double);
    ARRAY_EACH (zoom, &reader->zooms)
        ARRAY_PUSH(&chart->scrolls.items->zooms,
                   (Keyframe){timeline_note_ms(timeline, zoom->ms), zoom->value, EASE_LINEAR});
    add_bars(reader, last_beat, chart);
}

static void add_warnings(const Reader *reader, Chart *chart)
{
    const BmsHeader *header = reader->built.header;
    tally_warn(tally_sum(header->skipped, reader->skipped), chart, "skipped-line",
               "entries that are undefined or could not be read were skipped");
    tally_warn(header->randoms, chart, "random", "each #RANDOM draws 1, so the chart never varies");
    tally_warn(reader->pictures, chart, "storyboard", "videos and changing pictures are not shown");
    tally_warn((Tally){.count = reader->zooms.count}, chart, "unverified-effect",
               "#SPEEDxx is followed as far as is known, and may differ in other players");
}

static bool read_chart(Reader *reader, Bytes text, bool is_pms, Import *import, Error *err)
{
    Chart *chart = &reader->built.chart;
    if (!read_rows(reader, text, err)) {
        chart_free(chart);
        return false;
    }
    bms_add_notes(&reader->built, &reader->objects, is_pms);
    apply_timing(reader, chart);
    bms_describe(reader->built.header, tree_parent(import->file), chart);
    chart->one_voice = true;
    add_warnings(reader, chart);
    return import_add(import, chart, err);
}

static ReadResult import_chart(Bytes text, bool is_pms, Import *import, Error *err)
{
    g_autofree BmsHeader *header = bms_header_read(text);
    Reader reader = {.built.header = header};
    chart_init(&reader.built.chart);
    bool read = read_chart(&reader, text, is_pms, import, err);
    ARRAY_FREE(&reader.objects);
    ARRAY_FREE(&reader.bpms);
    ARRAY_FREE(&reader.stops);
    ARRAY_FREE(&reader.zooms);
    timeline_free(&reader.timeline);
    return read ? READ_OK : READ_BROKEN;
}

ReadResult bms_import(Bytes text, Import *import, Error *err)
{
    return import_chart(text, false, import, err);
}

ReadResult bms_import_pms(Bytes text, Import *import, Error *err)
{
    return import_chart(text, true, import, err);
}
